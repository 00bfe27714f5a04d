somePuzzle:
  en: A puzzle for you
  es: Un puzle para ti
  fr: Un puzzle pour vous
  de: Ein Puzzle für dich
playIt:
  en: Play it in your browser.
  es: Juega en tu navegador.
  fr: À jouer dans votre navigateur.
  de: Spiel es in deinem Browser.
playThem:
  en: Puzzles to play in your browser.
  es: Puzles para jugar en tu navegador.
  fr: Des puzzles à jouer dans votre navigateur.
  de: Puzzles zum Spielen in deinem Browser.
from:
  en: From {author}
  es: De parte de {author}
  fr: Offert par {author}
  de: Von {author}
