crosswordNeedsList:
  en: A crossword needs a list of words with their clues.
  es: Un crucigrama necesita una lista de palabras con sus pistas.
  fr: Une grille de mots croisés demande une liste de mots avec leurs définitions.
  de: Ein Kreuzworträtsel braucht eine Liste von Wörtern mit ihren Hinweisen.
noClues:
  en: this list has no clues, and a crossword needs one for each word. Write each line as "word - clue", or put the clues in a second column.
  es: esta lista no tiene pistas, y un crucigrama necesita una por palabra. Escribe cada línea como «palabra - pista», o pon las pistas en una segunda columna.
  fr: "cette liste n’a pas de définitions, et il en faut une par mot. Écrivez chaque ligne ainsi : « mot - définition », ou mettez les définitions dans une deuxième colonne."
  de: Diese Liste hat keine Hinweise, aber jedes Wort braucht einen. Schreibe jede Zeile als „Wort - Hinweis“ oder setze die Hinweise in eine zweite Spalte.
  cli: this list has no clues, and a crossword needs one for each word. Write each line as "word - clue", or name their column with --clues.
crosswordClueMissing:
  en: "{word} has no clue. Give it one, or take it out."
  es: "{word} no tiene pista. Dale una o quítala."
  fr: "{word} n’a pas de définition. Donnez-lui-en une, ou retirez-le."
  de: "{word} hat keinen Hinweis. Ergänze einen oder entferne das Wort."
crosswordClueTooLong:
  en: the clue of {word} has more than {limit} characters. Shorten it.
  es: la pista de {word} tiene más de {limit} caracteres. Acórtala.
  fr: la définition de {word} dépasse {limit} caractères. Raccourcissez-la.
  de: Der Hinweis zu {word} hat mehr als {limit} Zeichen. Kürze ihn.
moreClueFaults:
  en: "{count, plural, one {One more word needs} other {# more words need}} a clue, or a shorter one."
  es: "{count, plural, one {Otra palabra necesita} other {Otras # palabras necesitan}} una pista, o una más corta."
  fr: "{count, plural, one {Un autre mot demande} other {# autres mots demandent}} une définition, ou une plus courte."
  de: "{count, plural, one {Ein weiteres Wort braucht} other {# weitere Wörter brauchen}} einen Hinweis oder einen kürzeren."
clueHoldsAnswer:
  en: the clue of {word} holds its answer.
  es: la pista de {word} contiene su respuesta.
  fr: la définition de {word} contient sa réponse.
  de: Der Hinweis zu {word} enthält die Lösung.
cannotCross:
  en: "{word} cannot cross the other words, so it is left out. Add a word that shares its letters."
  es: "{word} no puede cruzarse con las demás palabras y queda fuera. Añade una palabra que comparta sus letras."
  fr: "{word} ne peut croiser aucun autre mot et reste de côté. Ajoutez un mot qui partage ses lettres."
  de: "{word} kann die anderen Wörter nicht kreuzen und wird ausgelassen. Ergänze ein Wort mit gemeinsamen Buchstaben."
crosswordOfOneWord:
  en: a crossword needs at least two words. Add some more.
  es: un crucigrama necesita al menos dos palabras. Añade algunas más.
  fr: il faut au moins deux mots pour une grille. Ajoutez-en.
  de: Ein Kreuzworträtsel braucht mindestens zwei Wörter. Ergänze weitere.
nothingCrosses:
  en: no two of its words share a letter, so they cannot cross. Add some more.
  es: no hay dos palabras que compartan una letra, así que no pueden cruzarse. Añade algunas más.
  fr: ses mots n’ont aucune lettre en commun et ne peuvent pas se croiser. Ajoutez-en.
  de: Keine zwei Wörter haben einen Buchstaben gemeinsam, also kreuzen sie sich nicht. Ergänze weitere.
notACrossword:
  en: it is not a crossword in the Across Lite or ipuz format.
  es: no es un crucigrama en formato Across Lite ni ipuz.
  fr: ce n’est pas une grille de mots croisés au format Across Lite ou ipuz.
  de: Das ist kein Kreuzworträtsel im Format Across Lite oder ipuz.
crosswordDamaged:
  en: this crossword file is damaged or cut short. Download or save it again.
  es: este archivo de crucigrama está dañado o incompleto. Descárgalo o guárdalo de nuevo.
  fr: ce fichier de mots croisés est abîmé ou incomplet. Téléchargez-le ou enregistrez-le de nouveau.
  de: Diese Rätseldatei ist beschädigt oder unvollständig. Lade oder speichere sie erneut.
crosswordFileTooLarge:
  en: it is larger than 1 MB, too large for a crossword. Save it without pictures.
  es: ocupa más de 1 MB, demasiado para un crucigrama. Guárdalo sin imágenes.
  fr: il dépasse 1 Mo, trop pour une grille. Enregistrez-le sans images.
  de: Die Datei ist größer als 1 MB, zu groß für ein Kreuzworträtsel. Speichere sie ohne Bilder.
crosswordTooWide:
  en: its grid is {columns}×{rows}, and the limit is {limit} squares each way.
  es: su cuadrícula es de {columns}×{rows}, y el límite es de {limit} casillas por lado.
  fr: sa grille fait {columns}×{rows}, et la limite est de {limit} cases de côté.
  de: Das Gitter misst {columns}×{rows}, erlaubt sind {limit} Felder je Seite.
crosswordTooLarge:
  en: it is too large. A crossword holds at most {limit} words, 1,000 circles and 40,000 characters of clues.
  es: es demasiado grande. Un crucigrama admite como máximo {limit} palabras, 1000 círculos y 40 000 caracteres de pistas.
  fr: elle est trop grande. Une grille contient au plus {limit} mots, 1 000 cercles et 40 000 caractères de définitions.
  de: Das Rätsel ist zu groß. Erlaubt sind höchstens {limit} Wörter, 1000 Kreise und 40 000 Zeichen an Hinweisen.
crosswordLocked:
  en: its solution is locked (scrambled). Unlock it in a crossword program with the publisher’s key, and save it again.
  es: su solución está bloqueada (cifrada). Desbloquéala en un programa de crucigramas con la clave del editor y guárdalo de nuevo.
  fr: sa solution est verrouillée (brouillée). Déverrouillez-la dans un logiciel de mots croisés avec la clé de l’éditeur, puis enregistrez-la.
  de: Die Lösung ist gesperrt (verschlüsselt). Entsperre sie in einem Rätselprogramm mit dem Schlüssel des Verlags und speichere sie erneut.
crosswordNoSolution:
  en: it has no solution, or not for every square, so answers could not be checked. Get a copy that has one.
  es: no trae la solución, o no de todas las casillas, así que no se podrían comprobar las respuestas. Consigue una copia que la tenga.
  fr: sa solution manque, en tout ou en partie, et les réponses ne pourraient pas être vérifiées. Procurez-vous une copie qui la contient.
  de: Die Lösung fehlt ganz oder teilweise, daher ließen sich Antworten nicht prüfen. Besorge eine Fassung mit Lösung.
crosswordDiagramless:
  en: it is a diagramless crossword, whose grid the solver must work out, and those cannot be played here. Save it as an ordinary one.
  es: es un crucigrama sin diagrama, cuya cuadrícula hay que deducir, y aquí no se pueden jugar. Guárdalo como uno normal.
  fr: c’est une grille muette, dont il faut trouver les cases noires, et elle ne se joue pas ici. Enregistrez-la comme une grille ordinaire.
  de: Das ist ein Rätsel ohne vorgegebenes Gitter, und solche lassen sich hier nicht spielen. Speichere es als gewöhnliches Rätsel.
crosswordBarred:
  en: it is a variety puzzle with bars between its squares. Only grids with black squares can be played here.
  es: es una variante con barras entre las casillas. Aquí solo se juegan cuadrículas con casillas negras.
  fr: c’est une variante avec des barres entre les cases. Seules les grilles à cases noires se jouent ici.
  de: Das ist eine Variante mit Trennbalken zwischen den Feldern. Hier lassen sich nur Gitter mit schwarzen Feldern spielen.
crosswordArrows:
  en: it is an arrowword, with its clues inside the grid. Only numbered crosswords can be played here.
  es: es un autodefinido, con las pistas dentro de la cuadrícula. Aquí solo se juegan crucigramas numerados.
  fr: ce sont des mots fléchés, avec les définitions dans la grille. Seuls les mots croisés numérotés se jouent ici.
  de: Das ist ein Schwedenrätsel mit den Hinweisen im Gitter. Hier lassen sich nur nummerierte Kreuzworträtsel spielen.
crosswordGivenLetters:
  en: it is a variety puzzle with letters already in its grid. Only an empty grid can be played here.
  es: es una variante con letras ya puestas en la cuadrícula. Aquí solo se juega con la cuadrícula vacía.
  fr: c’est une variante dont la grille contient déjà des lettres. Seule une grille vide se joue ici.
  de: Das ist eine Variante mit vorgegebenen Buchstaben. Hier lässt sich nur ein leeres Gitter spielen.
crosswordDirection:
  en: it is a variety puzzle, with clues under {heading}. Only words that run across and down can be played here.
  es: es una variante, con pistas bajo {heading}. Aquí solo se juegan palabras horizontales y verticales.
  fr: c’est une variante, avec des définitions sous {heading}. Seuls les mots horizontaux et verticaux se jouent ici.
  de: Das ist eine Variante mit Hinweisen unter {heading}. Hier lassen sich nur waagerechte und senkrechte Wörter spielen.
crosswordUnclued:
  en: it is a variety puzzle, whose clues do not match the words of its grid. Each run of squares needs the usual number and one clue.
  es: es una variante cuyas pistas no corresponden a las palabras de la cuadrícula. Cada serie de casillas necesita su número habitual y una pista.
  fr: c’est une variante dont les définitions ne correspondent pas aux mots de la grille. Chaque suite de cases demande son numéro habituel et une définition.
  de: Das ist eine Variante, deren Hinweise nicht zu den Wörtern im Gitter passen. Jede Felderreihe braucht die übliche Nummer und einen Hinweis.
crosswordClueCount:
  en: it has {clues} clues for {words} words, so it is damaged or a variety puzzle.
  es: tiene {clues} pistas para {words} palabras, así que está dañado o es una variante.
  fr: "elle a {clues} définitions pour {words} mots : elle est abîmée, ou c’est une variante."
  de: Es gibt {clues} Hinweise für {words} Wörter, also ist die Datei beschädigt oder eine Variante.
importedClueMissing:
  en: "{number} {direction, select, across {across} other {down}} has no clue. Each word needs one."
  es: "{number} {direction, select, across {horizontal} other {vertical}} no tiene pista. Cada palabra necesita una."
  fr: "{number} {direction, select, across {horizontal} other {vertical}} n’a pas de définition. Chaque mot en demande une."
  de: "{number} {direction, select, across {waagerecht} other {senkrecht}} hat keinen Hinweis. Jedes Wort braucht einen."
importedClueEmpty:
  en: the clue of {number} {direction, select, across {across} other {down}} is empty, and is shown as a dash.
  es: la pista de {number} {direction, select, across {horizontal} other {vertical}} está vacía y se muestra como una raya.
  fr: la définition de {number} {direction, select, across {horizontal} other {vertical}} est vide et s’affiche comme un tiret.
  de: Der Hinweis zu {number} {direction, select, across {waagerecht} other {senkrecht}} ist leer und erscheint als Strich.
importedClueTooLong:
  en: the clue of {number} {direction, select, across {across} other {down}} has more than {limit} characters. Shorten it.
  es: la pista de {number} {direction, select, across {horizontal} other {vertical}} tiene más de {limit} caracteres. Acórtala.
  fr: la définition de {number} {direction, select, across {horizontal} other {vertical}} dépasse {limit} caractères. Raccourcissez-la.
  de: Der Hinweis zu {number} {direction, select, across {waagerecht} other {senkrecht}} hat mehr als {limit} Zeichen. Kürze ihn.
importedSquareUnusable:
  en: "{number} {direction, select, across {across} other {down}} has a square that cannot be typed. A square holds 1 to {limit} letters, digits or signs."
  es: "{number} {direction, select, across {horizontal} other {vertical}} tiene una casilla que no se puede escribir. Una casilla admite de 1 a {limit} letras, cifras o signos."
  fr: "{number} {direction, select, across {horizontal} other {vertical}} a une case impossible à saisir. Une case contient de 1 à {limit} lettres, chiffres ou signes."
  de: "{number} {direction, select, across {waagerecht} other {senkrecht}} hat ein Feld, das sich nicht tippen lässt. Ein Feld fasst 1 bis {limit} Buchstaben, Ziffern oder Zeichen."
importedTextCut:
  en: its "{key}" is cut to {limit} characters.
  es: su «{key}» se recorta a {limit} caracteres.
  fr: son champ « {key} » est coupé à {limit} caractères.
  de: Das Feld „{key}“ wird auf {limit} Zeichen gekürzt.
shadesAsCircles:
  en: its shaded squares are shown with circles.
  es: sus casillas sombreadas se muestran con círculos.
  fr: ses cases grisées sont montrées avec des cercles.
  de: Schattierte Felder erscheinen mit Kreisen.
optionForLists:
  en: it keeps its own grid and clues, so "{option}" does nothing.
  es: conserva su cuadrícula y sus pistas, así que «{option}» no hace nada.
  fr: elle garde sa grille et ses définitions, donc « {option} » est sans effet.
  de: Gitter und Hinweise bleiben, wie sie sind, daher bewirkt „{option}“ nichts.
  cli: it keeps its own grid and clues, so --{option} does nothing.
printedCrossword:
  en: A crossword of {words, plural, one {# word} other {# words}}, {size} squares of {millimetres, number} mm.
  es: Un crucigrama de {words, plural, one {# palabra} other {# palabras}}, {size} casillas de {millimetres, number} mm.
  fr: Une grille de {words, plural, one {# mot} other {# mots}}, {size} cases de {millimetres, number} mm.
  de: Ein Kreuzworträtsel mit {words, plural, one {# Wort} other {# Wörtern}}, {size} Felder zu {millimetres, number} mm.
smallSquares:
  en: At {millimetres, number} mm the squares are hard to write in. Choose larger paper, or fewer words.
  es: Con {millimetres, number} mm cuesta escribir en las casillas. Elige un papel mayor o menos palabras.
  fr: À {millimetres, number} mm, il est difficile d’écrire dans les cases. Choisissez un papier plus grand, ou moins de mots.
  de: In Felder von {millimetres, number} mm lässt sich schlecht schreiben. Wähle größeres Papier oder weniger Wörter.
