foundEvery:
  en: You found every word!
  es: ¡Has encontrado todas las palabras!
  fr: Vous avez trouvé tous les mots !
  de: Du hast alle Wörter gefunden!
clockStopped:
  en: The clock is stopped. Play on for more points, or finish here.
  es: El reloj está parado. Sigue jugando para sumar más puntos o termina aquí.
  fr: Le chrono est arrêté. Continuez pour marquer plus de points, ou arrêtez-vous là.
  de: Die Uhr steht. Spiel weiter für mehr Punkte oder hör hier auf.
keepPlaying:
  en: Keep playing
  es: Seguir jugando
  fr: Continuer à jouer
  de: Weiterspielen
end:
  en: End with this score
  es: Terminar con estos puntos
  fr: Terminer sur ce score
  de: Mit diesem Ergebnis beenden
doubled:
  en: Search Word ×2
  es: Palabra estrella ×2
  fr: Mot vedette ×2
  de: Top-Wort ×2
foundIt:
  en: Found it!
  es: ¡Encontrada!
  fr: Trouvé !
  de: Gefunden!
levelBanner:
  en: Level {level}
  es: Nivel {level}
  fr: Niveau {level}
  de: Level {level}
clockRuns:
  en: The clock is running
  es: El reloj está en marcha
  fr: Le chrono tourne
  de: Die Uhr läuft
clockSpeedsUp:
  en: The clock speeds up
  es: El reloj acelera
  fr: Le chrono accélère
  de: Die Uhr wird schneller
newLetters:
  en: New letters
  es: Otras letras
  fr: Autres lettres
  de: Neu mischen
lettersAreNew:
  en: New letters
  es: Letras nuevas
  fr: Nouvelles lettres
  de: Neue Buchstaben
noWordsLeft:
  en: No words were left
  es: No quedaban palabras
  fr: Il ne restait plus de mots
  de: Es gab keine Wörter mehr
toFind:
  en: To find
  es: Faltan
  fr: À trouver
  de: Noch offen
score:
  en: Score
  es: Puntos
  fr: Score
  de: Punkte
tenSeconds:
  en: Ten seconds left.
  es: Quedan diez segundos.
  fr: Plus que dix secondes.
  de: Noch zehn Sekunden.
playWord:
  en: "Play {word}: a word, {points, plural, one {# point} other {# points}}"
  es: "Jugar {word}: es una palabra, {points, plural, one {# punto} other {# puntos}}"
  fr: "Jouer {word} : c’est un mot, {points, plural, one {# point} other {# points}}"
  de: "{word} spielen: ein Wort, {points, plural, one {# Punkt} other {# Punkte}}"
clearWord:
  en: "{verdict, select, beginning {Clear {word}: begins a word} none {Clear {word}: begins no word} other {Clear {word}: not on the board}}"
  es: "{verdict, select, beginning {Borrar {word}: es el principio de una palabra} none {Borrar {word}: ninguna palabra empieza así} other {Borrar {word}: no está en el tablero}}"
  fr: "{verdict, select, beginning {Effacer {word} : c’est le début d’un mot} none {Effacer {word} : aucun mot ne commence ainsi} other {Effacer {word} : absent de la grille}}"
  de: "{verdict, select, beginning {{word} löschen: der Anfang eines Wortes} none {{word} löschen: So beginnt kein Wort} other {{word} löschen: nicht auf dem Brett}}"
prompt:
  en: Drag, tap or type a word
  es: Arrastra, toca o escribe
  fr: Glissez, touchez ou tapez
  de: Ziehen, tippen oder schreiben
result:
  en: <strong>{points, plural, one {# point} other {# points}}</strong> from {words, plural, one {# word} other {# words}}.
  es: <strong>{points, plural, one {# punto} other {# puntos}}</strong> con {words, plural, one {# palabra} other {# palabras}}.
  fr: <strong>{points, plural, one {# point} other {# points}}</strong> en {words, plural, one {# mot} other {# mots}}.
  de: <strong>{points, plural, one {# Punkt} other {# Punkte}}</strong> mit {words, plural, one {# Wort} other {# Wörtern}}.
resultAtLevel:
  en: <strong>{points, plural, one {# point} other {# points}}</strong> from {words, plural, one {# word} other {# words}}, at level {level}.
  es: <strong>{points, plural, one {# punto} other {# puntos}}</strong> con {words, plural, one {# palabra} other {# palabras}}, en el nivel {level}.
  fr: <strong>{points, plural, one {# point} other {# points}}</strong> en {words, plural, one {# mot} other {# mots}}, au niveau {level}.
  de: <strong>{points, plural, one {# Punkt} other {# Punkte}}</strong> mit {words, plural, one {# Wort} other {# Wörtern}}, auf Level {level}.
foundOfList:
  en: You found {found} of this puzzle’s {words, plural, one {# word} other {# words}}.
  es: "Has encontrado {found} de {words, plural, one {# palabra} other {las # palabras}} de este puzle."
  fr: "Mots de la liste trouvés : {found} sur {words, number}."
  de: Du hast {found} von {words, plural, one {# Wort} other {# Wörtern}} der Liste gefunden.
bestPlayed:
  en: Best played
  es: Tus mejores
  fr: Meilleurs mots
  de: Beste Treffer
bestMissed:
  en: Best missed
  es: Se te escaparon
  fr: Mots manqués
  de: Verpasste Wörter
searchWord:
  en: Search Word
  es: Palabra estrella
  fr: Mot vedette
  de: Top-Wort
showsAt:
  en: shows at {points} points
  es: sale a los {points} puntos
  fr: visible à {points} points
  de: ab {points} Punkten
find:
  en: Find
  es: Busca
  fr: Trouvez
  de: Finde
tile:
  en: "{letter}, {points, plural, one {# point} other {# points}}, column {column}, row {row}"
  es: "{letter}, {points, plural, one {# punto} other {# puntos}}, columna {column}, fila {row}"
  fr: "{letter}, {points, plural, one {# point} other {# points}}, colonne {column}, ligne {row}"
  de: "{letter}, {points, plural, one {# Punkt} other {# Punkte}}, Spalte {column}, Zeile {row}"
hiddenTile:
  en: Hidden, column {column}, row {row}
  es: Oculta, columna {column}, fila {row}
  fr: Cachée, colonne {column}, ligne {row}
  de: Verdeckt, Spalte {column}, Zeile {row}
letters:
  en: Letters
  es: Letras
  fr: Lettres
  de: Buchstaben
keys:
  en: Type a word and press Enter, or move with the arrows and choose tiles with Space. Question mark reads the score, the clock and the Search Word. Escape clears or pauses.
  es: Escribe una palabra y pulsa Intro, o muévete con las flechas y elige fichas con Espacio. El signo de interrogación lee los puntos, el reloj y la palabra estrella. Escape borra o pone en pausa.
  fr: Tapez un mot puis Entrée, ou déplacez-vous avec les flèches et choisissez les tuiles avec Espace. Le point d’interrogation lit le score, le chrono et le mot vedette. Échap efface ou met en pause.
  de: Schreib ein Wort und drück Enter, oder beweg dich mit den Pfeiltasten und wähle Steine mit der Leertaste. Das Fragezeichen liest Punkte, Uhr und Top-Wort vor. Escape löscht oder pausiert.
paused:
  en: Paused
  es: En pausa
  fr: En pause
  de: Pausiert
level:
  en: Level
  es: Nivel
  fr: Niveau
  de: Level
clockStartsAt:
  en: Clock starts at
  es: Reloj a los
  fr: Chrono dès
  de: Uhrstart bei
nextLevelAt:
  en: Next level at
  es: Subes a los
  fr: Niv. suivant à
  de: Aufstieg bei
found:
  en: Found
  es: Encontradas
  fr: Trouvés
  de: Gefunden
words:
  en: Words
  es: Palabras
  fr: Mots
  de: Wörter
resume:
  en: Resume
  es: Seguir
  fr: Reprendre
  de: Weiter
pause:
  en: Pause
  es: Pausa
  fr: Pause
  de: Pause
playAgain:
  en: Play again
  es: Jugar otra vez
  fr: Rejouer
  de: Noch einmal
everyWordFound:
  en: Every word found!
  es: ¡Todas encontradas!
  fr: Tous les mots sont trouvés !
  de: Alle Wörter gefunden!
timeIsUp:
  en: Time’s up!
  es: ¡Se acabó el tiempo!
  fr: Temps écoulé !
  de: Die Zeit ist um!
gameOver:
  en: Game over
  es: Fin de la partida
  fr: Partie terminée
  de: Spiel vorbei
introJoin:
  en: "Join touching letters into words: drag, tap or type."
  es: "Une letras vecinas para formar palabras: arrastra, toca o escribe."
  fr: "Reliez des lettres voisines pour former des mots : glissez, touchez ou tapez."
  de: "Verbinde benachbarte Buchstaben zu Wörtern: ziehen, tippen oder schreiben."
introUntimed:
  en: There is no clock. The game ends when you have found every word of the list.
  es: No hay reloj. La partida termina cuando encuentres todas las palabras de la lista.
  fr: Il n’y a pas de chrono. La partie se termine quand vous avez trouvé tous les mots de la liste.
  de: Es gibt keine Uhr. Das Spiel endet, wenn du alle Wörter der Liste gefunden hast.
introLonger:
  en: Longer words score far more, and every point adds a second.
  es: Las palabras largas valen mucho más, y cada punto suma un segundo.
  fr: Les mots longs rapportent bien plus, et chaque point ajoute une seconde.
  de: Lange Wörter bringen viel mehr, und jeder Punkt gibt eine Sekunde dazu.
introClock:
  en: Take your time at first. The clock starts at 30 points.
  es: Al principio no hay prisa. El reloj arranca a los 30 puntos.
  fr: Prenez votre temps au début. Le chrono démarre à 30 points.
  de: Lass dir am Anfang Zeit. Die Uhr startet erst bei 30 Punkten.
introListOnly:
  en: Only the words of this puzzle’s list count.
  es: Solo valen las palabras de la lista de este puzle.
  fr: Seuls les mots de la liste comptent.
  de: Es zählen nur die Wörter aus der Liste dieses Puzzles.
introOwnWords:
  en: This puzzle has its own words, and one is always on the board.
  es: Este puzle tiene sus propias palabras, y siempre hay una en el tablero.
  fr: Ce puzzle a ses propres mots, et il y en a toujours un dans la grille.
  de: Dieses Puzzle hat eigene Wörter, und eines davon liegt immer auf dem Brett.
introSameLetters:
  en: Everyone starts with the same letters.
  es: Todos empiezan con las mismas letras.
  fr: Tout le monde commence avec les mêmes lettres.
  de: Alle beginnen mit denselben Buchstaben.
notOnBoard:
  en: Not on the board
  es: No está en el tablero
  fr: Absent de la grille
  de: Nicht auf dem Brett
tooShort:
  en: Too short
  es: Demasiado corta
  fr: Trop court
  de: Zu kurz
notInList:
  en: Not in the word list
  es: No está en la lista
  fr: Absent de la liste
  de: Nicht in der Wortliste
sayScore:
  en: Score {score}.
  es: "Puntos: {score}."
  fr: "Score : {score}."
  de: Punktestand {score}.
sayScoreAndClock:
  en: Score {score}, {seconds, plural, one {# second} other {# seconds}} on the clock.
  es: "Puntos: {score}. {seconds, plural, one {Queda # segundo} other {Quedan # segundos}}."
  fr: "Score : {score}. Il reste {seconds, plural, one {# seconde} other {# secondes}}."
  de: Punktestand {score}, noch {seconds, plural, one {# Sekunde} other {# Sekunden}}.
saySearchWord:
  en: "Search Word: {word}, {letters}."
  es: "Palabra estrella: {word}, {letters}."
  fr: "Mot vedette : {word}, {letters}."
  de: "Top-Wort: {word}, {letters}."
sayFind:
  en: "Find: {word}."
  es: "Busca: {word}."
  fr: "Trouvez : {word}."
  de: "Finde: {word}."
sayWord:
  en: "{letters}: a word, {points, plural, one {# point} other {# points}}."
  es: "{letters}: es una palabra, {points, plural, one {# punto} other {# puntos}}."
  fr: "{letters} : c’est un mot, {points, plural, one {# point} other {# points}}."
  de: "{letters}: ein Wort, {points, plural, one {# Punkt} other {# Punkte}}."
sayNoWord:
  en: "{verdict, select, beginning {{letters}: begins a word.} none {{letters}: begins no word.} other {{letters}: not on the board.}}"
  es: "{verdict, select, beginning {{letters}: es el principio de una palabra.} none {{letters}: ninguna palabra empieza así.} other {{letters}: no está en el tablero.}}"
  fr: "{verdict, select, beginning {{letters} : c’est le début d’un mot.} none {{letters} : aucun mot ne commence ainsi.} other {{letters} : absent de la grille.}}"
  de: "{verdict, select, beginning {{letters}: der Anfang eines Wortes.} none {{letters}: So beginnt kein Wort.} other {{letters}: nicht auf dem Brett.}}"
sayTouching:
  en: Touching {letters}.
  es: "Letras vecinas: {letters}."
  fr: "Lettres voisines : {letters}."
  de: "Daneben: {letters}."
sayPlayed:
  en: "{word}, {points, plural, one {# point} other {# points}}."
  es: "{word}, {points, plural, one {# punto} other {# puntos}}."
  fr: "{word}, {points, plural, one {# point} other {# points}}."
  de: "{word}, {points, plural, one {# Punkt} other {# Punkte}}."
sayWasSearchWord:
  en: That was the Search Word.
  es: Era la palabra estrella.
  fr: C’était le mot vedette.
  de: Das war das Top-Wort.
sayLevel:
  en: Level {level}.
  es: Nivel {level}.
  fr: Niveau {level}.
  de: Level {level}.
sayNewLetters:
  en: New letters.
  es: Letras nuevas.
  fr: Nouvelles lettres.
  de: Neue Buchstaben.
lettersName:
  en: "{size} letters"
  es: "{size} letras"
  fr: "{size} lettres"
  de: "{size} Buchstaben"
untimedName:
  en: Untimed
  es: Sin reloj
  fr: Sans chrono
  de: Ohne Uhr
timedName:
  en: Against the clock
  es: Contrarreloj
  fr: Contre la montre
  de: Gegen die Uhr
