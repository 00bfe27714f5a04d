atLine:
  en: "{file}, line {line}: {reason}"
  es: "{file}, línea {line, number}: {reason}"
  fr: "{file}, ligne {line, number} : {reason}"
  de: "{file}, Zeile {line, number}: {reason}"
listOwnFormat:
  en: it is a spreadsheet or a document in its program's own format. Save it as .xlsx, CSV or plain text.
  es: es una hoja de cálculo o un documento en el formato propio de su programa. Guárdalo como .xlsx, CSV o texto sin formato.
  fr: c’est un tableau ou un document au format propre à son logiciel. Enregistrez-le en .xlsx, en CSV ou en texte brut.
  de: Das ist eine Tabelle oder ein Dokument im eigenen Format seines Programms. Speichere es als .xlsx, CSV oder reinen Text.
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
  en: it is a picture, and this kind of puzzle is made from a list of words.
  es: es una imagen, y este tipo de puzle se hace con una lista de palabras.
  fr: c’est une image, et ce type de puzzle se fait avec une liste de mots.
  de: Das ist ein Bild, aber diese Art Puzzle braucht eine Wortliste.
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
  en: it has no column {column}. Its columns are {columns}.
  es: no tiene columna {column}. Sus columnas son {columns}.
  fr: il n’y a pas de colonne {column}. Ses colonnes sont {columns}.
  de: Es gibt keine Spalte {column}. Die Spalten sind {columns}.
tooManyWords:
  en: it has {count, number} words, and this kind of puzzle holds at most {limit, number}. Split it into shorter lists.
  es: tiene {count, number} palabras, y este tipo de puzle admite {limit, number} como máximo. Divídela en listas más cortas.
  fr: il y a {count, number} mots, et ce type de puzzle en contient au plus {limit, number}. Divisez-la en listes plus courtes.
  de: Das sind {count, number} Wörter, diese Art Puzzle fasst aber höchstens {limit, number}. Teile sie in kürzere Listen auf.
noUsableWord:
  en: it has no word that can be used. Write one word a line, or put commas between them.
  es: no hay ninguna palabra que se pueda usar. Escribe una por línea o sepáralas con comas.
  fr: aucun mot n’est utilisable. Écrivez un mot par ligne, ou séparez-les par des virgules.
  de: Kein Wort lässt sich verwenden. Schreib ein Wort pro Zeile oder trenne die Wörter mit Kommas.
foreignLetters:
  en: "{word} is not English, so every letter of the list is a tile of its own, with no dictionary. Choose the language of the words to get its tiles."
  cli: "{word} is not English, so every letter of the list is a tile of its own, with no dictionary. Name the language to get its tiles, as in --language es."
  es: "{word} no es inglés, así que cada letra de la lista es una ficha propia, sin diccionario. Elige el idioma de las palabras para usar sus fichas."
  fr: "{word} n’est pas anglais : chaque lettre de la liste a donc sa tuile, sans dictionnaire. Choisissez la langue des mots pour avoir ses tuiles."
  de: "{word} ist nicht englisch, deshalb hat jeder Buchstabe der Liste einen eigenen Stein, ohne Wörterbuch. Wähle die Sprache der Wörter, um ihre Steine zu bekommen."
heading:
  en: "{word} is taken as a heading, not as a word."
  es: "{word} se toma como encabezado, no como palabra."
  fr: "{word} est pris pour un titre, pas pour un mot."
  de: "{word} gilt als Überschrift, nicht als Wort."
columnHeading:
  en: "{word} is taken as a heading: only the words below it are used."
  es: "{word} se toma como encabezado: solo se usan las palabras que tiene debajo."
  fr: "{word} est pris pour un titre : seuls les mots en dessous sont utilisés."
  de: "{word} gilt als Überschrift: Nur die Wörter darunter werden verwendet."
allColumns:
  en: no heading says which column holds the words, so they are taken from all {count} columns.
  cli: no heading says which column holds the words, so they are taken from all {count} columns. Choose one with --column.
  es: ningún encabezado indica qué columna tiene las palabras, así que se toman de las {count}.
  fr: aucun titre n’indique la colonne des mots ; ils sont donc pris dans les {count} colonnes.
  de: Keine Überschrift sagt, in welcher Spalte die Wörter stehen, deshalb kommen sie aus allen {count}.
oneColumn:
  en: no heading says which column holds the words, so they are taken from column {column}.
  cli: no heading says which column holds the words, so they are taken from column {column}. Choose another with --column.
  es: ningún encabezado indica qué columna tiene las palabras, así que se toman de la columna {column}.
  fr: aucun titre n’indique la colonne des mots ; ils sont donc pris dans la colonne {column}.
  de: Keine Überschrift sagt, in welcher Spalte die Wörter stehen, deshalb kommen sie aus Spalte {column}.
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
workbookTooLarge:
  en: the workbook is too large for a list of words. Copy the list into a new one, or save it as CSV.
  es: el libro es demasiado grande para una lista de palabras. Copia la lista en uno nuevo o guárdala como CSV.
  fr: le classeur est trop grand pour une liste de mots. Copiez la liste dans un nouveau, ou enregistrez-la en CSV.
  de: Die Arbeitsmappe ist zu groß für eine Wortliste. Kopiere die Liste in eine neue oder speichere sie als CSV.
workbookDamaged:
  en: it cannot be read as a workbook, and may be damaged. Save it again as .xlsx or CSV.
  es: no se puede leer como libro de cálculo; puede que esté dañado. Guárdalo de nuevo como .xlsx o CSV.
  fr: ce classeur est illisible, peut-être endommagé. Enregistrez-le de nouveau en .xlsx ou en CSV.
  de: Die Arbeitsmappe lässt sich nicht lesen und ist vielleicht beschädigt. Speichere sie noch einmal als .xlsx oder CSV.
listHasNoSheets:
  en: it is text, which has no sheets to choose from.
  cli: it is text, which has no sheets. Leave out --sheet.
  es: es texto, y no tiene hojas entre las que elegir.
  fr: c’est du texte, sans feuilles à choisir.
  de: Das ist Text, er hat keine Blätter zur Auswahl.
noSuchSheet:
  en: it has no sheet {sheet}. Its sheets are {sheets}.
  es: no tiene la hoja {sheet}. Sus hojas son {sheets}.
  fr: il n’y a pas de feuille {sheet}. Ses feuilles sont {sheets}.
  de: Es gibt kein Blatt {sheet}. Die Blätter heißen {sheets}.
oneSheet:
  en: of its sheets {sheets}, only {sheet} is read.
  cli: of its sheets {sheets}, only {sheet} is read. Choose another with --sheet.
  es: de sus hojas {sheets}, solo se lee {sheet}.
  fr: parmi ses feuilles {sheets}, seule {sheet} est lue.
  de: Von den Blättern {sheets} wird nur {sheet} gelesen.
mostLinesUnusable:
  en: "{count} of its {total} entries cannot be played, so it may be misread. Write one word a line, with any clue after a tab or a dash."
  es: "{count} de sus {total} entradas no se pueden jugar, así que quizá se lee mal. Escribe una palabra por línea, con su pista tras un tabulador o un guion."
  fr: "{count} de ses {total} entrées sont injouables ; la liste est peut-être mal lue. Écrivez un mot par ligne, avec sa définition après une tabulation ou un tiret."
  de: "{count} von {total} Einträgen sind nicht spielbar; vielleicht wird die Liste falsch gelesen. Schreib ein Wort pro Zeile, den Hinweis nach einem Tabulator oder Strich."
listMisread:
  en: it is not saved as Unicode, and line {line} reads as {text}, whose {letter} the list’s language lacks. In a spreadsheet save it as .xlsx or "CSV UTF-8"; in an editor choose the encoding UTF-8. If it reads rightly, choose its language.
  cli: it is not saved as Unicode, and line {line} reads as {text}, whose {letter} the list’s language lacks. In a spreadsheet save it as .xlsx or "CSV UTF-8"; in an editor choose the encoding UTF-8. If it reads rightly, name its --language.
  es: no está guardado en Unicode, y la línea {line} se lee {text}, con {letter}, que el idioma de la lista no tiene. En una hoja de cálculo, guárdalo como .xlsx o «CSV UTF-8»; en un editor, elige la codificación UTF-8. Si se lee bien, elige su idioma.
  fr: ce fichier n’est pas en Unicode, et la ligne {line} se lit {text}, avec {letter}, que la langue de la liste n’a pas. Dans un tableur, enregistrez-le en .xlsx ou en « CSV UTF-8 » ; dans un éditeur, choisissez l’encodage UTF-8. Si la lecture est juste, choisissez sa langue.
  de: Die Datei ist nicht in Unicode gespeichert, und Zeile {line} ergibt {text} mit {letter}, das die Sprache der Liste nicht kennt. Speichere sie als .xlsx oder „CSV UTF-8“ oder wähle im Editor die Codierung UTF-8. Stimmt der Text, wähle seine Sprache.
wordAndClue:
  en: "{word} is taken as a word and {clue} as its clue, and so on down the list."
  cli: "{word} is taken as a word and {clue} as its clue, and so on down the list. To play the others, use --column {column}; to play both, --column all."
  es: "{word} se toma como palabra y {clue} como su pista, y así en toda la lista."
  fr: "{word} est pris pour un mot et {clue} pour sa définition, et ainsi de suite."
  de: "{word} gilt als Wort und {clue} als sein Hinweis, und so weiter."
noWordInRow:
  en: "{text} is left out: it is not in the column of words."
  es: "{text} se descarta: no está en la columna de las palabras."
  fr: "{text} est écarté : il n’est pas dans la colonne des mots."
  de: "{text} wird weggelassen: Es steht nicht in der Spalte der Wörter."
linesArePhrases:
  en: each line, such as {word}, is taken as one phrase. Commas would divide it into words.
  es: cada línea, como {word}, se toma como una sola expresión. Con comas se dividiría en palabras.
  fr: chaque ligne, comme {word}, est prise pour une seule expression. Des virgules la diviseraient en mots.
  de: Jede Zeile, etwa {word}, gilt als ein Ausdruck. Kommas würden sie in Wörter teilen.
readAs:
  en: "{text} is read as {word}."
  es: "{text} se lee como {word}."
  fr: "{text} est lu comme {word}."
  de: "{text} wird als {word} gelesen."
repeated:
  en: "{word} is already on line {line}, whose clue is kept."
  es: "{word} ya está en la línea {line}, cuya pista se conserva."
  fr: "{word} figure déjà à la ligne {line}, dont la définition est gardée."
  de: "{word} steht schon in Zeile {line}; der Hinweis von dort bleibt."
sameTiles:
  en: "{word} is played with the same letters as {other}."
  es: "{word} se juega con las mismas letras que {other}."
  fr: "{word} se joue avec les mêmes lettres que {other}."
  de: "{word} wird mit denselben Buchstaben gespielt wie {other}."
notALetter:
  en: "{word} is left out: it has {letter}, which is not a letter."
  es: "{word} se descarta: lleva {letter}, que no es una letra."
  fr: "{word} est écarté : il contient {letter}, qui n’est pas une lettre."
  de: "{word} wird weggelassen: {letter} ist kein Buchstabe."
oneWord:
  en: 1 word in a {size} word search, {level}
  es: 1 palabra en una sopa de letras de {size}, nivel {level, select, easy {fácil} medium {medio} other {difícil}}
  fr: 1 mot dans une grille de {size}, niveau {level, select, easy {facile} medium {moyen} other {difficile}}
  de: 1 Wort in einem {size}-Suchsel, {level, select, easy {leicht} medium {mittel} other {schwer}}
oneSearch:
  en: "{words} words in a {size} word search, {level}"
  es: "{words, number} palabras en una sopa de letras de {size}, nivel {level, select, easy {fácil} medium {medio} other {difícil}}"
  fr: "{words, number} mots dans une grille de {size}, niveau {level, select, easy {facile} medium {moyen} other {difficile}}"
  de: "{words, number} Wörter in einem {size}-Suchsel, {level, select, easy {leicht} medium {mittel} other {schwer}}"
manySearches:
  en: "{words} words split over {searches} word searches, {level}"
  es: "{words, number} palabras repartidas en {searches} sopas de letras, nivel {level, select, easy {fácil} medium {medio} other {difícil}}"
  fr: "{words, number} mots répartis sur {searches} grilles, niveau {level, select, easy {facile} medium {moyen} other {difficile}}"
  de: "{words, number} Wörter, verteilt auf {searches} Suchsel, {level, select, easy {leicht} medium {mittel} other {schwer}}"
fontLacks:
  en: "{word} cannot be printed: the font lacks the letter {letter}. Change the word or its clue, or play it on screen."
  es: "{word} no se puede imprimir: a la fuente le falta la letra {letter}. Cambia la palabra o su pista, o juega en pantalla."
  fr: "{word} ne peut pas être imprimé : la police n’a pas la lettre {letter}. Changez le mot ou sa définition, ou jouez à l’écran."
  de: "{word} lässt sich nicht drucken: Der Schrift fehlt der Buchstabe {letter}. Ändere das Wort oder den Hinweis, oder spiel am Bildschirm."
wordsTooAlike:
  en: "{word} and the words near it are too alike to be hidden once each. Leave some out."
  es: "{word} y las palabras cercanas se parecen demasiado para esconder cada una una sola vez. Quita algunas."
  fr: "{word} et les mots voisins se ressemblent trop pour être cachés une seule fois chacun. Retirez-en."
  de: "{word} und die Wörter daneben ähneln sich zu sehr, um jedes nur einmal zu verstecken. Lass einige weg."
listTooWide:
  en: it has more than {limit} columns. Write one word a line.
  es: tiene más de {limit} columnas. Escribe una palabra por línea.
  fr: il y a plus de {limit} colonnes. Écrivez un mot par ligne.
  de: Die Datei hat mehr als {limit} Spalten. Schreib ein Wort pro Zeile.
noPupils:
  en: "{file} has no names. Put one pupil on each line, or head a column “Name”."
  es: "{file} no tiene nombres. Pon un alumno en cada línea, o titula una columna «Nombre»."
  fr: "{file} ne contient aucun nom. Mettez un élève par ligne, ou intitulez une colonne « Nom »."
  de: "{file} enthält keine Namen. Schreibe einen Namen in jede Zeile, oder nenne eine Spalte „Name“."
tooManyPupils:
  en: "{file} has more than {limit, number} names. Give one class at a time."
  es: "{file} tiene más de {limit, number} nombres. Usa una clase cada vez."
  fr: "{file} contient plus de {limit, number} noms. Donnez une classe à la fois."
  de: "{file} enthält mehr als {limit, number} Namen. Nimm jeweils eine Klasse."
