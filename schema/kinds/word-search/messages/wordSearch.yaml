label:
  en: Word search
  es: Sopa de letras
  fr: Mots mêlés
  de: Suchsel
easyName:
  en: Across and down
  es: Horizontal y vertical
  fr: Lignes et colonnes
  de: Waagerecht, senkrecht
mediumName:
  en: With diagonals
  es: Con diagonales
  fr: Avec diagonales
  de: Auch diagonal
hardName:
  en: In all directions
  es: En todos los sentidos
  fr: Dans tous les sens
  de: In alle Richtungen
gridsName:
  en: "{count, number} grids"
  es: "{count, number} cuadrículas"
  fr: "{count, number} grilles"
  de: "{count, number} Gitter"
level:
  en: Level
  es: Nivel
  fr: Niveau
  de: Stufe
easy:
  en: Easy
  es: Fácil
  fr: Facile
  de: Leicht
medium:
  en: Medium
  es: Medio
  fr: Moyen
  de: Mittel
hard:
  en: Hard
  es: Difícil
  fr: Difficile
  de: Schwer
showClues:
  en: Show clues in place of words
  es: Mostrar pistas en vez de palabras
  fr: Afficher les définitions au lieu des mots
  de: Hinweise statt Wörter zeigen
showCluesNote:
  en: Players must think of each word. One with no clue is still shown.
  es: Hay que pensar cada palabra. Las que no tienen pista se muestran.
  fr: Il faut deviner chaque mot. Ceux sans définition restent affichés.
  de: Jedes Wort muss erraten werden. Wörter ohne Hinweis bleiben sichtbar.
directions:
  en: "{level, select, easy {Words run across and down.} medium {Words run across, down and diagonally.} other {Words run in every direction, backwards too.}}"
  es: "{level, select, easy {Las palabras van en horizontal y en vertical.} medium {Las palabras van en horizontal, en vertical y en diagonal.} other {Las palabras van en todas las direcciones, también al revés.}}"
  fr: "{level, select, easy {Les mots sont écrits à l’horizontale et à la verticale.} medium {Les mots sont écrits à l’horizontale, à la verticale et en diagonale.} other {Les mots sont écrits dans tous les sens, même à l’envers.}}"
  de: "{level, select, easy {Die Wörter stehen waagerecht und senkrecht.} medium {Die Wörter stehen waagerecht, senkrecht und diagonal.} other {Die Wörter stehen in allen Richtungen, auch rückwärts.}}"
introClues:
  en: Think of the word for each clue. The number says how many letters it has.
  es: Piensa la palabra de cada pista. El número indica cuántas letras tiene.
  fr: Devinez le mot de chaque définition. Le nombre indique ses lettres.
  de: Überlege, welches Wort zu jedem Hinweis passt. Die Zahl nennt seine Buchstaben.
howToMark:
  en: Drag across a word, or tap its first letter and then its last.
  es: Arrastra sobre una palabra, o toca su primera letra y luego la última.
  fr: Glissez sur un mot, ou touchez sa première lettre puis la dernière.
  de: Zieh über ein Wort oder tippe auf den ersten und dann auf den letzten Buchstaben.
helpGoal:
  en: Find every word of the list in the grid, as quickly as you can. Each lies in a straight line, without its spaces.
  es: Encuentra cuanto antes todas las palabras de la lista. Cada una va en línea recta, sin espacios.
  fr: Trouvez au plus vite tous les mots de la liste dans la grille. Chacun est en ligne droite, sans ses espaces.
  de: Finde so schnell wie möglich alle Wörter der Liste im Gitter. Jedes steht in einer geraden Linie, ohne Leerzeichen.
helpKeys:
  en: Or move with the arrow keys, and press <kbd>Space</kbd> on each end. <kbd>Esc</kbd> lets go.
  es: O muévete con las flechas y pulsa <kbd>Espacio</kbd> en cada extremo. <kbd>Esc</kbd> cancela.
  fr: Ou déplacez-vous avec les flèches et appuyez sur <kbd>Espace</kbd> à chaque bout. <kbd>Échap</kbd> annule.
  de: Oder geh mit den Pfeiltasten hin und drück an beiden Enden die <kbd>Leertaste</kbd>. <kbd>Esc</kbd> bricht ab.
helpHints:
  en: A hint marks where a word starts, and a second shows that word. Each adds {seconds, number} seconds.
  es: Una ayuda marca dónde empieza una palabra, y otra más la muestra. Cada una suma {seconds, number} segundos.
  fr: Un indice montre où commence un mot, un second le dévoile. Chacun ajoute {seconds, number} secondes.
  de: Ein Tipp zeigt, wo ein Wort beginnt, ein zweiter verrät es. Jeder kostet {seconds, number} Sekunden.
hint:
  en: Hint
  es: Ayuda
  fr: Indice
  de: Tipp
hints:
  en: Hints
  es: Ayudas
  fr: Indices
  de: Tipps
zoom:
  en: Zoom
  es: Ampliar
  fr: Zoom
  de: Zoom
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
goOn:
  en: Go on searching
  es: Seguir buscando
  fr: Continuer à chercher
  de: Weitersuchen
found:
  en: Found
  es: Halladas
  fr: Trouvés
  de: Gefunden
grid:
  en: Grid
  es: Sopa
  fr: Grille
  de: Gitter
letters:
  en: Letters
  es: Letras
  fr: Lettres
  de: Buchstaben
list:
  en: Words to find
  es: Palabras que buscar
  fr: Mots à trouver
  de: Gesuchte Wörter
isFound:
  en: found
  es: encontrada
  fr: trouvé
  de: gefunden
sayStart:
  en: Start marked. Now choose the last letter.
  es: Inicio marcado. Elige ahora la última letra.
  fr: Début marqué. Choisissez la dernière lettre.
  de: Anfang markiert. Wähle jetzt den letzten Buchstaben.
sayNoWord:
  en: That is no word of the list.
  es: Esa palabra no está en la lista.
  fr: Ce mot n’est pas dans la liste.
  de: Das ist kein Wort der Liste.
sayFound:
  en: "{word}. {left, plural, =0 {That was the last.} other {# to go.}}"
  es: "{word}. {left, plural, =0 {Era la última.} one {Queda #.} other {Quedan #.}}"
  fr: "{word}. {left, plural, =0 {C’était le dernier.} other {Il en reste #.}}"
  de: "{word}. {left, plural, =0 {Das war das letzte.} other {Noch #.}}"
sayNextGrid:
  en: Here is the next grid.
  es: Esta es la siguiente sopa.
  fr: Voici la grille suivante.
  de: Hier ist das nächste Gitter.
sayHint:
  en: "{what}: it starts in row {row}, column {column}."
  es: "{what}: empieza en la fila {row}, columna {column}."
  fr: "{what} : il commence ligne {row}, colonne {column}."
  de: "{what}: Es beginnt in Zeile {row}, Spalte {column}."
allFound:
  en: You found every word!
  es: ¡Has encontrado todas!
  fr: Vous avez trouvé tous les mots !
  de: Du hast alle Wörter gefunden!
finished:
  en: Finished!
  es: ¡Terminado!
  fr: Terminé !
  de: Geschafft!
result:
  en: "{words, plural, one {# word} other {# words}} in {time}{hints, plural, =0 {} one {, with # hint} other {, with # hints}}."
  es: "{words, plural, one {# palabra} other {# palabras}} en {time}{hints, plural, =0 {} one {, con # ayuda} other {, con # ayudas}}."
  fr: "{words, plural, one {# mot} other {# mots}} en {time}{hints, plural, =0 {} one {, avec # indice} other {, avec # indices}}."
  de: "{words, plural, one {# Wort} other {# Wörter}} in {time}{hints, plural, =0 {} one {, mit # Tipp} other {, mit # Tipps}}."
shownToYou:
  en: "Shown by hints: {words}"
  es: "Mostradas con ayuda: {words}"
  fr: "Dévoilés par un indice : {words}"
  de: "Durch Tipps verraten: {words}"
