thanks:
  en: Thanks for playing
  es: Gracias por jugar
  fr: Merci d’avoir joué
  de: Danke fürs Spielen
puzzle:
  en: Puzzle
  es: Puzle
  fr: Puzzle
  de: Puzzle
titleByAuthor:
  en: "{title}, by {author}"
  es: "{title}, de {author}"
  fr: "{title}, par {author}"
  de: "{title}, von {author}"
picture:
  en: Picture
  es: Imagen
  fr: Image
  de: Bild
gameBy:
  en: puzzle-tools, free software under the MIT licence
  es: puzzle-tools, software libre con licencia MIT
  fr: puzzle-tools, logiciel libre sous licence MIT
  de: puzzle-tools, freie Software unter der MIT-Lizenz
game:
  en: Game
  es: Juego
  fr: Jeu
  de: Spiel
format:
  en: Puzzle format
  es: Formato de los puzles
  fr: Format des puzzles
  de: Puzzle-Format
formatBy:
  en: After the sliding puzzle of CS5001, Northeastern University
  es: Basado en el puzle deslizante del curso CS5001, Northeastern University
  fr: D’après le taquin du cours CS5001, Northeastern University
  de: Nach dem Schiebepuzzle des Kurses CS5001, Northeastern University
lettering:
  en: Lettering
  es: Tipografía
  fr: Police
  de: Schrift
letteringBy:
  en: Fredoka, by the Fredoka Project Authors, SIL Open Font License 1.1
  es: Fredoka, de los autores del proyecto Fredoka, SIL Open Font License 1.1
  fr: Fredoka, par les auteurs du projet Fredoka, SIL Open Font License 1.1
  de: Fredoka, von den Autoren des Fredoka-Projekts, SIL Open Font License 1.1
dictionary:
  en: Wordless dictionary
  es: Diccionario de Wordless
  fr: Dictionnaire de Wordless
  de: Wordless-Wörterbuch
dictionaryBy:
  en: SCOWL, by Kevin Atkinson and contributors
  es: SCOWL, de Kevin Atkinson y colaboradores
  fr: SCOWL, par Kevin Atkinson et ses contributeurs
  de: SCOWL, von Kevin Atkinson und Mitwirkenden
