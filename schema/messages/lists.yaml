language:
  en: Language of the words
  es: Idioma de las palabras
  fr: Langue des mots
  de: Sprache der Wörter
noDictionary:
  en: There is no dictionary for this language, so only your own words count.
  es: No hay diccionario para este idioma, así que solo valen tus palabras.
  fr: "Il n’y a pas de dictionnaire pour cette langue : seuls vos mots comptent."
  de: Für diese Sprache gibt es kein Wörterbuch, deshalb zählen nur deine eigenen Wörter.
taken:
  en: Words taken
  es: Palabras aceptadas
  fr: Mots retenus
  de: Übernommene Wörter
from:
  en: Words from <strong>{file}</strong>
  es: Palabras de <strong>{file}</strong>
  fr: Mots de <strong>{file}</strong>
  de: Wörter aus <strong>{file}</strong>
exampleWords:
  en: comet, planet, rocket
  es: cometa, planeta, cohete
  fr: comète, planète, fusée
  de: Komet, Planet, Rakete
optionalNote:
  en: Optional. One a line or between commas. They turn up on the board during play.
  es: Opcional. Una por línea o separadas por comas. Irán saliendo en el tablero durante la partida.
  fr: Facultatif. Un par ligne ou séparés par des virgules. Ils apparaissent dans la grille au fil de la partie.
  de: Optional. Eines pro Zeile oder durch Kommas getrennt. Sie tauchen im Spiel auf dem Brett auf.
yourWords:
  en: Your own words
  es: Tus palabras
  fr: Vos mots
  de: Deine Wörter
choose:
  en: Choose a spreadsheet or list
  es: Elegir una hoja de cálculo o lista
  fr: Choisir un tableau ou une liste
  de: Tabelle oder Liste wählen
exampleClues:
  en: "comet - It has a tail of ice and dust\nmoon - It circles the Earth"
  es: "cometa - Tiene una cola de hielo y polvo\nluna - Gira alrededor de la Tierra"
  fr: "comète - Elle a une queue de glace\nlune - Elle tourne autour de la Terre"
  de: "Komet - Er hat einen Schweif\nMond - Er umkreist die Erde"
wordsNote:
  en: One a line, or pasted from a spreadsheet. A clue may follow a dash.
  es: Una por línea, o pegadas de una hoja de cálculo. Tras un guion puede ir una pista.
  fr: Un par ligne, ou collés depuis un tableau. Une définition peut suivre un tiret.
  de: Eins pro Zeile oder aus einer Tabelle eingefügt. Nach einem Strich kann ein Hinweis folgen.
cluesNote:
  en: On each line a word, a dash and its clue. Or paste two columns from a spreadsheet.
  es: En cada línea, una palabra, un guion y su pista. O pega dos columnas de una hoja de cálculo.
  fr: Sur chaque ligne, un mot, un tiret et sa définition. Ou collez deux colonnes d’un tableau.
  de: Pro Zeile ein Wort, ein Strich und sein Hinweis. Oder füge zwei Spalten aus einer Tabelle ein.
corrected:
  en: Your corrected list
  es: Tu lista corregida
  fr: Votre liste corrigée
  de: Deine korrigierte Liste
dropCorrections:
  en: Back to the original
  es: Volver a la original
  fr: Revenir à l’originale
  de: Zurück zum Original
sheet:
  en: Sheet
  es: Hoja
  fr: Feuille
  de: Blatt
wordColumn:
  en: Column of words
  es: Columna de palabras
  fr: Colonne des mots
  de: Spalte der Wörter
clueColumn:
  en: Column of clues
  es: Columna de pistas
  fr: Colonne des définitions
  de: Spalte der Hinweise
allColumns:
  en: All columns
  es: Todas las columnas
  fr: Toutes les colonnes
  de: Alle Spalten
count:
  en: "{count, plural, one {# word} other {# words}}{leftOut, plural, =0 {} other {, # left out}}"
  es: "{count, plural, one {# palabra} other {# palabras}}{leftOut, plural, =0 {} one {, # descartada} other {, # descartadas}}"
  fr: "{count, plural, one {# mot} other {# mots}}{leftOut, plural, =0 {} one {, # écarté} other {, # écartés}}"
  de: "{count, plural, one {# Wort} other {# Wörter}}{leftOut, plural, =0 {} other {, # weggelassen}}"
word:
  en: Word
  es: Palabra
  fr: Mot
  de: Wort
clue:
  en: Clue
  es: Pista
  fr: Définition
  de: Hinweis
wordNumber:
  en: Word {number}
  es: Palabra {number}
  fr: Mot {number}
  de: Wort {number}
clueNumber:
  en: Clue {number}
  es: Pista {number}
  fr: Définition {number}
  de: Hinweis {number}
addWord:
  en: Add a word
  es: Añadir
  fr: Ajouter
  de: Neues Wort
removeWord:
  en: Remove {word}
  es: Quitar {word}
  fr: Retirer {word}
  de: "{word} entfernen"
needsClue:
  en: This word needs a clue.
  es: Esta palabra necesita una pista.
  fr: Il faut une définition à ce mot.
  de: Dieses Wort braucht einen Hinweis.
showMore:
  en: Show more
  es: Mostrar más
  fr: Afficher plus
  de: Mehr anzeigen
missing:
  en: Type some words, or choose a list.
  es: Escribe algunas palabras o elige una lista.
  fr: Saisissez des mots, ou choisissez une liste.
  de: Gib Wörter ein oder wähle eine Liste.
