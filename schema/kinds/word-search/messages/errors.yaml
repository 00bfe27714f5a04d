searchNeedsList:
  en: A word search needs a list of words.
  es: Una sopa de letras necesita una lista de palabras.
  fr: Il faut une liste de mots pour des mots mêlés.
  de: Ein Suchsel braucht eine Wortliste.
clueTooLongToList:
  en: the clue of {word} has more than {limit} characters. Shorten it.
  es: la pista de {word} tiene más de {limit} caracteres. Acórtala.
  fr: la définition de {word} dépasse {limit} caractères. Raccourcissez-la.
  de: Der Hinweis zu {word} hat mehr als {limit} Zeichen. Kürze ihn.
