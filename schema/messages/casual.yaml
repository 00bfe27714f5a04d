cannotOpen:
  en: This puzzle cannot open
  es: No se puede abrir este puzle
  fr: Impossible d’ouvrir ce puzzle
  de: Dieses Puzzle lässt sich nicht öffnen
result:
  en: Result
  es: Resultado
  fr: Résultat
  de: Ergebnis
playAgain:
  en: Play again
  es: Jugar otra vez
  fr: Rejouer
  de: Noch einmal
youDidIt:
  en: You did it!
  es: ¡Lo has conseguido!
  fr: Bravo, c’est gagné !
  de: Geschafft!
howToPlay:
  en: How to play
  es: Cómo se juega
  fr: Comment jouer
  de: So wird gespielt
saved:
  en: Every move is saved in this browser, so you can stop and come back.
  es: Cada movimiento se guarda en este navegador, así que puedes parar y volver más tarde.
  fr: "Chaque coup est enregistré dans ce navigateur : vous pouvez faire une pause et revenir."
  de: Jeder Zug wird in diesem Browser gespeichert. Du kannst also aufhören und später weitermachen.
openingStep:
  en: Opening
  es: Inicio
  fr: Début
  de: Anfang
puzzleStep:
  en: Puzzle
  es: Puzle
  fr: Puzzle
  de: Puzzle
endingStep:
  en: Ending
  es: Final
  fr: Fin
  de: Ende
from:
  en: From <bdi>{author}</bdi>
  es: De parte de <bdi>{author}</bdi>
  fr: Offert par <bdi>{author}</bdi>
  de: Von <bdi>{author}</bdi>
unwrapping:
  en: Unwrapping…
  es: Desenvolviendo…
  fr: Déballage…
  de: Wird ausgepackt …
open:
  en: Open it
  es: Abrir
  fr: Ouvrir
  de: Auspacken
carryOn:
  en: Carry on
  es: Continuar
  fr: Continuer
  de: Weiterspielen
seeAgain:
  en: See it again
  es: Verlo otra vez
  fr: Le revoir
  de: Noch einmal ansehen
preview:
  en: Preview
  es: Vista previa
  fr: Aperçu
  de: Vorschau
closePreview:
  en: Close the preview
  es: Cerrar la vista previa
  fr: Fermer l’aperçu
  de: Vorschau schließen
morePuzzles:
  en: More puzzles
  es: Más puzles
  fr: Autres puzzles
  de: Weitere Puzzles
