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
fontLacksWords:
  en: The font lacks letters of these words. It has the Latin, Greek and Cyrillic alphabets.
  es: A la fuente le faltan letras de estas palabras. Tiene los alfabetos latino, griego y cirílico.
  fr: Il manque à la police des lettres de ces mots. Elle couvre les alphabets latin, grec et cyrillique.
  de: Der Schrift fehlen Buchstaben dieser Wörter. Sie enthält das lateinische, griechische und kyrillische Alphabet.
noList:
  en: It has no word list to hide in a word search. Make a puzzle from a list of words.
  es: No tiene una lista de palabras para la sopa de letras. Crea un puzle a partir de una lista.
  fr: Ce puzzle n’a pas de liste de mots à cacher dans une grille. Créez un puzzle à partir d’une liste.
  de: Dieses Puzzle hat keine Wortliste für ein Suchsel. Erstelle ein Puzzle aus einer Wortliste.
untimedNeedsList:
  en: An untimed game ends when its list is found, so it needs a list of words.
  es: Un juego sin reloj termina al encontrar todas sus palabras, así que necesita una lista.
  fr: "Un jeu sans chrono se termine quand sa liste est trouvée : il lui faut donc une liste de mots."
  de: Ein Spiel ohne Uhr endet, wenn alle Wörter seiner Liste gefunden sind. Es braucht also eine Wortliste.
languageNeedsList:
  en: There is no dictionary for "{language}", so it needs a list of words.
  es: No hay diccionario para este idioma ({language}), así que hace falta una lista de palabras.
  fr: "Il n’y a pas de dictionnaire pour cette langue ({language}) : il faut donc une liste de mots."
  de: Für diese Sprache ({language}) gibt es kein Wörterbuch, deshalb braucht es eine Wortliste.
