results:
  en: Results
  es: Resultados
  fr: Résultats
  de: Ergebnisse
whoDidWhat:
  en: Who did what
  es: Quién hizo qué
  fr: Qui a fait quoi
  de: Wer hat was gemacht
nobody:
  en: Nobody has played yet. Each puzzle’s link is under Puzzles.
  es: Nadie ha jugado todavía. El enlace de cada puzle está en Puzles.
  fr: Personne n’a encore joué. Le lien de chaque puzzle est sous Puzzles.
  de: Noch hat niemand gespielt. Den Link jedes Puzzles findest du unter Puzzles.
pupil:
  en: Pupil
  es: Estudiante
  fr: Élève
  de: Teilnehmende
name:
  en: Name given
  es: Nombre indicado
  fr: Nom donné
  de: Angegebener Name
playedAs:
  en: as {names}
  es: como {names}
  fr: sous le nom {names}
  de: als {names}
solved:
  en: Solved
  es: Resuelto
  fr: Résolu
  de: Gelöst
helped:
  en: With help
  es: Con ayuda
  fr: Avec aide
  de: Mit Hilfe
lost:
  en: Not solved
  es: No resuelto
  fr: Non résolu
  de: Nicht gelöst
left:
  en: Unfinished
  es: Sin terminar
  fr: Inachevé
  de: Angefangen
notStarted:
  en: Not started
  es: Sin empezar
  fr: Pas commencé
  de: Nicht angefangen
progress:
  en: "{progress}%"
  es: "{progress} %"
  fr: "{progress} %"
  de: "{progress} %"
missed:
  en: "Missed: {words}"
  es: "Sin encontrar: {words}"
  fr: "Manqués : {words}"
  de: "Nicht gefunden: {words}"
notStartedCount:
  en: Not started ({count})
  es: Sin empezar ({count})
  fr: Pas commencé ({count})
  de: Noch nicht angefangen ({count})
unmatched:
  en: Not on the class list
  es: No están en la lista de clase
  fr: Absents de la liste de classe
  de: Nicht auf der Klassenliste
missedMost:
  en: Words missed most
  es: Palabras más falladas
  fr: Mots les plus manqués
  de: Am häufigsten nicht gefunden
missedBy:
  en: "{missedBy} of {playedBy}"
  es: "{missedBy} de {playedBy}"
  fr: "{missedBy} sur {playedBy}"
  de: "{missedBy} von {playedBy}"
partial:
  en: There is more than this page can show. Download all scores for the rest.
  es: Hay más de lo que cabe en esta página. Descarga todas las puntuaciones para ver el resto.
  fr: Cette page ne peut pas tout afficher. Téléchargez tous les scores pour voir le reste.
  de: Es gibt mehr, als diese Seite zeigen kann. Lade für den Rest alle Ergebnisse herunter.
addList:
  en: Add a class list
  es: Añadir una lista de clase
  fr: Ajouter une liste de classe
  de: Klassenliste hinzufügen
changeList:
  en: Change the class list
  es: Cambiar la lista de clase
  fr: Changer la liste de classe
  de: Klassenliste wechseln
removeList:
  en: Remove the list
  es: Quitar la lista
  fr: Retirer la liste
  de: Liste entfernen
listNote:
  en: A CSV or Excel file of names shows who has not started. It stays in this browser, and is never sent to the site.
  es: Un archivo CSV o Excel con los nombres muestra quién no ha empezado. Se queda en este navegador y nunca se envía al sitio.
  fr: Un fichier CSV ou Excel de noms montre qui n’a pas commencé. Il reste dans ce navigateur et n’est jamais envoyé au site.
  de: Eine CSV- oder Excel-Datei mit den Namen zeigt, wer noch nicht angefangen hat. Sie bleibt in diesem Browser und wird nie an die Website gesendet.
notRead:
  en: That class list cannot be read
  es: No se puede leer esa lista de clase
  fr: Cette liste de classe est illisible
  de: Diese Klassenliste lässt sich nicht lesen
forget:
  en: Delete the results of {name}
  es: Eliminar los resultados de {name}
  fr: Supprimer les résultats de {name}
  de: Ergebnisse von {name} löschen
askForget:
  en: Delete every game and score of {name}?
  es: "¿Eliminar todas las partidas y puntuaciones de {name}?"
  fr: Supprimer toutes les parties et tous les scores de {name} ?
  de: Alle Spiele und Ergebnisse von {name} löschen?
