goal:
  en: Join touching tiles into words of three letters or more, using no tile twice. A wrong word costs nothing, and neither do <strong>New letters</strong>.
  es: Une fichas vecinas para formar palabras de tres letras o más, sin repetir ninguna ficha. Equivocarse no cuesta nada, y pedir <strong>Otras letras</strong> tampoco.
  fr: Reliez des tuiles voisines pour former des mots d’au moins trois lettres, sans utiliser deux fois la même tuile. Un mot faux ne coûte rien, et <strong>Autres lettres</strong> non plus.
  de: Verbinde benachbarte Steine zu Wörtern mit mindestens drei Buchstaben, ohne einen Stein zweimal zu benutzen. Ein falsches Wort kostet nichts, <strong>Neu mischen</strong> auch nicht.
drag:
  en: <strong>Drag</strong> across the tiles and let go. Move back to undo a letter.
  es: <strong>Arrastra</strong> por las fichas y suelta. Retrocede para quitar una letra.
  fr: <strong>Glissez</strong> sur les tuiles, puis relâchez. Revenez en arrière pour retirer une lettre.
  de: <strong>Zieh</strong> über die Steine und lass los. Geh zurück, um einen Buchstaben wegzunehmen.
tap:
  en: <strong>Tap</strong> each tile, then the last one again.
  es: <strong>Toca</strong> cada ficha y, al final, otra vez la última.
  fr: <strong>Touchez</strong> chaque tuile, puis à nouveau la dernière.
  de: <strong>Tippe</strong> jeden Stein an und den letzten dann noch einmal.
type:
  en: <strong>Type</strong> the word and press <kbd>Enter</kbd>. Or move with the arrow keys and choose with <kbd>Space</kbd>. <kbd>Esc</kbd> clears the word, then pauses. With a screen reader, <kbd>?</kbd> reads the score, the clock and the Search Word.
  es: <strong>Escribe</strong> la palabra y pulsa <kbd>Intro</kbd>. O muévete con las flechas y elige con <kbd>Espacio</kbd>. <kbd>Esc</kbd> borra la palabra y, si no hay, pone en pausa. Con un lector de pantalla, <kbd>?</kbd> lee los puntos, el reloj y la palabra estrella.
  fr: <strong>Tapez</strong> le mot, puis <kbd>Entrée</kbd>. Ou déplacez-vous avec les flèches et choisissez avec <kbd>Espace</kbd>. <kbd>Échap</kbd> efface le mot, puis met en pause. Avec un lecteur d’écran, <kbd>?</kbd> lit le score, le chrono et le mot vedette.
  de: <strong>Schreib</strong> das Wort und drück <kbd>Enter</kbd>. Oder beweg dich mit den Pfeiltasten und wähle mit der <kbd>Leertaste</kbd>. <kbd>Esc</kbd> löscht das Wort und pausiert danach. Mit einem Screenreader liest <kbd>?</kbd> Punkte, Uhr und Top-Wort vor.
colours:
  en: Round yellow tiles begin a word. Green ones, with a tick and points above the board, are a word. Square red ones, with a cross, begin none.
  es: Las fichas amarillas y redondas son el principio de una palabra. Las verdes, con una marca y los puntos sobre el tablero, forman una palabra. Las rojas y cuadradas, con una cruz, indican que ninguna palabra empieza así.
  fr: Les tuiles jaunes et rondes sont le début d’un mot. Les vertes, avec une coche et des points au-dessus de la grille, forment un mot. Les rouges et carrées, avec une croix, ne mènent à aucun mot.
  de: Runde gelbe Steine sind der Anfang eines Wortes. Grüne sind ein Wort; über dem Brett stehen dann ein Haken und die Punktzahl. Bei eckigen roten steht dort ein Kreuz, denn so beginnt kein Wort.
scoring:
  en: "From the fourth letter on, each one multiplies the score: CAT is 5, STATION 25, RELATIONS 60."
  es: "A partir de la cuarta, cada letra multiplica los puntos: en inglés, CAT vale 5, STATION 25 y RELATIONS 60."
  fr: "À partir de la quatrième, chaque lettre multiplie le score : en anglais, CAT vaut 5, STATION 25 et RELATIONS 60."
  de: "Ab dem vierten Buchstaben vervielfacht jeder die Punkte: Auf Englisch bringt CAT 5, STATION 25 und RELATIONS 60."
searchWord:
  en: The <strong>Search Word</strong> is the best everyday word on the board. It scores double, and so does any word that matches or beats it. It shows from 15 points.
  es: La <strong>palabra estrella</strong> es la mejor palabra común del tablero. Vale el doble, como cualquier otra que la iguale o la supere. Aparece a partir de 15 puntos.
  fr: Le <strong>mot vedette</strong> est le meilleur mot courant de la grille. Il compte double, comme tout mot qui l’égale ou le dépasse. Il apparaît à partir de 15 points.
  de: Das <strong>Top-Wort</strong> ist das beste geläufige Wort auf dem Brett. Es zählt doppelt, ebenso jedes Wort mit mindestens so vielen Punkten. Es erscheint ab 15 Punkten.
clock:
  en: Every point adds a second to the clock. It starts at 30 points and speeds up at 100, 200, 300… At zero the game ends.
  es: Cada punto suma un segundo al reloj, que arranca a los 30 puntos y acelera a los 100, 200, 300… Cuando llega a cero, termina la partida.
  fr: Chaque point ajoute une seconde au chrono. Il démarre à 30 points et accélère à 100, 200, 300… À zéro, la partie s’arrête.
  de: Jeder Punkt gibt eine Sekunde dazu. Die Uhr startet bei 30 Punkten und wird bei 100, 200, 300 … schneller. Bei null ist das Spiel vorbei.
untimed:
  en: An untimed puzzle has no clock, and ends when its own words are found.
  es: Un puzle sin reloj termina cuando se han encontrado todas sus palabras.
  fr: Un puzzle sans chrono se termine quand tous ses mots sont trouvés.
  de: Ein Puzzle ohne Uhr endet, wenn alle seine Wörter gefunden sind.
sources:
  en: The English words are US and Canadian, from SCOWL, by Kevin Atkinson and others. The Spanish and French are from the Letterpress word lists.
  es: Las palabras inglesas, de EE. UU. y Canadá, proceden de SCOWL, de Kevin Atkinson y otros. Las españolas y las francesas, de las listas de Letterpress.
  fr: Les mots anglais, des États-Unis et du Canada, viennent de SCOWL, de Kevin Atkinson et d’autres. Les mots espagnols et français viennent des listes de Letterpress.
  de: Die englischen Wörter (USA und Kanada) stammen aus SCOWL von Kevin Atkinson und anderen, die spanischen und französischen aus den Letterpress-Wortlisten.
