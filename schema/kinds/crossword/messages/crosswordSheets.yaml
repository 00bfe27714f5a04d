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
wordBank:
  en: Word bank
  es: Banco de palabras
  fr: Mots à placer
  de: Wortspeicher
solve:
  en: Solve each clue, and write its answer in the grid.
  es: Resuelve cada pista y escribe la respuesta en la cuadrícula.
  fr: Trouve chaque mot et écris-le dans la grille.
  de: Löse jeden Hinweis und trage die Antwort ins Gitter ein.
solveBy:
  en: A crossword by {author}
  es: Un crucigrama de {author}
  fr: Mots croisés de {author}
  de: Ein Kreuzworträtsel von {author}
moreClues:
  en: The clues
  es: Las pistas
  fr: Les définitions
  de: Die Hinweise
name:
  en: "Crossword"
  es: "Crucigrama"
  fr: "Mots croisés"
  de: "Kreuzworträtsel"
