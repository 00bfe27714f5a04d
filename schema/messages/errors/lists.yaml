atLine:
  en: "{file}, line {line}: {reason}"
  es: "{file}, línea {line, number}: {reason}"
  fr: "{file}, ligne {line, number} : {reason}"
  de: "{file}, Zeile {line, number}: {reason}"
listOwnFormat:
  en: it is a spreadsheet or a document in its program's own format. Save it as CSV or plain text.
  es: es una hoja de cálculo o un documento en el formato propio de su programa. Guárdalo como CSV o texto sin formato.
  fr: c’est un tableau ou un document au format propre à son logiciel. Enregistrez-le en CSV ou en texte brut.
  de: Das ist eine Tabelle oder ein Dokument im eigenen Format seines Programms. Speichere es als CSV oder reinen Text.
listPdf:
  en: it is a PDF document. Copy its words into a plain text file.
  es: es un documento PDF. Copia sus palabras en un archivo de texto.
  fr: c’est un document PDF. Copiez ses mots dans un fichier texte.
  de: Das ist ein PDF-Dokument. Kopiere die Wörter in eine Textdatei.
listRichText:
  en: it is rich text. Save it as CSV or plain text.
  es: es un documento RTF. Guárdalo como CSV o texto sin formato.
  fr: c’est un document RTF. Enregistrez-le en CSV ou en texte brut.
  de: Das ist ein RTF-Dokument. Speichere es als CSV oder reinen Text.
lfsList:
  en: it is a Git LFS pointer. Run "git lfs pull" to get the list.
  es: es un puntero de Git LFS. Ejecuta «git lfs pull» para obtener la lista.
  fr: c’est un pointeur Git LFS. Lancez « git lfs pull » pour obtenir la liste.
  de: Das ist ein Git-LFS-Zeiger. Hol die Liste mit „git lfs pull“.
listTooLarge:
  en: it is larger than 1 MB, too large for a list of words. Save it as CSV or plain text.
  es: ocupa más de 1 MB, demasiado para una lista de palabras. Guárdalo como CSV o texto sin formato.
  fr: ce fichier dépasse 1 Mo, c’est trop pour une liste de mots. Enregistrez-le en CSV ou en texte brut.
  de: Die Datei ist größer als 1 MB, zu groß für eine Wortliste. Speichere sie als CSV oder reinen Text.
listIsPicture:
  en: it is a picture, and Wordless takes a list of words.
  es: es una imagen, y Wordless necesita una lista de palabras.
  fr: c’est une image, et Wordless attend une liste de mots.
  de: Das ist ein Bild, aber Wordless braucht eine Wortliste.
listTooLong:
  en: it has more than {limit} lines. Split it into shorter lists.
  es: tiene más de {limit, number} líneas. Divídelo en listas más cortas.
  fr: ce fichier a plus de {limit, number} lignes. Divisez-le en listes plus courtes.
  de: Die Datei hat mehr als {limit, number} Zeilen. Teile sie in kürzere Listen auf.
listNotText:
  en: it is not text. Save it as CSV or plain text.
  es: no es texto. Guárdalo como CSV o texto sin formato.
  fr: ce n’est pas du texte. Enregistrez-le en CSV ou en texte brut.
  de: Das ist kein Text. Speichere die Datei als CSV oder reinen Text.
listNotUtf8:
  en: it is not UTF-8, so it is read as Windows-1252, and accented letters may be wrong. In a spreadsheet save it as "CSV UTF-8"; in an editor choose the encoding UTF-8.
  es: no está en UTF-8, así que se lee como Windows-1252 y las letras con tilde pueden salir mal. En una hoja de cálculo, guárdalo como «CSV UTF-8»; en un editor, elige la codificación UTF-8.
  fr: ce fichier n’est pas en UTF-8 et est lu en Windows-1252 ; les lettres accentuées peuvent être fausses. Dans un tableur, enregistrez-le en « CSV UTF-8 » ; dans un éditeur, choisissez l’encodage UTF-8.
  de: Die Datei ist nicht in UTF-8 und wird als Windows-1252 gelesen; Umlaute können falsch sein. Speichere sie in der Tabellenkalkulation als „CSV UTF-8“ oder wähle im Editor die Codierung UTF-8.
noSuchColumn:
  en: it has no column {column}. Give --column a heading of the list, or a place counted from 1.
  es: no tiene columna {column}. Elige otra.
  fr: ce fichier n’a pas de colonne {column}. Choisissez-en une autre.
  de: Es gibt keine Spalte {column}. Wähle eine andere.
tooManyWords:
  en: it has {count} words, and a list holds at most {limit}. Split it into shorter lists.
  es: tiene {count, number} palabras, y una lista admite {limit, number} como máximo. Divídela en listas más cortas.
  fr: il y a {count, number} mots, et une liste en contient au plus {limit, number}. Divisez-la en listes plus courtes.
  de: Das sind {count, number} Wörter, eine Liste fasst aber höchstens {limit, number}. Teile sie in kürzere Listen auf.
noUsableWord:
  en: it has no word that can be used. Write one word a line, or put commas between them.
  es: no hay ninguna palabra que se pueda usar. Escribe una por línea o sepáralas con comas.
  fr: aucun mot n’est utilisable. Écrivez un mot par ligne, ou séparez-les par des virgules.
  de: Kein Wort lässt sich verwenden. Schreib ein Wort pro Zeile oder trenne die Wörter mit Kommas.
foreignLetters:
  en: "{word} has letters that English tiles lack. If the list is in another language, name it, as in --language es."
  es: "{word} tiene letras que no existen en las fichas inglesas. Si la lista está en otro idioma, elígelo en «Idioma de las palabras»."
  fr: "{word} a des lettres absentes des tuiles anglaises. Si la liste est dans une autre langue, choisissez-la dans « Langue des mots »."
  de: "{word} hat Buchstaben, die es auf englischen Steinen nicht gibt. Ist die Liste in einer anderen Sprache, wähle diese unter „Sprache der Wörter“."
phrase:
  en: "{word} is played as one word, without its space."
  es: "{word} se juega como una sola palabra, sin el espacio."
  fr: "{word} se joue en un seul mot, sans l’espace."
  de: "{word} wird als ein Wort gespielt, ohne Leerzeichen."
twoPhrases:
  en: "{word} is played as one word, without its space, as is 1 other phrase."
  es: "{word} se juega como una sola palabra, sin el espacio, igual que otra expresión."
  fr: "{word} se joue en un seul mot, sans l’espace, tout comme une autre expression."
  de: "{word} wird als ein Wort gespielt, ohne Leerzeichen, ebenso ein weiterer Ausdruck."
manyPhrases:
  en: "{word} is played as one word, without its space, as are {count} other phrases."
  es: "{word} se juega como una sola palabra, sin el espacio, igual que otras {count, number} expresiones."
  fr: "{word} se joue en un seul mot, sans l’espace, tout comme {count, number} autres expressions."
  de: "{word} wird als ein Wort gespielt, ohne Leerzeichen, ebenso {count, number} weitere Ausdrücke."
heading:
  en: "{word} is taken as a heading: to play it as a word, move it further down."
  es: "{word} se toma como encabezado: para jugarla como palabra, ponla más abajo."
  fr: "{word} est pris pour un titre : pour le jouer comme un mot, placez-le plus bas."
  de: "{word} gilt als Überschrift: Soll es als Wort mitspielen, setz es weiter nach unten."
columnHeading:
  en: "{word} is taken as a heading: only the words below it are used."
  es: "{word} se toma como encabezado: solo se usan las palabras que tiene debajo."
  fr: "{word} est pris pour un titre : seuls les mots en dessous sont utilisés."
  de: "{word} gilt als Überschrift: Nur die Wörter darunter werden verwendet."
definition:
  en: "{word} is taken as the word, and what follows it as its definition."
  es: "{word} se toma como la palabra, y lo que sigue, como su definición."
  fr: "{word} est pris pour le mot, et la suite pour sa définition."
  de: "{word} gilt als das Wort und der Rest als seine Erklärung."
allColumns:
  en: no heading says which column holds the words, so they are taken from all {count} columns. To choose one, add a line with the heading "Word", or use --column {column}.
  es: ningún encabezado indica qué columna tiene las palabras, así que se toman de las {count, number}. Puedes elegir una abajo, por ejemplo la {column}.
  fr: aucun titre n’indique la colonne des mots ; ils sont donc pris dans les {count, number} colonnes. Vous pouvez en choisir une ci-dessous, par exemple la {column}.
  de: Keine Überschrift sagt, in welcher Spalte die Wörter stehen, deshalb kommen sie aus allen {count, number}. Du kannst unten eine wählen, etwa Spalte {column}.
severalColumns:
  en: no heading says which column holds the words, so they are taken from only column {taken} and {last} of {count}. To choose one, add a line with the heading "Word", or use --column {column}.
  es: ningún encabezado indica qué columna tiene las palabras, así que se toman de las columnas {taken} y {last} de {count}. Puedes elegir una abajo, por ejemplo la {column}.
  fr: aucun titre n’indique la colonne des mots ; ils sont donc pris dans les colonnes {taken} et {last} sur {count}. Vous pouvez en choisir une ci-dessous, par exemple la {column}.
  de: Keine Überschrift sagt, in welcher Spalte die Wörter stehen, deshalb kommen sie aus den Spalten {taken} und {last} von {count}. Du kannst unten eine wählen, etwa Spalte {column}.
oneColumn:
  en: no heading says which column holds the words, so they are taken from only column {column} of {count}. To choose one, add a line with the heading "Word", or use --column {column}.
  es: ningún encabezado indica qué columna tiene las palabras, así que se toman de la columna {column} de {count}. Puedes elegir otra abajo.
  fr: aucun titre n’indique la colonne des mots ; ils sont donc pris dans la colonne {column} sur {count}. Vous pouvez en choisir une autre ci-dessous.
  de: Keine Überschrift sagt, in welcher Spalte die Wörter stehen, deshalb kommen sie aus Spalte {column} von {count}. Du kannst unten eine andere wählen.
spaces:
  en: spaces are taken to divide words. Commas or line breaks would keep a phrase whole.
  es: los espacios separan las palabras. Con comas o saltos de línea, las expresiones quedarían enteras.
  fr: les espaces séparent les mots. Des virgules ou des retours à la ligne garderaient les expressions entières.
  de: Leerzeichen trennen hier die Wörter. Mit Kommas oder Zeilenumbrüchen blieben Ausdrücke ganz.
sentence:
  en: "{word} is left out: it reads as a sentence. Put a comma between words."
  es: "{word} se descarta: parece una frase. Separa las palabras con comas."
  fr: "{word} est écarté : on dirait une phrase. Séparez les mots par des virgules."
  de: "{word} wird weggelassen: Das liest sich wie ein Satz. Trenne die Wörter mit Kommas."
blocked:
  en: "{word} is left out: this is a family game."
  es: "{word} se descarta: este es un juego para toda la familia."
  fr: "{word} est écarté : c’est un jeu familial."
  de: "{word} wird weggelassen: Das ist ein Familienspiel."
tooShort:
  en: "{word} is left out: a word needs at least {limit} letters."
  es: "{word} se descarta: una palabra necesita al menos {limit} letras."
  fr: "{word} est écarté : un mot doit avoir au moins {limit} lettres."
  de: "{word} wird weggelassen: Ein Wort braucht mindestens {limit} Buchstaben."
tooLong:
  en: "{word} is left out: a word has at most {limit} letters."
  es: "{word} se descarta: una palabra tiene {limit} letras como máximo."
  fr: "{word} est écarté : un mot a au plus {limit} lettres."
  de: "{word} wird weggelassen: Ein Wort hat höchstens {limit} Buchstaben."
longerThanBoard:
  en: "{word} is left out: it has {letters} letters, and the board has only {tiles} tiles."
  es: "{word} se descarta: tiene {letters} letras y el tablero solo {tiles} fichas."
  fr: "{word} est écarté : il a {letters} lettres, et la grille n’a que {tiles} tuiles."
  de: "{word} wird weggelassen: Es hat {letters} Buchstaben, das Brett aber nur {tiles} Steine."
otherScript:
  en: "{word} is left out: tiles cannot show the script of {letter}. They take Latin, Greek, Cyrillic, Armenian and Georgian letters."
  es: "{word} se descarta: las fichas no pueden mostrar la escritura de {letter}. Admiten letras latinas, griegas, cirílicas, armenias y georgianas."
  fr: "{word} est écarté : les tuiles ne peuvent pas afficher l’écriture de {letter}. Elles acceptent les lettres latines, grecques, cyrilliques, arméniennes et géorgiennes."
  de: "{word} wird weggelassen: Die Steine können die Schrift von {letter} nicht zeigen. Möglich sind lateinische, griechische, kyrillische, armenische und georgische Buchstaben."
noSuchTile:
  en: '{word} is left out: it has {letter}, which is no tile in the language "{language}".'
  es: "{word} se descarta: lleva {letter}, que no es una ficha en este idioma ({language})."
  fr: "{word} est écarté : il contient {letter}, qui n’est pas une tuile dans cette langue ({language})."
  de: "{word} wird weggelassen: Für {letter} gibt es in dieser Sprache ({language}) keinen Stein."
apostrophe:
  en: "{word} is left out: it has an apostrophe, and tiles have only the letters A to Z."
  es: "{word} se descarta: lleva un apóstrofo, y las fichas solo tienen letras de la A a la Z."
  fr: "{word} est écarté : il contient une apostrophe, et les tuiles n’ont que les lettres de A à Z."
  de: "{word} wird weggelassen: Es hat einen Apostroph, und Steine gibt es nur von A bis Z."
hyphen:
  en: "{word} is left out: it has a hyphen, and tiles have only the letters A to Z."
  es: "{word} se descarta: lleva un guion, y las fichas solo tienen letras de la A a la Z."
  fr: "{word} est écarté : il contient un trait d’union, et les tuiles n’ont que les lettres de A à Z."
  de: "{word} wird weggelassen: Es hat einen Bindestrich, und Steine gibt es nur von A bis Z."
notAToZ:
  en: "{word} is left out: it has {letter}, and tiles have only the letters A to Z."
  es: "{word} se descarta: lleva {letter}, y las fichas solo tienen letras de la A a la Z."
  fr: "{word} est écarté : il contient {letter}, et les tuiles n’ont que les lettres de A à Z."
  de: "{word} wird weggelassen: Es enthält {letter}, und Steine gibt es nur von A bis Z."
