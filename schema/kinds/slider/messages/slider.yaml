board:
  en: Board, {side} by {side}
  es: Tablero de {side} por {side}
  fr: Plateau de {side} sur {side}
  de: Brett, {side} mal {side}
blank:
  en: Blank, row {row}, column {column}
  es: Hueco, fila {row}, columna {column}
  fr: Case vide, ligne {row}, colonne {column}
  de: Lücke, Zeile {row}, Spalte {column}
tile:
  en: Tile {tile}, row {row}, column {column}{isHome, select, true {, in place} other {}}{way, select, U {, slides up} L {, slides left} D {, slides down} R {, slides right} other {}}{isHinted, select, true {, hinted} other {}}
  es: Ficha {tile}, fila {row}, columna {column}{isHome, select, true {, en su sitio} other {}}{way, select, U {, va hacia arriba} L {, va hacia la izquierda} D {, va hacia abajo} R {, va hacia la derecha} other {}}{isHinted, select, true {, sugerida} other {}}
  fr: Tuile {tile}, ligne {row}, colonne {column}{isHome, select, true {, à sa place} other {}}{way, select, U {, glisse vers le haut} L {, glisse vers la gauche} D {, glisse vers le bas} R {, glisse vers la droite} other {}}{isHinted, select, true {, conseillée} other {}}
  de: Stein {tile}, Zeile {row}, Spalte {column}{isHome, select, true {, am Platz} other {}}{way, select, U {, gleitet nach oben} L {, gleitet nach links} D {, gleitet nach unten} R {, gleitet nach rechts} other {}}{isHinted, select, true {, empfohlen} other {}}
slid:
  en: Slid tile {tile} {way, select, U {up} L {left} D {down} other {right}}.
  es: Ficha {tile} movida hacia {way, select, U {arriba} L {la izquierda} D {abajo} other {la derecha}}.
  fr: Tuile {tile} glissée vers {way, select, U {le haut} L {la gauche} D {le bas} other {la droite}}.
  de: Stein {tile} nach {way, select, U {oben} L {links} D {unten} other {rechts}} geschoben.
blankAt:
  en: Blank at row {row}, column {column}.
  es: Hueco en fila {row}, columna {column}.
  fr: Case vide ligne {row}, colonne {column}.
  de: Lücke in Zeile {row}, Spalte {column}.
movesLeft:
  en: "{moves, plural, one {# move} other {# moves}} left."
  es: "{moves, plural, one {Queda # movimiento} other {Quedan # movimientos}}."
  fr: Il reste {moves, plural, one {# coup} other {# coups}}.
  de: Noch {moves, plural, one {# Zug} other {# Züge}} übrig.
badLimit:
  en: The move limit must be a whole number from {least} to {most}.
  es: El límite debe ser un número entero de {least} a {most}.
  fr: La limite doit être un nombre entier de {least} à {most}.
  de: Das Zuglimit muss eine ganze Zahl von {least} bis {most} sein.
moveLimit:
  en: Move limit
  es: Límite de movimientos
  fr: Limite de coups
  de: Zuglimit
noLimit:
  en: No limit
  es: Sin límite
  fr: Sans limite
  de: Kein Limit
speedNote:
  en: Speed has no limit. It deals full shuffles, and ranks by time.
  es: "En Velocidad no hay límite: se mezcla todo y cuenta el tiempo."
  fr: "En Vitesse, pas de limite : tout est mélangé, et seul le temps compte."
  de: "Tempo hat kein Limit: Alles wird gemischt, und die Zeit zählt."
limitRange:
  en: From {least} to {most}.
  es: De {least} a {most}.
  fr: De {least} à {most}.
  de: Von {least} bis {most}.
shuffleNote:
  en: “No limit” adds a full shuffle.
  es: «Sin límite» añade el nivel «Mezcla total».
  fr: « Sans limite » ajoute le mélange total.
  de: Mit „Kein Limit“ gibt es auch „Ganz gemischt“.
levelLegend:
  en: Level <small>(par is the fewest moves that win)</small>
  es: Nivel <small>(el par es el mínimo de movimientos)</small>
  fr: Niveau <small>(idéal = minimum de coups)</small>
  de: Stufe <small>(Par ist die kleinste Zugzahl)</small>
parOf:
  en: par {par}
  es: par {par}
  fr: idéal {par}
  de: Par {par}
everyTile:
  en: every tile
  es: todas las fichas
  fr: toutes les tuiles
  de: alle Steine
speed:
  en: Speed
  es: Velocidad
  fr: Vitesse
  de: Tempo
byTheClock:
  en: by the clock
  es: contrarreloj
  fr: au chrono
  de: auf Zeit
wasReset:
  en: "Reset: this game is not ranked."
  es: "Resuelto: esta partida no puntúa."
  fr: "Résolu : cette partie n’est pas classée."
  de: "Aufgelöst: Das Spiel wird nicht gewertet."
sayReset:
  en: The picture is solved, but only a move can win. This game is not ranked.
  es: La imagen está resuelta, pero para ganar hay que mover una ficha. Esta partida no puntúa.
  fr: L’image est en ordre, mais il faut un coup pour gagner. Cette partie n’est pas classée.
  de: Das Bild ist gelöst, aber gewinnen kannst du nur mit einem Zug. Dieses Spiel wird nicht gewertet.
cancel:
  en: Cancel
  es: Cancelar
  fr: Annuler
  de: Abbrechen
hint:
  en: Hint
  es: Pista
  fr: Indice
  de: Tipp
numbers:
  en: Numbers
  es: Números
  fr: Numéros
  de: Zahlen
reset:
  en: Reset
  es: Resolver
  fr: Résoudre
  de: Auflösen
askReset:
  en: Reset this game?
  es: ¿Resolver esta partida?
  fr: Résoudre cette partie ?
  de: Das Puzzle auflösen?
resetGame:
  en: Reset the game
  es: Resolver la partida
  fr: Résoudre la partie
  de: Auflösen
resetNote:
  en: Reset puts every tile in its place. The game is then no longer ranked.
  es: Cada ficha irá a su sitio, y la partida ya no puntuará.
  fr: Chaque tuile ira à sa place, et la partie ne sera plus classée.
  de: Jeder Stein kommt an seinen Platz. Das Spiel wird dann nicht mehr gewertet.
moves:
  en: Moves
  es: Movim.
  fr: Coups
  de: Züge
limit:
  en: Limit
  es: Límite
  fr: Limite
  de: Limit
none:
  en: None
  es: No
  fr: Aucune
  de: Keins
par:
  en: Par
  es: Par
  fr: Idéal
  de: Par
toGo:
  en: To go
  es: Faltan
  fr: Reste
  de: Noch
toBeat:
  en: To beat
  es: A batir
  fr: À battre
  de: Ziel
ranked:
  en: Ranked
  es: Puntúa
  fr: Classée
  de: Gewertet
no:
  en: No
  es: No
  fr: Non
  de: Nein
won:
  en: You win!
  es: ¡Has ganado!
  fr: Gagné !
  de: Gewonnen!
lost:
  en: Out of moves
  es: Sin movimientos
  fr: Coups épuisés
  de: Keine Züge mehr
retry:
  en: Retry
  es: Reintentar
  fr: Réessayer
  de: Nochmal
cannotWin:
  en: "At least {needed} moves to go, and only {left} left."
  es: "Faltan al menos {needed} movimientos y solo quedan {left}."
  fr: "Encore au moins {needed} coups, et il n’en reste que {left}."
  de: "Mindestens {needed} Züge fehlen, erlaubt sind nur noch {left}."
hintsCannotWin:
  en: "Hints would take {needed} moves, with only {left} left."
  es: "Con pistas serían {needed} movimientos y solo quedan {left}."
  fr: "Les indices prendraient {needed} coups, et il n’en reste que {left}."
  de: "Mit Tipps wären es {needed} Züge, erlaubt sind nur noch {left}."
noHint:
  en: No hint could be found
  es: No se ha encontrado ninguna pista
  fr: Aucun indice trouvé
  de: Kein Tipp gefunden
sayHint:
  en: "Hint: slide tile {tile} {way, select, U {up} L {left} D {down} other {right}}."
  es: "Pista: mueve la ficha {tile} hacia {way, select, U {arriba} L {la izquierda} D {abajo} other {la derecha}}."
  fr: "Indice : glissez la tuile {tile} vers {way, select, U {le haut} L {la gauche} D {le bas} other {la droite}}."
  de: "Tipp: Schieb Stein {tile} nach {way, select, U {oben} L {links} D {unten} other {rechts}}."
movesToGo:
  en: "{moves, plural, one {# move} other {# moves}} to go."
  es: "{moves, plural, one {Falta # movimiento} other {Faltan # movimientos}}."
  fr: Encore {moves, plural, one {# coup} other {# coups}}.
  de: Noch {moves, plural, one {# Zug} other {# Züge}}.
atMostToGo:
  en: At most {moves, plural, one {# move} other {# moves}} to go.
  es: "{moves, plural, one {Falta # movimiento} other {Faltan # movimientos}} como mucho."
  fr: Encore {moves, plural, one {# coup} other {# coups}} au plus.
  de: Noch höchstens {moves, plural, one {# Zug} other {# Züge}}.
label:
  en: Sliding tiles
  es: Puzle deslizante
  fr: Taquin
  de: Schiebepuzzle
warmUpName:
  en: Warm-up
  es: Calentamiento
  fr: Échauffement
  de: Aufwärmen
easyName:
  en: Easy
  es: Fácil
  fr: Facile
  de: Leicht
mediumName:
  en: Medium
  es: Medio
  fr: Moyen
  de: Mittel
hardName:
  en: Hard
  es: Difícil
  fr: Difficile
  de: Schwer
expertName:
  en: Expert
  es: Experto
  fr: Expert
  de: Profi
shuffleName:
  en: Full shuffle
  es: Mezcla total
  fr: Mélange total
  de: Ganz gemischt
nameWithPar:
  en: "{level} · par {par}"
  es: "{level} · par {par}"
  fr: "{level} · idéal {par}"
  de: "{level} · Par {par}"
speedName:
  en: Speed
  es: Velocidad
  fr: Vitesse
  de: Tempo
undoGivesBack:
  en: Undo gives moves back.
  es: Deshacer devuelve movimientos.
  fr: Annuler rend des coups.
  de: „Zurück“ gibt dir Züge wieder.
