complete:
  en: Every piece in place!
  es: ¡Todas las piezas en su sitio!
  fr: Toutes les pièces sont en place !
  de: Jedes Teil an seinem Platz!
result:
  en: "{pieces, number} pieces in {time}."
  es: "{pieces, number} piezas en {time}."
  fr: "{pieces, number} pièces en {time}."
  de: "{pieces, number} Teile in {time}."
resume:
  en: Resume
  es: Seguir
  fr: Reprendre
  de: Weiter
pause:
  en: Pause
  es: Pausa
  fr: Pause
  de: Pause
finished:
  en: The finished jigsaw
  es: El rompecabezas terminado
  fr: Le puzzle terminé
  de: Das fertige Puzzle
noPicture:
  en: The picture could not be loaded.
  es: No se ha podido cargar la imagen.
  fr: L’image n’a pas pu être chargée.
  de: Das Bild konnte nicht geladen werden.
cutting:
  en: Cutting the pieces…
  es: Cortando las piezas…
  fr: Découpe des pièces…
  de: Die Teile werden geschnitten …
done:
  en: Done
  es: Listo
  fr: Terminé
  de: Fertig
progress:
  en: Done
  es: Hecho
  fr: Fait
  de: Fertig
percent:
  en: "{percent}%"
  es: "{percent} %"
  fr: "{percent} %"
  de: "{percent} %"
toJoin:
  en: To join
  es: Faltan
  fr: Reste
  de: Offen
table:
  en: Table
  es: Mesa
  fr: Table
  de: Tisch
tidyByColour:
  en: Tidy by colour
  es: Ordenar por color
  fr: Ranger par couleur
  de: Nach Farbe ordnen
surface:
  en: Surface
  es: Superficie
  fr: Surface
  de: Unterlage
finish:
  en: "{finish, select, Felt {Felt} Slate {Slate} Night {Night} Wine {Wine} Oak {Oak} other {Linen}}"
  es: "{finish, select, Felt {Fieltro} Slate {Pizarra} Night {Noche} Wine {Vino} Oak {Roble} other {Lino}}"
  fr: "{finish, select, Felt {Feutre} Slate {Ardoise} Night {Nuit} Wine {Bordeaux} Oak {Chêne} other {Lin}}"
  de: "{finish, select, Felt {Filz} Slate {Schiefer} Night {Nacht} Wine {Weinrot} Oak {Eiche} other {Leinen}}"
guide:
  en: Faint guide picture under the pieces
  es: Imagen tenue de guía bajo las piezas
  fr: Modèle en transparence sous les pièces
  de: Blasse Vorlage unter den Teilen
sound:
  en: Click when pieces join
  es: Sonido al unir piezas
  fr: Petit clic quand les pièces s’emboîtent
  de: Klickton beim Einrasten
tools:
  en: View
  es: Vista
  fr: Vue
  de: Ansicht
edges:
  en: Edges only
  es: Solo bordes
  fr: Bords seuls
  de: Nur Rand
edgesHint:
  en: Show only the edge pieces (E)
  es: Mostrar solo las piezas del borde (E)
  fr: N’afficher que les pièces du bord (E)
  de: Nur Randteile zeigen (E)
picture:
  en: Picture
  es: Imagen
  fr: Image
  de: Bild
pictureHint:
  en: Show the picture (P)
  es: Mostrar la imagen (P)
  fr: Afficher l’image (P)
  de: Bild zeigen (P)
select:
  en: Select several
  es: Elegir varias
  fr: En choisir plusieurs
  de: Mehrere wählen
selectHint:
  en: Select several pieces (Shift)
  es: Elegir varias piezas (Mayús)
  fr: Choisir plusieurs pièces (Maj)
  de: Mehrere Teile wählen (Umschalt)
tidy:
  en: Tidy
  es: Ordenar
  fr: Ranger
  de: Ordnen
tidyHint:
  en: Lay out the loose pieces (T)
  es: Ordenar las piezas sueltas (T)
  fr: Étaler les pièces libres (T)
  de: Lose Teile auslegen (T)
undo:
  en: Undo
  es: Deshacer
  fr: Annuler
  de: Zurück
undoHint:
  en: Take back your last move (U)
  es: Deshacer tu último movimiento (U)
  fr: Annuler votre dernier coup (U)
  de: Letzten Zug zurücknehmen (U)
redo:
  en: Redo
  es: Rehacer
  fr: Rétablir
  de: Vor
redoHint:
  en: Do it again (Shift+U)
  es: Volver a hacerlo (Mayús+U)
  fr: Le refaire (Maj+U)
  de: Zug wiederherstellen (Umschalt+U)
undone:
  en: Undone.
  es: Deshecho.
  fr: Annulé.
  de: Zurückgenommen.
redone:
  en: Redone.
  es: Rehecho.
  fr: Rétabli.
  de: Wiederhergestellt.
joinStays:
  en: Joined pieces stay joined.
  es: Las piezas unidas siguen unidas.
  fr: Les pièces assemblées le restent.
  de: Eingerastete Teile bleiben zusammen.
sort:
  en: Sort
  es: Clasificar
  fr: Trier
  de: Sortieren
takeBackTidy:
  en: Take back the room’s last tidy
  es: Revertir la última ordenación de la sala
  fr: Défaire le dernier rangement du salon
  de: Letztes Ordnen im Raum zurücknehmen
showAll:
  en: Show the inner pieces too
  es: Mostrar también las piezas interiores
  fr: Afficher aussi les pièces intérieures
  de: Auch die Innenteile zeigen
automatic:
  en: To suit the picture
  es: Según la imagen
  fr: Selon l’image
  de: Passend zum Bild
zoomIn:
  en: Zoom in
  es: Acercar
  fr: Zoom +
  de: Größer
zoomInHint:
  en: Zoom in (+)
  es: Acercar (+)
  fr: Zoomer (+)
  de: Vergrößern (+)
zoomOut:
  en: Zoom out
  es: Alejar
  fr: Zoom −
  de: Kleiner
zoomOutHint:
  en: Zoom out (-)
  es: Alejar (-)
  fr: Dézoomer (-)
  de: Verkleinern (-)
fit:
  en: Fit
  es: Ver todo
  fr: Cadrer
  de: Alles
fitHint:
  en: Show every piece (F)
  es: Mostrar todas las piezas (F)
  fr: Afficher toutes les pièces (F)
  de: Alle Teile zeigen (F)
expand:
  en: Expand
  es: Ampliar
  fr: Agrandir
  de: Vollbild
expandHint:
  en: Give the table the whole window (Esc leaves)
  es: Usar toda la ventana para la mesa (Esc para salir)
  fr: Donner toute la fenêtre à la table (Échap pour sortir)
  de: Tisch im ganzen Fenster zeigen (zurück mit Esc)
tableHint:
  en: Surface, guide and sound
  es: Superficie, guía y sonido
  fr: Surface, modèle et son
  de: Unterlage, Vorlage und Ton
tableLabel:
  en: Jigsaw table
  es: Mesa del rompecabezas
  fr: Table de puzzle
  de: Puzzletisch
keys:
  en: <kbd>Arrows</kbd> or <kbd>N</kbd> choose a piece, then carry it. <kbd>Enter</kbd> picks up and puts down.
  es: Las <kbd>flechas</kbd> o <kbd>N</kbd> eligen una pieza y luego la mueven. <kbd>Intro</kbd> la levanta y la suelta.
  fr: Les <kbd>flèches</kbd> ou <kbd>N</kbd> choisissent une pièce, puis la déplacent. <kbd>Entrée</kbd> la prend et la pose.
  de: <kbd>Pfeile</kbd> oder <kbd>N</kbd> wählen ein Teil und bewegen es dann. <kbd>Enter</kbd> hebt es auf und legt es ab.
turnKey:
  en: <kbd>R</kbd> turns.
  es: <kbd>R</kbd> la gira.
  fr: <kbd>R</kbd> la tourne.
  de: <kbd>R</kbd> dreht.
paused:
  en: Paused
  es: En pausa
  fr: En pause
  de: Pausiert
backToTable:
  en: Back to the table
  es: Volver a la mesa
  fr: Retour à la table
  de: Zurück zum Tisch
tidyUndone:
  en: The pieces are back where they lay before the tidy.
  es: Las piezas han vuelto a donde estaban antes de ordenarlas.
  fr: Les pièces sont revenues à leur place d’avant le rangement.
  de: Die Teile liegen wieder wie vor dem Ordnen.
tidied:
  en: The loose pieces are laid out around the work area.
  es: Las piezas sueltas están colocadas alrededor de la zona de trabajo.
  fr: Les pièces libres sont étalées autour de la zone de travail.
  de: Die losen Teile liegen jetzt rund um die Arbeitsfläche.
colour:
  en: "{shade, select, dark {dark } light {light } other {}}{hue, select, red {red} orange {orange} brown {brown} yellow {yellow} green {green} turquoise {turquoise} blue {blue} purple {purple} pink {pink} black {black} white {white} other {grey}}"
  es: "{hue, select, red {rojo} orange {naranja} brown {marrón} yellow {amarillo} green {verde} turquoise {turquesa} blue {azul} purple {morado} pink {rosa} black {negro} white {blanco} other {gris}}{shade, select, dark { oscuro} light { claro} other {}}"
  fr: "{hue, select, red {rouge} orange {orange} brown {marron} yellow {jaune} green {vert} turquoise {turquoise} blue {bleu} purple {violet} pink {rose} black {noir} white {blanc} other {gris}}{shade, select, dark { foncé} light { clair} other {}}"
  de: "{shade, select, dark {dunkel} light {hell} other {}}{hue, select, red {rot} orange {orange} brown {braun} yellow {gelb} green {grün} turquoise {türkis} blue {blau} purple {lila} pink {rosa} black {schwarz} white {weiß} other {grau}}"
side:
  en: "{direction, select, 0 {top} 1 {top right} 2 {right} 3 {bottom right} 4 {bottom} 5 {bottom left} 6 {left} other {top left}} {shape, select, flat {flat} tab {tab} other {socket}}"
  es: "{shape, select, flat {liso} tab {saliente} other {hueco}} {direction, select, 0 {arriba} 1 {arriba a la derecha} 2 {a la derecha} 3 {abajo a la derecha} 4 {abajo} 5 {abajo a la izquierda} 6 {a la izquierda} other {arriba a la izquierda}}"
  fr: "{shape, select, flat {côté plat} tab {tenon} other {creux}} {direction, select, 0 {en haut} 1 {en haut à droite} 2 {à droite} 3 {en bas à droite} 4 {en bas} 5 {en bas à gauche} 6 {à gauche} other {en haut à gauche}}"
  de: "{direction, select, 0 {oben} 1 {oben rechts} 2 {rechts} 3 {unten rechts} 4 {unten} 5 {unten links} 6 {links} other {oben links}} {shape, select, flat {gerade} tab {Nase} other {Bucht}}"
piece:
  en: "{flats, select, 0 {Inner piece} 1 {Edge piece} other {Corner piece}}{group, plural, =1 {} other {, in a group of #}}, {colour}{isMarked, select, true {, marked} other {}}: {sides}"
  es: "{flats, select, 0 {Pieza interior} 1 {Pieza de borde} other {Pieza de esquina}}{group, plural, =1 {} other {, en un grupo de #}}, de color {colour}{isMarked, select, true {, marcada} other {}}: {sides}"
  fr: "{flats, select, 0 {Pièce intérieure} 1 {Pièce de bord} other {Pièce de coin}}{group, plural, =1 {} other {, dans un groupe de #}}, couleur {colour}{isMarked, select, true {, marquée} other {}} : {sides}"
  de: "{flats, select, 0 {Innenteil} 1 {Randteil} other {Eckteil}}{group, plural, =1 {} other {, in einer Gruppe von #}}, {colour}{isMarked, select, true {, markiert} other {}}: {sides}"
beside:
  en: "It is {direction, select, 0 {above} 1 {above and to the right of} 2 {to the right of} 3 {below and to the right of} 4 {below} 5 {below and to the left of} 6 {to the left of} other {above and to the left of}} this piece: {piece}"
  es: "Está {direction, select, 0 {encima} 1 {arriba a la derecha} 2 {a la derecha} 3 {abajo a la derecha} 4 {debajo} 5 {abajo a la izquierda} 6 {a la izquierda} other {arriba a la izquierda}} de esta pieza: {piece}"
  fr: "C’est {direction, select, 0 {au-dessus} 1 {en haut à droite} 2 {à droite} 3 {en bas à droite} 4 {en dessous} 5 {en bas à gauche} 6 {à gauche} other {en haut à gauche}} de cette pièce : {piece}"
  de: "Er liegt {direction, select, 0 {über} 1 {rechts über} 2 {rechts neben} 3 {rechts unter} 4 {unter} 5 {links unter} 6 {links neben} other {links über}} diesem Teil: {piece}"
putDown:
  en: Put down. It joined nothing.
  es: Soltada. No ha encajado.
  fr: Pièce posée. Elle ne s’emboîte pas.
  de: Abgelegt. Es ist nicht eingerastet.
pickedUp:
  en: Picked up. Press N for a place to try, Enter to put it down.
  es: Levantada. Pulsa N para probar un sitio, Intro para soltarla.
  fr: Pièce en main. N pour essayer un emplacement, Entrée pour la poser.
  de: Aufgehoben. N zeigt einen möglichen Platz, Enter legt es ab.
cannotPickUp:
  en: That piece cannot be picked up now.
  es: Ahora no se puede levantar esa pieza.
  fr: Impossible de prendre cette pièce pour le moment.
  de: Dieses Teil lässt sich gerade nicht aufheben.
noTurning:
  en: Pieces do not turn in this game.
  es: En esta partida las piezas no giran.
  fr: Les pièces ne tournent pas dans cette partie.
  de: In diesem Spiel drehen sich die Teile nicht.
turned:
  en: Turned. {piece}
  es: Girada. {piece}
  fr: Tournée. {piece}
  de: Gedreht. {piece}
noPlace:
  en: There is no place for it to try yet.
  es: Todavía no hay ningún sitio donde probarla.
  fr: Il n’y a pas encore d’emplacement où l’essayer.
  de: Es gibt noch keinen Platz zum Ausprobieren.
place:
  en: Place {place} of {places}. {description}
  es: Sitio {place} de {places}. {description}
  fr: Emplacement {place} sur {places}. {description}
  de: Platz {place} von {places}. {description}
noPieceButTray:
  en: No piece that way. Tab goes to the pieces in the tray.
  es: No hay piezas por ahí. Tab lleva a las de la bandeja.
  fr: Pas de pièce de ce côté. Tab mène aux pièces du plateau.
  de: Dort liegt kein Teil. Tab führt zu den Teilen in der Ablage.
noPiece:
  en: No piece that way.
  es: No hay piezas por ahí.
  fr: Pas de pièce de ce côté.
  de: Dort liegt kein Teil.
putBack:
  en: Put back.
  es: Ha vuelto adonde estaba.
  fr: Pièce reposée.
  de: Zurückgelegt.
nothingSelected:
  en: Nothing selected.
  es: Ninguna pieza elegida.
  fr: Aucune pièce choisie.
  de: Nichts ausgewählt.
edgesSwitched:
  en: "{isOn, select, true {Edges only on.} other {Edges only off.}}"
  es: "{isOn, select, true {Solo se ven los bordes.} other {Se ven todas las piezas.}}"
  fr: "{isOn, select, true {Seuls les bords sont affichés.} other {Toutes les pièces sont affichées.}}"
  de: "{isOn, select, true {Nur Randteile sichtbar.} other {Alle Teile sichtbar.}}"
guideSwitched:
  en: "{isOn, select, true {Guide on.} other {Guide off.}}"
  es: "{isOn, select, true {Guía visible.} other {Guía oculta.}}"
  fr: "{isOn, select, true {Modèle affiché.} other {Modèle masqué.}}"
  de: "{isOn, select, true {Vorlage an.} other {Vorlage aus.}}"
pictureSwitched:
  en: "{isOn, select, true {Picture on.} other {Picture off.}}"
  es: "{isOn, select, true {Imagen visible.} other {Imagen oculta.}}"
  fr: "{isOn, select, true {Image affichée.} other {Image masquée.}}"
  de: "{isOn, select, true {Bild an.} other {Bild aus.}}"
pieces:
  en: Pieces
  es: Piezas
  fr: Pièces
  de: Teile
asMade:
  en: "{count, number} (as made)"
  es: "{count, number} (original)"
  fr: "{count, number} (d’origine)"
  de: "{count, number} (wie erstellt)"
blurry:
  en: The picture is small for so many pieces, so they will look blurry.
  es: La imagen es pequeña para tantas piezas, así que se verán borrosas.
  fr: "L’image est petite pour autant de pièces : elles seront floues."
  de: Das Bild ist für so viele Teile recht klein, deshalb werden sie unscharf.
rotation:
  en: "Rotation: pieces start turned"
  es: "Giro: las piezas empiezan giradas"
  fr: "Rotation : pièces tournées au départ"
  de: "Drehen: Die Teile liegen verdreht"
selectedCount:
  en: "{count} selected"
  es: "{count, plural, one {# elegida} other {# elegidas}}"
  fr: "{count, plural, one {# choisie} other {# choisies}}"
  de: "{count, number} gewählt"
markedCount:
  en: "{count} marked"
  es: "{count, plural, one {# marcada} other {# marcadas}}"
  fr: "{count, plural, one {# marquée} other {# marquées}}"
  de: "{count, number} markiert"
moveTo:
  en: Move to…
  es: Mover a…
  fr: Déplacer…
  de: Verschieben …
clear:
  en: Clear
  es: Quitar la selección
  fr: Tout désélectionner
  de: Auswahl aufheben
sayColour:
  en: "Colour: {colour}."
  es: "Color: {colour}."
  fr: "Couleur : {colour}."
  de: "Farbe: {colour}."
pickerHint:
  en: Choose a place to mark the pieces of its colour
  es: Elige un punto para marcar las piezas de su color
  fr: Choisissez un endroit pour marquer les pièces de sa couleur
  de: Wähle eine Stelle, um die Teile in ihrer Farbe zu markieren
picker:
  en: Mark the pieces of a colour. The arrow keys choose a place in the picture.
  es: Marcar las piezas de un color. Las flechas eligen un punto de la imagen.
  fr: Marquer les pièces d’une couleur. Les flèches choisissent un endroit de l’image.
  de: Teile einer Farbe markieren. Die Pfeiltasten wählen eine Stelle im Bild.
sayMarked:
  en: "Colour: {colour}. Loose pieces marked: {count}."
  es: "Color: {colour}. Piezas sueltas marcadas: {count}."
  fr: "Couleur : {colour}. Pièces libres marquées : {count}."
  de: "Farbe: {colour}. Markierte lose Teile: {count}."
traysSorted:
  en: The pieces in the trays are sorted.
  es: Las piezas de las bandejas están ordenadas.
  fr: Les pièces des plateaux sont triées.
  de: Die Teile in den Ablagen sind geordnet.
nothingToTidy:
  en: There are no loose pieces to tidy.
  es: No hay piezas sueltas que ordenar.
  fr: Il n’y a pas de pièce libre à ranger.
  de: Es gibt keine losen Teile zum Ordnen.
wentBack:
  en: The piece went back to the table.
  es: La pieza ha vuelto a la mesa.
  fr: La pièce est retournée sur la table.
  de: Das Teil liegt wieder auf dem Tisch.
joined:
  en: "Joined: {together} of {pieces} pieces together."
  es: "Encajada: {together} de {pieces} piezas unidas."
  fr: "Emboîtée : {together} pièces assemblées sur {pieces}."
  de: "Eingerastet: {together} von {pieces} Teilen hängen zusammen."
roomSilent:
  en: Nothing was moved, because the room does not answer.
  es: No se ha movido nada, porque la sala no responde.
  fr: Rien n’a bougé, car le salon ne répond pas.
  de: Nichts wurde bewegt, weil der Raum nicht antwortet.
saySelected:
  en: "{count} selected."
  es: "{count, plural, one {# pieza elegida} other {# piezas elegidas}}."
  fr: "{count, plural, one {# pièce choisie} other {# pièces choisies}}."
  de: "{count, number} ausgewählt."
trays:
  en: Trays
  es: Bandejas
  fr: Plateaux
  de: Ablagen
traysNote:
  en: Drag loose pieces onto a tray to set them aside. If you remove a tray, its pieces go back on the table.
  es: Arrastra piezas sueltas a una bandeja para apartarlas. Si quitas una bandeja, sus piezas vuelven a la mesa.
  fr: Faites glisser des pièces libres sur un plateau pour les mettre de côté. Si vous retirez un plateau, ses pièces retournent sur la table.
  de: Zieh lose Teile auf eine Ablage, um sie beiseitezulegen. Entfernst du eine Ablage, kommen ihre Teile zurück auf den Tisch.
traysInRoom:
  en: Only you see your trays, and the others can still take those pieces.
  es: Solo tú ves tus bandejas, y los demás pueden seguir usando esas piezas.
  fr: Personne d’autre ne voit vos plateaux, et les autres peuvent toujours prendre ces pièces.
  de: Nur du siehst deine Ablagen. Die anderen können diese Teile trotzdem nehmen.
trayName:
  en: Name of tray {tray}
  es: Nombre de la bandeja {tray}
  fr: Nom du plateau {tray}
  de: Name von Ablage {tray}
tray:
  en: Tray {tray}
  es: Bandeja {tray}
  fr: Plateau {tray}
  de: Ablage {tray}
emptyTray:
  en: Empty {tray} onto the table
  es: Vaciar {tray} en la mesa
  fr: Vider {tray} sur la table
  de: "{tray} auf den Tisch leeren"
empty:
  en: Empty
  es: Vaciar
  fr: Vider
  de: Leeren
removeTray:
  en: Remove {tray}
  es: Quitar {tray}
  fr: Retirer {tray}
  de: "{tray} entfernen"
newTray:
  en: New tray
  es: Nueva bandeja
  fr: Nouveau plateau
  de: Neue Ablage
movePieces:
  en: Move the pieces
  es: Mover las piezas
  fr: Déplacer les pièces
  de: Teile verschieben
ontoTable:
  en: Onto the table
  es: A la mesa
  fr: Sur la table
  de: Auf den Tisch
dragUp:
  en: Drag a piece up onto the table.
  es: Arrastra una pieza hacia arriba, a la mesa.
  fr: Faites glisser une pièce vers la table.
  de: Zieh ein Teil nach oben auf den Tisch.
showMore:
  en: Show more of the tray
  es: Ver más de la bandeja
  fr: Agrandir le plateau
  de: Mehr von der Ablage zeigen
dropHere:
  en: Drop pieces here.
  es: Suelta piezas aquí.
  fr: Déposez des pièces ici.
  de: Leg hier Teile ab.
noEdges:
  en: No edge pieces here.
  es: Aquí no hay piezas de borde.
  fr: Pas de pièce de bord ici.
  de: Hier sind keine Randteile.
noSuchTray:
  en: There is no such tray.
  es: Esa bandeja no existe.
  fr: Ce plateau n’existe pas.
  de: Diese Ablage gibt es nicht.
chooseFirst:
  en: Choose a piece first.
  es: Primero elige una pieza.
  fr: Choisissez d’abord une pièce.
  de: Wähle zuerst ein Teil.
onlyLoose:
  en: Only loose pieces go in a tray.
  es: En las bandejas solo van piezas sueltas.
  fr: Seules les pièces libres vont sur un plateau.
  de: In eine Ablage passen nur lose Teile.
stowed:
  en: "Put in {tray}. Pieces there: {count}."
  es: "Guardado en {tray}. Piezas que contiene: {count}."
  fr: "Ajout à {tray}. Pièces sur ce plateau : {count}."
  de: "In {tray} gelegt. Teile dort: {count}."
unstowed:
  en: "Pieces put on the table: {count}."
  es: "Piezas puestas en la mesa: {count}."
  fr: "Pièces posées sur la table : {count}."
  de: "Auf den Tisch gelegte Teile: {count}."
onTable:
  en: The piece is on the table.
  es: La pieza está en la mesa.
  fr: La pièce est sur la table.
  de: Das Teil liegt auf dem Tisch.
label:
  en: Jigsaw
  es: Rompecabezas
  fr: Puzzle classique
  de: Legepuzzle
piecesName:
  en: "{count} pieces"
  es: "{count, number} piezas"
  fr: "{count, number} pièces"
  de: "{count, number} Teile"
rotatedPiecesName:
  en: "{count} pieces, with rotation"
  es: "{count, number} piezas, con giro"
  fr: "{count, number} pièces, avec rotation"
  de: "{count, number} Teile, mit Drehen"
