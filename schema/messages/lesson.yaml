puzzles:
  en: Puzzles
  es: Puzles
  fr: Puzzles
  de: Puzzles
allPuzzles:
  en: All puzzles
  es: Todos los puzles
  fr: Tous les puzzles
  de: Alle Puzzles
score:
  en: "Score: {score} of 100"
  es: "Nota: {score} de 100"
  fr: "Note : {score} sur 100"
  de: "Ergebnis: {score} von 100"
toDo:
  en: To do
  es: Por hacer
  fr: À faire
  de: Noch offen
begun:
  en: "So far: {mark} of 100"
  es: "Por ahora: {mark} de 100"
  fr: "Pour l’instant : {mark} sur 100"
  de: "Bisher: {mark} von 100"
finished:
  en: "Finished: {mark} of 100"
  es: "Terminado: {mark} de 100"
  fr: "Terminé : {mark} sur 100"
  de: "Fertig: {mark} von 100"
thisGame:
  en: This game earned {mark} of 100. Your best game counts.
  es: Esta partida vale {mark} de 100. Cuenta tu mejor partida.
  fr: Cette partie vaut {mark} sur 100. Seule la meilleure compte.
  de: Dieses Spiel bringt {mark} von 100. Dein bestes Spiel zählt.
rule:
  en: Every word that you find by yourself counts. A picture earns 100, or 50 with help. Playing again never lowers your score.
  es: Cada palabra que encuentres sin ayuda cuenta. Una imagen vale 100, o 50 con ayuda. Volver a jugar nunca baja tu nota.
  fr: Chaque mot trouvé sans aide compte. Une image vaut 100, ou 50 avec de l’aide. Rejouer ne fait jamais baisser la note.
  de: Jedes Wort, das du selbst findest, zählt. Ein Bild bringt 100, mit Hilfe 50. Noch einmal zu spielen senkt dein Ergebnis nie.
absent:
  en: Nothing is recorded, because this was not opened from a learning system.
  es: No se registra nada, porque esto no se ha abierto desde una plataforma educativa.
  fr: Rien n’est enregistré, car cette page n’a pas été ouverte depuis une plateforme de cours.
  de: Es wird nichts gespeichert, weil dies nicht aus einer Lernplattform geöffnet wurde.
refused:
  en: "Your result was not recorded: the learning system refused it. Open this activity again, or tell your teacher."
  es: "Tu resultado no se ha registrado: la plataforma lo ha rechazado. Vuelve a abrir la actividad o avisa a tu docente."
  fr: "Le résultat n’a pas été enregistré : la plateforme l’a refusé. Rouvrez l’activité ou prévenez votre professeur."
  de: "Dein Ergebnis wurde nicht gespeichert: Die Lernplattform hat es abgelehnt. Öffne die Aktivität noch einmal oder sag deiner Lehrkraft Bescheid."
review:
  en: This is open for review, so new results may not count.
  es: Esto está abierto en modo de revisión, así que los nuevos resultados pueden no contar.
  fr: "L’activité est ouverte en consultation : les nouveaux résultats peuvent ne pas compter."
  de: Dies ist nur zur Ansicht geöffnet, neue Ergebnisse zählen vielleicht nicht.
