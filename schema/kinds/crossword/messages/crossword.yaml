name:
  en: Crossword
  es: Crucigrama
  fr: Mots croisés
  de: Kreuzworträtsel
across:
  en: Across
  es: Horizontales
  fr: Horizontalement
  de: Waagerecht
down:
  en: Down
  es: Verticales
  fr: Verticalement
  de: Senkrecht
cluesName:
  en: "{count, plural, one {# clue} other {# clues}}"
  es: "{count, plural, one {# pista} other {# pistas}}"
  fr: "{count, plural, one {# définition} other {# définitions}}"
  de: "{count, plural, one {# Hinweis} other {# Hinweise}}"
unaidedName:
  en: Without help
  es: Sin ayuda
  fr: Sans aide
  de: Ohne Hilfe
withBank:
  en: With a word bank
  es: Con banco de palabras
  fr: Avec la liste des mots
  de: Mit Wortspeicher
intro:
  en: Choose a square, read its clue and type the answer. Choose it again to turn from across to down.
  es: Elige una casilla, lee su pista y escribe la respuesta. Elígela otra vez para pasar de horizontal a vertical.
  fr: Choisissez une case, lisez sa définition et tapez la réponse. Choisissez-la encore pour changer de sens.
  de: Wähle ein Feld, lies den Hinweis und tippe die Antwort. Wähle es erneut, um die Richtung zu wechseln.
introRebus:
  en: Some squares hold several letters. The first of them is enough.
  es: Algunas casillas llevan varias letras. Basta con la primera.
  fr: Certaines cases contiennent plusieurs lettres. La première suffit.
  de: Manche Felder enthalten mehrere Buchstaben. Der erste genügt.
grid:
  en: Crossword grid. Tab goes to the next clue, Space turns, and Escape leaves the grid.
  es: Cuadrícula. Tab va a la pista siguiente, Espacio cambia de dirección y Escape sale de la cuadrícula.
  fr: Grille. Tab passe à la définition suivante, Espace change de sens et Échap quitte la grille.
  de: Gitter. Tab springt zum nächsten Hinweis, die Leertaste wechselt die Richtung, Escape verlässt das Gitter.
word:
  en: "{number} {direction, select, across {across} other {down}}"
  es: "{number} {direction, select, across {horizontal} other {vertical}}"
  fr: "{number} {direction, select, across {horizontal} other {vertical}}"
  de: "{number} {direction, select, across {waagerecht} other {senkrecht}}"
square:
  en: "{word}, letter {place} of {count}"
  es: "{word}, letra {place} de {count}"
  fr: "{word}, lettre {place} sur {count}"
  de: "{word}, Buchstabe {place} von {count}"
circled:
  en: circled
  es: con círculo
  fr: entourée
  de: eingekreist
revealed:
  en: revealed
  es: revelada
  fr: révélée
  de: aufgedeckt
blank:
  en: blank
  es: vacía
  fr: vide
  de: leer
soFar:
  en: "{count, plural, one {# letter} other {# letters}}: {letters}"
  es: "{count, plural, one {# letra} other {# letras}}: {letters}"
  fr: "{count, plural, one {# lettre} other {# lettres}} : {letters}"
  de: "{count, plural, one {# Buchstabe} other {# Buchstaben}}: {letters}"
previous:
  en: Previous clue
  es: Pista anterior
  fr: Définition précédente
  de: Vorheriger Hinweis
next:
  en: Next clue
  es: Pista siguiente
  fr: Définition suivante
  de: Nächster Hinweis
clues:
  en: Clues
  es: Pistas
  fr: Définitions
  de: Hinweise
keyboard:
  en: Letters
  es: Letras
  fr: Lettres
  de: Buchstaben
erase:
  en: Erase
  es: Borrar
  fr: Effacer
  de: Löschen
filled:
  en: Filled
  es: Rellenas
  fr: Remplis
  de: Gefüllt
check:
  en: Check
  es: Comprobar
  fr: Vérifier
  de: Prüfen
reveal:
  en: Reveal
  es: Revelar
  fr: Révéler
  de: Aufdecken
thisLetter:
  en: This letter
  es: Esta letra
  fr: Cette lettre
  de: Diesen Buchstaben
thisWord:
  en: This word
  es: Esta palabra
  fr: Ce mot
  de: Dieses Wort
wholeGrid:
  en: The whole grid
  es: Toda la cuadrícula
  fr: Toute la grille
  de: Das ganze Gitter
helpUnranks:
  en: A game with checks or reveals stays off the leaderboard.
  es: Una partida con comprobaciones o letras reveladas no entra en la clasificación.
  fr: Une partie avec des lettres vérifiées ou révélées n’entre pas au classement.
  de: Wer prüft oder aufdeckt, kommt nicht in die Bestenliste.
checked:
  en: "{count, plural, =0 {No mistakes there.} one {One letter is wrong, and is struck through.} other {# letters are wrong, and are struck through.}}"
  es: "{count, plural, =0 {Ahí no hay errores.} one {Hay una letra mal, que aparece tachada.} other {Hay # letras mal, que aparecen tachadas.}}"
  fr: "{count, plural, =0 {Aucune erreur ici.} one {Une lettre est fausse : elle est barrée.} other {# lettres sont fausses : elles sont barrées.}}"
  de: "{count, plural, =0 {Hier ist kein Fehler.} one {Ein Buchstabe ist falsch und durchgestrichen.} other {# Buchstaben sind falsch und durchgestrichen.}}"
nothingToCheck:
  en: Write something there first.
  es: Escribe algo ahí primero.
  fr: Écrivez-y d’abord quelque chose.
  de: Trage dort zuerst etwas ein.
notQuite:
  en: The grid is full, but something is wrong.
  es: La cuadrícula está llena, pero hay algún error.
  fr: La grille est pleine, mais il reste une erreur.
  de: Das Gitter ist voll, aber etwas stimmt nicht.
rebus:
  en: Rebus
  es: Varias
  fr: Rébus
  de: Rebus
rebusHint:
  en: Several letters in one square (Insert)
  es: Varias letras en una casilla (Insert)
  fr: Plusieurs lettres dans une case (Inser)
  de: Mehrere Buchstaben in einem Feld (Einfg)
pause:
  en: Pause
  es: Pausa
  fr: Pause
  de: Pause
resume:
  en: Resume
  es: Seguir
  fr: Reprendre
  de: Weiter
paused:
  en: Paused
  es: En pausa
  fr: En pause
  de: Pausiert
solved:
  en: Solved!
  es: ¡Resuelto!
  fr: Grille résolue !
  de: Gelöst!
allRevealed:
  en: The solution
  es: La solución
  fr: La solution
  de: Die Lösung
solvedIn:
  en: You finished in {time}.
  es: Has terminado en {time}.
  fr: Vous avez fini en {time}.
  de: Du hast {time} gebraucht.
foundOwn:
  en: You found {found} of {count, plural, one {# word} other {# words}} yourself.
  es: Has encontrado por tu cuenta {found} de {count, plural, one {# palabra} other {# palabras}}.
  fr: Vous avez trouvé vous-même {found} sur {count, plural, one {# mot} other {# mots}}.
  de: Du hast {found} von {count, plural, one {# Wort} other {# Wörtern}} selbst gefunden.
helpKeys:
  en: <kbd>Tab</kbd> goes to the next clue, and <kbd>Enter</kbd> to the next with a gap. The arrow keys move, <kbd>Space</kbd> turns, and <kbd>Esc</kbd> leaves the grid.
  es: <kbd>Tab</kbd> va a la pista siguiente, e <kbd>Intro</kbd> a la siguiente con un hueco. Las flechas mueven, <kbd>Espacio</kbd> cambia de dirección y <kbd>Esc</kbd> sale de la cuadrícula.
  fr: <kbd>Tab</kbd> passe à la définition suivante, et <kbd>Entrée</kbd> au prochain mot incomplet. Les flèches déplacent, <kbd>Espace</kbd> change de sens et <kbd>Échap</kbd> quitte la grille.
  de: <kbd>Tab</kbd> springt zum nächsten Hinweis, <kbd>Enter</kbd> zum nächsten mit einer Lücke. Die Pfeiltasten bewegen, die <kbd>Leertaste</kbd> wechselt die Richtung, <kbd>Esc</kbd> verlässt das Gitter.
helpPhrases:
  en: Leave out spaces and hyphens. After a clue, (4,5) means two words of four and five letters.
  es: No escribas espacios ni guiones. Tras una pista, (4,5) indica dos palabras de cuatro y cinco letras.
  fr: Omettez les espaces et les traits d’union. Après une définition, (4,5) annonce deux mots de quatre et cinq lettres.
  de: Lass Leerzeichen und Bindestriche weg. (4,5) hinter einem Hinweis steht für zwei Wörter mit vier und fünf Buchstaben.
helpRanking:
  en: The fastest time leads the leaderboard. Check and Reveal help with a letter, a word or the whole grid.
  es: El tiempo más rápido encabeza la clasificación. Comprobar y Revelar ayudan con una letra, una palabra o toda la cuadrícula.
  fr: Le meilleur temps mène le classement. Vérifier et Révéler aident pour une lettre, un mot ou toute la grille.
  de: Die schnellste Zeit führt die Bestenliste an. Prüfen und Aufdecken helfen bei einem Buchstaben, einem Wort oder dem ganzen Gitter.
anotherLayout:
  en: Another layout
  es: Otra disposición
  fr: Autre disposition
  de: Andere Anordnung
layout:
  en: "The layout: {words, plural, one {# word} other {# words}} in {size} squares"
  es: "La disposición: {words, plural, one {# palabra} other {# palabras}} en {size} casillas"
  fr: "La disposition : {words, plural, one {# mot} other {# mots}} sur {size} cases"
  de: "Die Anordnung: {words, plural, one {# Wort} other {# Wörter}} in {size} Feldern"
keepsGrid:
  en: This crossword keeps its own grid. To change it, import another file.
  es: Este crucigrama conserva su cuadrícula. Para cambiarla, importa otro archivo.
  fr: Cette grille reste telle quelle. Pour la changer, importez un autre fichier.
  de: Dieses Rätsel behält sein Gitter. Importiere eine andere Datei, um es zu ändern.
importNote:
  en: A crossword from another program can be chosen too, as a .puz or .ipuz file.
  es: También puedes elegir un crucigrama de otro programa, como archivo .puz o .ipuz.
  fr: Vous pouvez aussi choisir une grille d’un autre logiciel, en fichier .puz ou .ipuz.
  de: Du kannst auch ein Rätsel aus einem anderen Programm wählen, als .puz- oder .ipuz-Datei.
