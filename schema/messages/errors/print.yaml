pictureMissingRetry:
  en: A picture did not load. Check the connection and try again.
  es: No se ha cargado una imagen. Comprueba la conexión y vuelve a intentarlo.
  fr: Une image ne s’est pas chargée. Vérifiez la connexion et réessayez.
  de: Ein Bild wurde nicht geladen. Prüf die Verbindung und versuch es noch einmal.
blurryPrint:
  en: At {dpi} dpi the picture will look blurry. It has {least} dpi up to a width of {width} mm; for more, make the puzzle from a larger picture.
  es: A {dpi} ppp la imagen se verá borrosa. Llega a {least} ppp hasta un ancho de {width} mm; para más, crea el puzle con una imagen mayor.
  fr: À {dpi} ppp, l’image sera floue. Elle atteint {least} ppp jusqu’à {width} mm de large ; au-delà, créez le puzzle avec une image plus grande.
  de: Bei {dpi} dpi wird das Bild unscharf. Bis zu einer Breite von {width} mm hat es {least} dpi; für mehr brauchst du ein größeres Bild.
fontLacksOne:
  en: The font has no "{character}", so the sheets leave that out. It has Latin, Greek and Cyrillic letters.
  es: "Las hojas omiten lo que la fuente no tiene: «{character}». Tiene letras latinas, griegas y cirílicas."
  fr: 'Les feuilles omettent ce que la police n’a pas : "{character}". Elle a les lettres latines, grecques et cyrilliques.'
  de: "Auf den Blättern fehlt, was die Schrift nicht hat: „{character}“. Sie enthält lateinische, griechische und kyrillische Buchstaben."
printActualSize:
  en: "Print it at 100%, not “fit to page”."
  es: "Imprímelo al 100 %, sin «ajustar a la página»."
  fr: "Imprimez à 100 %, sans « ajuster à la page »."
  de: "Druck es mit 100 %, nicht mit „An Seite anpassen“."
  cli: 'Print it at 100%, not "fit to page".'
printOneSided:
  en: "Print on one side only."
  es: "Imprime a una sola cara."
  fr: "Imprimez en recto seul."
  de: "Druck nur einseitig."
printBothSides:
  en: "Print on both sides."
  es: "Imprime a doble cara."
  fr: "Imprimez en recto verso."
  de: "Druck beidseitig."
answersStart:
  en: "The answers start on page {page}."
  es: "Las soluciones empiezan en la página {page}."
  fr: "Les corrigés commencent page {page}."
  de: "Die Lösungen beginnen auf Seite {page}."
bookIsUntitled:
  en: "The book has no title of its own yet."
  es: "El libro aún no tiene título propio."
  fr: "Le livre n’a pas encore de titre."
  de: "Das Buch hat noch keinen eigenen Titel."
  cli: "To name the book, add --title."
laserOrder:
  en: 'Print the layers "Picture" and "Marks". Cut the blue lines first, and the red border last.'
  es: "Imprime las capas «Picture» y «Marks». Corta primero las líneas azules y, al final, el borde rojo."
  fr: "Imprimez les calques « Picture » et « Marks ». Découpez d’abord les traits bleus, puis le bord rouge."
  de: "Druck die Ebenen „Picture“ und „Marks“. Schneide erst die blauen Linien und zuletzt den roten Rand."
badPaper:
  en: "{paper} is no paper size. Give a width, a height and a unit, such as 6x9in or 148x210mm."
  es: "{paper} no es un tamaño de papel. Indica ancho, alto y unidad, como 6x9in o 148x210mm."
  fr: "{paper} n’est pas un format de papier. Indiquez largeur, hauteur et unité, comme 6x9in ou 148x210mm."
  de: "{paper} ist kein Papierformat. Gib Breite, Höhe und Einheit an, etwa 6x9in oder 148x210mm."
  cli: "--paper must be a3, a4, a5, letter, or a size with its unit, such as 6x9in or 148x210mm, not {paper}."
paperOutOfRange:
  en: "Each side of the paper must be from {least} to {most} mm, which {paper} is not. Check its unit."
  es: "Cada lado del papel debe medir de {least} a {most} mm, y {paper} no lo cumple. Revisa la unidad."
  fr: "Chaque côté du papier doit mesurer de {least} à {most} mm, ce qui n’est pas le cas de {paper}. Vérifiez l’unité."
  de: "Jede Seite des Papiers muss {least} bis {most} mm messen, {paper} tut das nicht. Prüf die Einheit."
tooManyPages:
  en: "That would be more than {most} pages. Print fewer puzzles or copies at a time."
  es: "Serían más de {most} páginas. Imprime menos puzles o copias cada vez."
  fr: "Cela ferait plus de {most} pages. Imprimez moins de puzzles ou d’exemplaires à la fois."
  de: "Das wären mehr als {most} Seiten. Druck weniger Puzzles oder Exemplare auf einmal."
tooManyParts:
  en: "At this width the picture takes {pages} pages, and the limit is {most}. Choose larger paper, or a width such as {width} mm."
  es: "Con este ancho la imagen ocupa {pages} páginas, y el límite es {most}. Elige un papel mayor o un ancho como {width} mm."
  fr: "À cette largeur, l’image occupe {pages} pages, pour une limite de {most}. Choisissez un papier plus grand, ou une largeur comme {width} mm."
  de: "In dieser Breite braucht das Bild {pages} Seiten, erlaubt sind {most}. Wähle größeres Papier oder eine Breite wie {width} mm."
tooTallToCut:
  en: "At this width the puzzle is over {most} m tall. Choose a width of up to {width} mm."
  es: "Con este ancho el puzle mide más de {most} m de alto. Elige un ancho de hasta {width} mm."
  fr: "À cette largeur, le puzzle dépasse {most} m de haut. Choisissez une largeur d’au plus {width} mm."
  de: "In dieser Breite ist das Puzzle über {most} m hoch. Wähle eine Breite bis {width} mm."
noAnswerKey:
  en: "A picture puzzle has no answer key. Print the puzzle itself."
  es: "Un puzle de imagen no tiene soluciones. Imprime el propio puzle."
  fr: "Un puzzle en image n’a pas de corrigé. Imprimez le puzzle lui-même."
  de: "Ein Bildpuzzle hat kein Lösungsblatt. Druck das Puzzle selbst."
fewLayouts:
  en: "{layouts, plural, one {This grid has only one layout, so every copy is the same.} other {Only # layouts of these words were found, so some copies are the same. More words give more.}}"
  es: "{layouts, plural, one {Esta cuadrícula solo tiene una disposición, así que todas las copias son iguales.} other {Solo se han encontrado # disposiciones, así que algunas copias son iguales. Con más palabras hay más.}}"
  fr: "{layouts, plural, one {Cette grille n’a qu’une disposition : tous les exemplaires sont identiques.} other {Seules # dispositions ont été trouvées : certains exemplaires sont identiques. Plus de mots en donnent davantage.}}"
  de: "{layouts, plural, one {Dieses Gitter hat nur eine Anordnung, daher sind alle Exemplare gleich.} other {Es wurden nur # Anordnungen gefunden, daher sind manche Exemplare gleich. Mehr Wörter ergeben mehr.}}"
smallText:
  en: "Some of its text is only {points, number} pt, and 7 pt is the least for a book or for easy reading. Choose larger paper, or fewer words."
  es: "Parte del texto mide solo {points, number} pt, y 7 pt es el mínimo para un libro o para leer bien. Elige un papel mayor o menos palabras."
  fr: "Une partie du texte ne fait que {points, number} pt ; il en faut 7 pour un livre ou une lecture aisée. Choisissez un papier plus grand, ou moins de mots."
  de: "Ein Teil des Textes hat nur {points, number} pt; für ein Buch oder bequemes Lesen braucht es 7 pt. Wähle größeres Papier oder weniger Wörter."
softInBook:
  en: "The picture has {dpi} dpi, and book printers ask for {least}. Make the puzzle from a larger picture, or choose smaller paper."
  es: "La imagen tiene {dpi} ppp y las imprentas piden {least}. Crea el puzle con una imagen mayor o elige un papel más pequeño."
  fr: "L’image fait {dpi} ppp, et les imprimeurs en demandent {least}. Créez le puzzle avec une image plus grande, ou choisissez un papier plus petit."
  de: "Das Bild hat {dpi} dpi, Druckereien verlangen {least}. Nimm ein größeres Bild oder kleineres Papier."
