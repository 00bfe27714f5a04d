goal:
  en: Slide the tiles back into the picture before you run out of moves.
  es: Desliza las fichas hasta recomponer la imagen antes de quedarte sin movimientos.
  fr: Faites glisser les tuiles pour reconstituer l’image avant d’avoir épuisé vos coups.
  de: Schieb die Steine wieder zum Bild zusammen, bevor dir die Züge ausgehen.
sliding:
  en: "Click or tap a tile beside the blank to slide it. A swipe or an arrow key slides a tile that way: <kbd>←</kbd> moves the tile on the right of the blank to the left."
  es: "Para mover una ficha que esté junto al hueco, tócala o haz clic en ella. Al deslizar el dedo o pulsar una flecha, una ficha va en esa dirección: <kbd>←</kbd> mueve a la izquierda la ficha que está a la derecha del hueco."
  fr: "Cliquez sur une tuile voisine de la case vide, ou touchez-la, pour la faire glisser. Un balayage ou une flèche pousse une tuile dans ce sens : <kbd>←</kbd> pousse vers la gauche la tuile située à droite de la case vide."
  de: "Klick oder tipp auf einen Stein neben der Lücke, um ihn zu schieben. Wischen oder eine Pfeiltaste schiebt einen Stein in diese Richtung: <kbd>←</kbd> schiebt den Stein rechts von der Lücke nach links."
screenReader:
  en: With a screen reader, each cell is a button that names its tile. Tile 1 belongs top left, and the rest follow row by row. <kbd>Tab</kbd> goes to the tiles that can move.
  es: Con un lector de pantalla, cada casilla es un botón que dice su ficha. La ficha 1 va arriba a la izquierda, y las demás siguen fila a fila. <kbd>Tab</kbd> lleva a las fichas que se pueden mover.
  fr: Avec un lecteur d’écran, chaque case est un bouton qui nomme sa tuile. La tuile 1 va en haut à gauche, et les autres suivent ligne par ligne. <kbd>Tab</kbd> mène aux tuiles qui peuvent bouger.
  de: Mit einem Screenreader ist jedes Feld eine Schaltfläche, die ihren Stein nennt. Stein 1 gehört nach oben links, die anderen folgen Zeile für Zeile. <kbd>Tab</kbd> springt zu den beweglichen Steinen.
par:
  en: "<strong>Par</strong> is the fewest moves that win. Every deal of a level has the same par, and each level has its own leaderboard: fewest moves first, then time."
  es: "El <strong>par</strong> es el mínimo de movimientos para ganar. Todas las mezclas de un nivel tienen el mismo par, y cada nivel tiene su clasificación: cuentan primero los movimientos y luego el tiempo."
  fr: "L’<strong>idéal</strong> est le nombre minimal de coups pour gagner. Tous les mélanges d’un niveau ont le même idéal, et chaque niveau a son classement : d’abord au nombre de coups, puis au temps."
  de: "<strong>Par</strong> ist die kleinste Zahl an Zügen, mit der man gewinnt. Jede Mischung einer Stufe hat dasselbe Par, und jede Stufe hat ihre eigene Bestenliste: Erst zählen die Züge, dann die Zeit."
numbers:
  en: <strong>Numbers</strong> shows where each tile belongs, and costs nothing.
  es: <strong>Números</strong> muestra dónde va cada ficha, y no cuesta nada.
  fr: <strong>Numéros</strong> montre où va chaque tuile, sans pénalité.
  de: <strong>Zahlen</strong> zeigt, wohin jeder Stein gehört, und kostet nichts.
aids:
  en: <strong>Hint</strong> marks the tile to move next. <strong>Reset</strong> shows the solved picture; slide a tile out and back to finish. A game with either is not ranked, nor is a retry or a challenge. In those, <strong>Undo</strong> or <kbd>U</kbd> takes a move back.
  es: <strong>Pista</strong> marca la ficha que toca mover. <strong>Resolver</strong> muestra la imagen resuelta; mueve una ficha y devuélvela para terminar. Una partida con cualquiera de las dos no puntúa, ni tampoco un reintento o un reto. En esas partidas, <strong>Deshacer</strong> o <kbd>U</kbd> anula un movimiento.
  fr: <strong>Indice</strong> signale la prochaine tuile à déplacer. <strong>Résoudre</strong> remet l’image en ordre ; déplacez une tuile et remettez-la pour finir. Une partie avec l’un ou l’autre n’est pas classée, pas plus qu’un nouvel essai ou un défi. Dans ces parties, <strong>Annuler</strong> ou <kbd>U</kbd> reprend un coup.
  de: <strong>Tipp</strong> markiert den nächsten Stein. <strong>Auflösen</strong> zeigt das fertige Bild; schieb zum Abschluss einen Stein hin und zurück. Spiele mit diesen Hilfen werden nicht gewertet, zweite Versuche und Herausforderungen auch nicht. Dort nimmt <strong>Zurück</strong> oder <kbd>U</kbd> einen Zug zurück.
speed:
  en: "<strong>Speed</strong>, under New game, is a race on a full shuffle. A click slides a whole row or column, the clock starts with your first move, and <kbd>Space</kbd> deals again. An average leaves out its best and worst time. A deal that you start and give up counts as DNF: did not finish."
  es: "<strong>Velocidad</strong>, en «Nueva partida», es una carrera con todas las fichas mezcladas. Un clic desliza toda una fila o columna, el reloj arranca con tu primer movimiento y <kbd>Espacio</kbd> vuelve a mezclar. Las medias descartan el mejor tiempo y el peor. Una mezcla que empiezas y abandonas cuenta como DNF: no terminada."
  fr: "<strong>Vitesse</strong>, dans « Nouvelle partie », est une course sur un mélange total. Un clic fait glisser toute une ligne ou une colonne, le chrono part à votre premier coup et <kbd>Espace</kbd> remélange. Une moyenne écarte le meilleur et le pire temps. Un mélange commencé puis abandonné compte comme DNF : non terminé."
  de: "<strong>Tempo</strong>, unter „Neues Spiel“, ist ein Rennen auf einem ganz gemischten Brett. Ein Klick schiebt eine ganze Zeile oder Spalte, die Uhr startet mit deinem ersten Zug, und die <kbd>Leertaste</kbd> mischt neu. Beim Durchschnitt fallen die beste und die schlechteste Zeit weg. Was du anfängst und aufgibst, zählt als DNF: nicht beendet."
stuck:
  en: "Stuck? Finish the top row, then the left column, and never touch them again. The last two tiles of a row go in together: put the second to last in the corner and the last one below it, then slide both round."
  es: "¿Te has atascado? Termina la fila de arriba, luego la columna de la izquierda, y no las toques más. Las dos últimas fichas de una fila entran juntas: pon la penúltima en la esquina y la última debajo, y luego desliza las dos hasta su sitio."
  fr: "Vous bloquez ? Terminez la ligne du haut, puis la colonne de gauche, et n’y touchez plus. Les deux dernières tuiles d’une ligne se placent ensemble : mettez l’avant-dernière dans le coin et la dernière en dessous, puis faites-les tourner."
  de: "Du kommst nicht weiter? Löse die oberste Zeile, dann die linke Spalte, und rühr beide nicht mehr an. Die letzten zwei Steine einer Zeile kommen zusammen hinein: den vorletzten in die Ecke, den letzten darunter, dann beide herumschieben."
