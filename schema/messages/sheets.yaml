name:
  en: Name
  es: Nombre
  fr: Nom
  de: Name
metricRuler:
  en: This ruler is 5 cm long. If it is not, print again at 100%, or "actual size".
  es: Esta regla mide 5 cm. Si no es así, vuelve a imprimir al 100 % o a «tamaño real».
  fr: Cette règle doit mesurer 5 cm. Sinon, réimprimez à 100 % ou en « taille réelle ».
  de: Dieses Lineal ist 5 cm lang. Falls nicht, druck noch einmal mit 100 % oder „Tatsächliche Größe“.
inchRuler:
  en: This ruler is 2 inches long. If it is not, print again at 100%, or "actual size".
  es: Esta regla mide 2 pulgadas. Si no es así, vuelve a imprimir al 100 % o a «tamaño real».
  fr: Cette règle doit mesurer 2 pouces. Sinon, réimprimez à 100 % ou en « taille réelle ».
  de: Dieses Lineal ist 2 Zoll lang. Falls nicht, druck noch einmal mit 100 % oder „Tatsächliche Größe“.
trimPart:
  en: Part {part}. Trim the dashed edges, and lay the marks on those of the pages above and to the left.
  es: Parte {part}. Recorta los bordes discontinuos y haz coincidir las marcas con las de las hojas de arriba y de la izquierda.
  fr: Partie {part}. Coupez les bords en pointillés et superposez les repères à ceux des pages du dessus et de gauche.
  de: Blatt {part}. Schneide die gestrichelten Ränder ab und leg die Marken auf die der Seiten oben und links.
map:
  en: This map shows how the next {pages} pages join.
  es: Este plano muestra cómo se unen las {pages} hojas siguientes.
  fr: Ce plan montre comment assembler les {pages} pages suivantes.
  de: Dieser Plan zeigt, wie die nächsten {pages} Seiten zusammengehören.
millimetres:
  en: "{width, number} × {height, number} mm"
  es: "{width, number} × {height, number} mm"
  fr: "{width, number} × {height, number} mm"
  de: "{width, number} × {height, number} mm"
inches:
  en: "{width, number} × {height, number} in"
  es: "{width, number} × {height, number} pulg."
  fr: "{width, number} × {height, number} po"
  de: "{width, number} × {height, number} Zoll"
findWords:
  en: "{level, select, easy {Find each word in the grid. Words run across and down.} medium {Find each word in the grid. Words run across, down and diagonally.} other {Find each word in the grid. Words run in every direction, backwards too.}}"
  es: "{level, select, easy {Encuentra todas las palabras. Están en horizontal y en vertical.} medium {Encuentra todas las palabras. Están en horizontal, en vertical y en diagonal.} other {Encuentra todas las palabras. Van en todas las direcciones, también al revés.}}"
  fr: "{level, select, easy {Retrouvez tous les mots dans la grille. Ils sont écrits à l’horizontale et à la verticale.} medium {Retrouvez tous les mots dans la grille. Ils sont écrits à l’horizontale, à la verticale et en diagonale.} other {Retrouvez tous les mots dans la grille. Ils sont écrits dans tous les sens, même à l’envers.}}"
  de: "{level, select, easy {Finde alle Wörter im Gitter. Sie stehen waagerecht und senkrecht.} medium {Finde alle Wörter im Gitter. Sie stehen waagerecht, senkrecht und diagonal.} other {Finde alle Wörter im Gitter. Sie stehen in allen Richtungen, auch rückwärts.}}"
partOf:
  en: Part {part} of {parts}.
  es: Parte {part} de {parts}.
  fr: Partie {part} sur {parts}.
  de: Teil {part} von {parts}.
answerKey:
  en: Answer key
  es: Soluciones
  fr: Corrigé
  de: Lösung
solveClues:
  en: "{level, select, easy {Find the word for each clue. Words run across and down.} medium {Find the word for each clue. Words run across, down and diagonally.} other {Find the word for each clue. Words run in every direction, backwards too.}}"
  es: "{level, select, easy {Busca la palabra de cada pista, en horizontal y en vertical.} medium {Busca la palabra de cada pista, en horizontal, en vertical y en diagonal.} other {Busca la palabra de cada pista en todas las direcciones, también al revés.}}"
  fr: "{level, select, easy {Trouvez le mot de chaque définition, à l’horizontale ou à la verticale.} medium {Trouvez le mot de chaque définition, à l’horizontale, à la verticale ou en diagonale.} other {Trouvez le mot de chaque définition, dans tous les sens, même à l’envers.}}"
  de: "{level, select, easy {Finde das Wort zu jedem Hinweis, waagerecht oder senkrecht.} medium {Finde das Wort zu jedem Hinweis, waagerecht, senkrecht oder diagonal.} other {Finde das Wort zu jedem Hinweis, in allen Richtungen, auch rückwärts.}}"
copyOf:
  en: "Copy {copy} of {copies}"
  es: "Copia {copy} de {copies}"
  fr: "Exemplaire {copy} sur {copies}"
  de: "Exemplar {copy} von {copies}"
untitledBook:
  en: "Puzzle book"
  es: "Libro de pasatiempos"
  fr: "Livre de jeux"
  de: "Rätselbuch"
puzzleCount:
  en: "{puzzles, plural, one {# puzzle} other {# puzzles}}"
  es: "{puzzles, plural, one {# pasatiempo} other {# pasatiempos}}"
  fr: "{puzzles, plural, one {# jeu} other {# jeux}}"
  de: "{puzzles, plural, one {# Rätsel} other {# Rätsel}}"
withSolutions:
  en: "{puzzles, plural, one {# puzzle} other {# puzzles}}, with solutions"
  es: "{puzzles, plural, one {# pasatiempo} other {# pasatiempos}}, con soluciones"
  fr: "{puzzles, plural, one {# jeu} other {# jeux}}, avec les solutions"
  de: "{puzzles, plural, one {# Rätsel} other {# Rätsel}} mit Lösungen"
contents:
  en: "Contents"
  es: "Índice"
  fr: "Sommaire"
  de: "Inhalt"
page:
  en: "Page"
  es: "Página"
  fr: "Page"
  de: "Seite"
solution:
  en: "Solution"
  es: "Solución"
  fr: "Solution"
  de: "Lösung"
solutions:
  en: "Solutions"
  es: "Soluciones"
  fr: "Solutions"
  de: "Lösungen"
solutionOn:
  en: "Solution on page {page}"
  es: "Solución en la página {page}"
  fr: "Solution page {page}"
  de: "Lösung auf Seite {page}"
notes:
  en: "Notes"
  es: "Notas"
  fr: "Notes"
  de: "Notizen"
backOfCutOut:
  en: "This side is blank, so that you can cut out the puzzle overleaf."
  es: "Esta cara está en blanco para que puedas recortar el puzle del dorso."
  fr: "Cette page est vierge pour que vous puissiez découper le puzzle au dos."
  de: "Diese Seite bleibt leer, damit du das Puzzle auf der Vorderseite ausschneiden kannst."
searchName:
  en: "Word search"
  es: "Sopa de letras"
  fr: "Mots mêlés"
  de: "Suchsel"
