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
