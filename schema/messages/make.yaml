moreWarnings:
  en: And {count} more.
  es: Y {count, number} más.
  fr: Et {count, number} de plus.
  de: Und noch {count, number}.
myWords:
  en: My words
  es: Mis palabras
  fr: Mes mots
  de: Meine Wörter
badList:
  en: That list cannot be used
  es: No se puede usar esa lista
  fr: Cette liste est inutilisable
  de: Diese Liste lässt sich nicht verwenden
keepOneWord:
  en: Keep at least one word, or make a new puzzle without any.
  es: Deja al menos una palabra, o crea un puzle nuevo sin lista.
  fr: Gardez au moins un mot, ou créez un nouveau puzzle sans liste.
  de: Behalte mindestens ein Wort, oder erstelle ein neues Puzzle ohne Liste.
remove:
  en: Remove
  es: Quitar
  fr: Retirer
  de: Entfernen
columns:
  en: Columns
  es: Columnas
  fr: Colonnes
  de: Spalten
rows:
  en: Rows
  es: Filas
  fr: Lignes
  de: Zeilen
untimed:
  en: No clock
  es: Sin reloj
  fr: Sans chrono
  de: Ohne Uhr
untimedNote:
  en: A calm game for young learners. It ends when your words are found.
  es: Un juego tranquilo para los más pequeños. Termina al encontrar tus palabras.
  fr: Un jeu calme pour les plus jeunes. Il se termine quand vos mots sont trouvés.
  de: Ein ruhiges Spiel für Kinder. Es endet, wenn deine Wörter gefunden sind.
sameLetters:
  en: Same letters for everyone
  es: Las mismas letras para todos
  fr: Les mêmes lettres pour tous
  de: Dieselben Buchstaben für alle
sameLettersNote:
  en: A fair contest for a class or family.
  es: Una competición justa para la clase o la familia.
  fr: Un concours équitable pour la classe ou la famille.
  de: Ein fairer Wettstreit für die Klasse oder die Familie.
grid:
  en: Grid
  es: Cuadrícula
  fr: Grille
  de: Raster
gridReading:
  en: "{side}×{side}, {tiles} tiles"
  es: "{side}×{side}, {tiles} fichas"
  fr: "{side}×{side}, {tiles} tuiles"
  de: "{side}×{side}, {tiles} Steine"
wholePicture:
  en: Keep the whole picture
  es: Mantener la imagen entera
  fr: Garder l’image entière
  de: Das ganze Bild behalten
wholePictureNote:
  en: White borders make it square.
  es: Se añaden bordes blancos para que sea cuadrada.
  fr: Des bords blancs la rendent carrée.
  de: Weiße Ränder machen es quadratisch.
moreChoices:
  en: More
  es: Más
  fr: Plus
  de: Mehr
moreChoicesNote:
  en: Size, title and other choices
  es: Tamaño, título y otras opciones
  fr: Taille, titre et autres choix
  de: Größe, Titel und anderes
level:
  en: Level
  es: Nivel
  fr: Niveau
  de: Stufe
noLevel:
  en: "Not set: a gift is Easy"
  es: Sin fijar (Fácil si es regalo)
  fr: Aucun (Facile pour un cadeau)
  de: "Keine (Geschenk: Leicht)"
giftLanguage:
  en: Language of the gift
  es: Idioma del regalo
  fr: Langue du cadeau
  de: Sprache des Geschenks
saved:
  en: Saved
  es: Guardado
  fr: Enregistré
  de: Gespeichert
notSaved:
  en: The changes could not be saved
  es: No se han podido guardar los cambios
  fr: Les modifications n’ont pas pu être enregistrées
  de: Die Änderungen konnten nicht gespeichert werden
editTitled:
  en: Edit “{title}”
  es: Editar «{title}»
  fr: Modifier « {title} »
  de: „{title}“ bearbeiten
anotherGame:
  en: If this makes it another game, it starts a new leaderboard.
  es: Si con esto pasa a ser otro juego, estrenará clasificación.
  fr: Si cela en fait un autre jeu, il aura un nouveau classement.
  de: Wird daraus ein anderes Spiel, bekommt es eine neue Bestenliste.
sendingShare:
  en: Sending… {percent}%
  es: Enviando… {percent} %
  fr: Envoi… {percent} %
  de: Wird gesendet … {percent} %
saving:
  en: Saving…
  es: Guardando…
  fr: Enregistrement…
  de: Wird gespeichert …
save:
  en: Save changes
  es: Guardar cambios
  fr: Enregistrer
  de: Änderungen speichern
cancel:
  en: Cancel
  es: Cancelar
  fr: Annuler
  de: Abbrechen
notDeleted:
  en: It could not be deleted
  es: No se ha podido eliminar
  fr: La suppression a échoué
  de: Das Löschen hat nicht geklappt
deleted:
  en: “{title}” is deleted.
  es: Se ha eliminado «{title}».
  fr: « {title} » a été supprimé.
  de: „{title}“ ist gelöscht.
undo:
  en: Undo
  es: Deshacer
  fr: Annuler
  de: Rückgängig
notRestored:
  en: It could not be brought back
  es: No se ha podido recuperar
  fr: Il n’a pas pu être rétabli
  de: Es konnte nicht zurückgeholt werden
deletePuzzle:
  en: Delete puzzle
  es: Eliminar el puzle
  fr: Supprimer le puzzle
  de: Puzzle löschen
askDelete:
  en: Delete “{title}”?
  es: ¿Eliminar «{title}»?
  fr: Supprimer « {title} » ?
  de: „{title}“ löschen?
keep:
  en: Keep it
  es: Conservar
  fr: Garder
  de: Behalten
delete:
  en: Delete
  es: Eliminar
  fr: Supprimer
  de: Löschen
deletingOnSite:
  en: Its link stops working, and its scores and comments go with it. This cannot be undone.
  es: Su enlace dejará de funcionar y se borrarán sus puntuaciones y comentarios. No se puede deshacer.
  fr: Son lien ne fonctionnera plus, et ses scores et commentaires seront effacés. Cette action est définitive.
  de: Der Link funktioniert dann nicht mehr, und die Ergebnisse und Kommentare verschwinden mit. Das lässt sich nicht rückgängig machen.
deletingAtHome:
  en: It leaves the library. In a terminal, “puzzle-tools remove --undo” brings it back.
  es: Saldrá de la biblioteca. En un terminal, «puzzle-tools remove --undo» lo recupera.
  fr: Il quitte la bibliothèque. Dans un terminal, « puzzle-tools remove --undo » le rétablit.
  de: Es verschwindet aus der Sammlung. Im Terminal holt „puzzle-tools remove --undo“ es zurück.
deletingInBrowser:
  en: It leaves this browser, along with the file that it was made from.
  es: Se borrará de este navegador, junto con el archivo con el que se creó.
  fr: Il sera effacé de ce navigateur, avec le fichier qui a servi à le créer.
  de: Es verschwindet aus diesem Browser, samt der Datei, aus der es erstellt wurde.
notEditable:
  en: This puzzle cannot be edited here
  es: Este puzle no se puede editar aquí
  fr: Ce puzzle ne peut pas être modifié ici
  de: Dieses Puzzle lässt sich hier nicht bearbeiten
onlyMaker:
  en: Only the person who made a puzzle can change it, from the browser that they made it in.
  es: Solo puede cambiar un puzle quien lo creó, y desde el mismo navegador.
  fr: Seule la personne qui a créé un puzzle peut le modifier, depuis le même navigateur.
  de: Ändern kann ein Puzzle nur, wer es erstellt hat, und zwar im selben Browser.
playIt:
  en: Play it
  es: Jugar
  fr: Jouer
  de: Spielen
seePuzzles:
  en: See the puzzles here
  es: Ver los puzles
  fr: Voir les puzzles
  de: Zu den Puzzles
changesSaved:
  en: Your changes are saved
  es: Tus cambios se han guardado
  fr: Vos modifications sont enregistrées
  de: Deine Änderungen sind gespeichert
sending:
  en: Sending
  es: Enviando
  fr: Envoi en cours
  de: Wird gesendet
notMade:
  en: The puzzle could not be made
  es: No se ha podido crear el puzle
  fr: Le puzzle n’a pas pu être créé
  de: Das Puzzle konnte nicht erstellt werden
listIt:
  en: List it on the front page
  es: Publicarlo en la portada
  fr: Publier en page d’accueil
  de: Auf der Startseite veröffentlichen
listItNote:
  en: Otherwise only people with its link, and this site’s owner, can see it.
  es: Si no, solo lo verán quienes tengan su enlace y quien administra el sitio.
  fr: Sinon, seuls ceux qui ont son lien et le responsable du site peuvent le voir.
  de: Sonst sehen es nur Leute mit dem Link und der Betreiber der Website.
submit:
  en: Make the puzzle
  es: Crear el puzle
  fr: Créer le puzzle
  de: Puzzle erstellen
kind:
  en: Kind of puzzle
  es: Tipo de puzle
  fr: Type de puzzle
  de: Art des Puzzles
title:
  en: Title
  es: Título
  fr: Titre
  de: Titel
exampleTitle:
  en: Summer at the lake
  es: Verano en el lago
  fr: Un été au lac
  de: Sommer am See
from:
  en: From
  es: De parte de
  fr: De la part de
  de: Von
message:
  en: Message for the finish
  es: Mensaje para el final
  fr: Message pour la fin
  de: Nachricht für den Schluss
exampleMessage:
  en: Happy birthday, Grandma!
  es: ¡Feliz cumpleaños, abuela!
  fr: Joyeux anniversaire, Mamie !
  de: Alles Gute zum Geburtstag, Oma!
roomLeft:
  en: Room for {left, plural, one {# more character} other {# more characters}}.
  es: "{left, plural, one {Cabe # carácter más} other {Caben # caracteres más}}."
  fr: Encore {left, plural, one {# caractère} other {# caractères}}.
  de: Noch Platz für {left, number} Zeichen.
messageNote:
  en: Optional. It stays hidden until the end.
  es: Opcional. Queda oculto hasta el final.
  fr: Facultatif. Il reste caché jusqu’à la fin.
  de: Optional. Sie bleibt bis zum Schluss verborgen.
openingStep:
  en: Opening the file…
  es: Abriendo el archivo…
  fr: Ouverture du fichier…
  de: Die Datei wird geöffnet …
makingStep:
  en: Cutting it up…
  es: Recortando…
  fr: Découpage…
  de: Wird zerschnitten …
checkingStep:
  en: Checking the puzzle…
  es: Comprobando el puzle…
  fr: Vérification du puzzle…
  de: Das Puzzle wird geprüft …
keepingStep:
  en: Putting it in your gallery…
  es: Guardándolo en tu galería…
  fr: Ajout à votre galerie…
  de: Es kommt in deine Galerie …
privacy:
  en: Your picture or word list never leaves this device. The puzzle is made right here, without a photo’s location or other hidden details.
  es: Tu imagen o tu lista nunca sale de este dispositivo. El puzle se crea aquí mismo, sin la ubicación de la foto ni otros datos ocultos.
  fr: Votre image ou votre liste ne quitte jamais cet appareil. Le puzzle est créé sur place, sans le lieu de la photo ni d’autres données cachées.
  de: Dein Bild oder deine Wortliste verlässt dieses Gerät nie. Das Puzzle entsteht direkt hier, ohne den Aufnahmeort oder andere versteckte Angaben des Fotos.
progress:
  en: Progress
  es: Progreso
  fr: Progression
  de: Fortschritt
inGallery:
  en: It is in your gallery, in this browser only. To give it away, send the gift file.
  es: Está en tu galería, solo en este navegador. Para regalarlo, envía el archivo de regalo.
  fr: Il est dans votre galerie, dans ce navigateur seulement. Pour l’offrir, envoyez le fichier cadeau.
  de: Es liegt in deiner Galerie, nur in diesem Browser. Zum Verschenken schickst du die Geschenkdatei.
notKept:
  en: This puzzle is not kept, because this browser’s storage is full or blocked. Download it before you close the page.
  es: Este puzle no se ha guardado, porque el almacenamiento del navegador está lleno o bloqueado. Descárgalo antes de cerrar la página.
  fr: Ce puzzle n’est pas conservé, car le stockage du navigateur est plein ou bloqué. Téléchargez-le avant de fermer la page.
  de: Dieses Puzzle ist nicht gespeichert, weil der Speicher des Browsers voll oder gesperrt ist. Lade es herunter, bevor du die Seite schließt.
making:
  en: Making your puzzle
  es: Creando tu puzle
  fr: Création de votre puzzle
  de: Dein Puzzle entsteht
placeKept:
  en: Your place is kept, even if you reload this page.
  es: Conservas tu puesto aunque recargues la página.
  fr: Vous gardez votre place, même si vous rechargez la page.
  de: Du behältst deinen Platz, auch wenn du die Seite neu lädst.
stillTrying:
  en: The server is not answering. Still trying…
  es: El servidor no responde. Seguimos intentándolo…
  fr: Le serveur ne répond pas. Nouvel essai…
  de: Der Server antwortet nicht. Neuer Versuch …
nearlyThere:
  en: Nearly there…
  es: Ya casi está…
  fr: Presque fini…
  de: Fast fertig …
next:
  en: You are next in line.
  es: Ahora te toca a ti.
  fr: C’est bientôt à vous.
  de: Du bist gleich dran.
place:
  en: You are number {place} in line.
  es: Tienes el puesto {place} en la cola.
  fr: Vous êtes numéro {place} dans la file.
  de: Du bist Nummer {place} in der Warteschlange.
ready:
  en: Your puzzle is ready
  es: Tu puzle está listo
  fr: Votre puzzle est prêt
  de: Dein Puzzle ist fertig
link:
  en: Link to keep and share
  es: Enlace para guardar y compartir
  fr: Lien à garder et à partager
  de: Link zum Aufheben und Teilen
isListed:
  en: It is on the front page too.
  es: También está en la portada.
  fr: Il est aussi en page d’accueil.
  de: Es steht auch auf der Startseite.
isUnlisted:
  en: "It is unlisted: other people need this link to find it."
  es: "No está publicado: los demás necesitan este enlace para encontrarlo."
  fr: "Il n’est pas publié : il faut ce lien pour le trouver."
  de: "Es ist nicht veröffentlicht: Andere finden es nur mit diesem Link."
mayChange:
  en: From this browser you can change that, or delete it, on the puzzle’s page.
  es: Puedes cambiar esto o eliminar el puzle en su página, desde este navegador.
  fr: Depuis ce navigateur, vous pouvez changer ce réglage ou supprimer le puzzle sur sa page.
  de: Mit diesem Browser kannst du das auf der Seite des Puzzles ändern oder das Puzzle dort löschen.
anotherVersion:
  en: Make another version
  es: Crear otra versión
  fr: Créer une autre version
  de: Andere Version erstellen
another:
  en: Make another
  es: Crear otro
  fr: En créer un autre
  de: Noch eins erstellen
warnings:
  en: Warnings
  es: Avisos
  fr: Avertissements
  de: Hinweise
worthKnowing:
  en: Worth knowing
  es: Conviene saberlo
  fr: Bon à savoir
  de: Gut zu wissen
more:
  en: "{count} more"
  es: "{count, number} más"
  fr: "{count, number} de plus"
  de: "{count, number} weitere"
cropped:
  en: Cropped
  es: Recortada
  fr: Image recadrée
  de: Zugeschnitten
dragSquare:
  en: Drag the square to move it, or a corner to resize it.
  es: Arrastra el cuadrado para moverlo, o una esquina para cambiar su tamaño.
  fr: Faites glisser le carré pour le déplacer, ou un coin pour le redimensionner.
  de: Zieh das Quadrat, um es zu verschieben, oder eine Ecke, um die Größe zu ändern.
dragCorner:
  en: Drag a corner to crop the picture.
  es: Arrastra una esquina para recortar la imagen.
  fr: Faites glisser un coin pour recadrer l’image.
  de: Zieh an einer Ecke, um das Bild zuzuschneiden.
cropSize:
  en: Crop size
  es: Tamaño del recorte
  fr: Taille du cadre
  de: Ausschnittgröße
percent:
  en: "{percent}%"
  es: "{percent} %"
  fr: "{percent} %"
  de: "{percent} %"
autoCropNote:
  en: Keeps the subject, and leaves out plain parts
  es: Conserva el motivo y deja fuera las zonas lisas
  fr: Garde le sujet et écarte les zones unies
  de: Behält das Motiv und lässt eintönige Flächen weg
noCrop:
  en: No crop could be found
  es: No se ha encontrado un recorte
  fr: Aucun cadrage trouvé
  de: Kein Ausschnitt gefunden
autoCrop:
  en: Auto crop
  es: Recorte auto
  fr: Cadrage auto
  de: Automatisch
crop:
  en: Crop
  es: Recorte
  fr: Cadrage
  de: Ausschnitt
cropKeys:
  en: Arrow keys move the frame. Plus and minus change its size.
  es: Las flechas mueven el marco. Más y menos cambian su tamaño.
  fr: Les flèches déplacent le cadre. Plus et moins changent sa taille.
  de: Die Pfeiltasten verschieben den Rahmen. Plus und Minus ändern seine Größe.
shapeKeys:
  en: Shift with an arrow key changes its shape.
  es: Mayús con una flecha cambia su forma.
  fr: Maj avec une flèche change sa forme.
  de: Umschalt mit einer Pfeiltaste ändert seine Form.
squareAt:
  en: "{left}% from the left, {top}% from the top, size {size}%"
  es: A un {left} % de la izquierda y un {top} % de arriba, tamaño del {size} %
  fr: À {left} % de la gauche et {top} % du haut, taille {size} %
  de: "{left} % von links, {top} % von oben, Größe {size} %"
frameAt:
  en: "{left}% from the left, {top}% from the top, {width}% wide, {height}% high"
  es: A un {left} % de la izquierda y un {top} % de arriba, {width} % de ancho y {height} % de alto
  fr: À {left} % de la gauche et {top} % du haut, largeur {width} %, hauteur {height} %
  de: "{left} % von links, {top} % von oben, {width} % breit, {height} % hoch"
defaultTitle:
  en: A puzzle for you
  es: Un puzle para ti
  fr: Un puzzle pour toi
  de: Ein Puzzle für dich
currentPicture:
  en: The puzzle as it is now
  es: El puzle tal como está
  fr: Le puzzle actuel
  de: Das Puzzle, wie es jetzt ist
chooseAgain:
  en: To crop it anew, choose the picture again. Some other changes need it too.
  es: Para recortarla de nuevo, vuelve a elegir la imagen. También hace falta para algunos otros cambios.
  fr: Pour recadrer l’image, choisissez-la à nouveau. C’est aussi nécessaire pour certaines autres modifications.
  de: Wähle das Bild noch einmal, um es neu zuzuschneiden. Das ist auch für manche anderen Änderungen nötig.
anotherPicture:
  en: Choose another picture
  es: Elegir otra imagen
  fr: Choisir une autre image
  de: Anderes Bild wählen
choosePicture:
  en: Choose a picture
  es: Elegir una imagen
  fr: Choisir une image
  de: Bild wählen
openingFile:
  en: Opening {file}…
  es: Abriendo {file}…
  fr: Ouverture de {file}…
  de: "{file} wird geöffnet …"
orDrop:
  en: or drop or paste one here
  es: o suéltala o pégala aquí
  fr: ou déposez-la ou collez-la ici
  de: oder hierher ziehen oder einfügen
previewOf:
  en: Preview of {file}
  es: Vista previa de {file}
  fr: Aperçu de {file}
  de: Vorschau von {file}
mystery:
  en: Mystery
  es: Sorpresa
  fr: Mystère
  de: Überraschung
mysteryNote:
  en: Nothing shows the picture until the puzzle is solved.
  es: La imagen no se ve hasta resolver el puzle.
  fr: L’image reste cachée tant que le puzzle n’est pas résolu.
  de: Das Bild ist erst zu sehen, wenn das Puzzle gelöst ist.
fileReady:
  en: "{file} is ready"
  es: "{file} está listo"
  fr: "{file} est prêt"
  de: "{file} ist bereit"
badPicture:
  en: That picture cannot be used
  es: No se puede usar esa imagen
  fr: Cette image est inutilisable
  de: Dieses Bild lässt sich nicht verwenden
stillOpening:
  en: The picture is still opening. Try again in a moment.
  es: La imagen todavía se está abriendo. Vuelve a intentarlo en un momento.
  fr: L’image est en cours d’ouverture. Réessayez dans un instant.
  de: Das Bild wird noch geöffnet. Versuch es gleich noch einmal.
pictureFirst:
  en: Choose a picture first.
  es: Primero elige una imagen.
  fr: Choisissez d’abord une image.
  de: Wähle zuerst ein Bild.
classicCut:
  en: Classic
  es: Clásico
  fr: Classique
  de: Klassisch
hexagons:
  en: Hexagons
  es: Hexágonos
  fr: Hexagones
  de: Sechsecke
irregular:
  en: Irregular
  es: Irregular
  fr: Irrégulière
  de: Unregelmäßig
about:
  en: About {count}
  es: Unas {count}
  fr: Environ {count}
  de: Etwa {count}
piecesIn:
  en: "{count}, in {columns}×{rows}"
  es: "{count}, en {columns}×{rows}"
  fr: "{count}, en {columns}×{rows}"
  de: "{count} ({columns}×{rows})"
pieces:
  en: Pieces
  es: Piezas
  fr: Pièces
  de: Teile
cut:
  en: Cut
  es: Corte
  fr: Découpe
  de: Schnitt
rotation:
  en: Rotation
  es: Giro
  fr: Rotation
  de: Drehen
rotationNote:
  en: The pieces start turned.
  es: Las piezas empiezan giradas.
  fr: Les pièces sont tournées au départ.
  de: Die Teile liegen am Anfang verdreht.
