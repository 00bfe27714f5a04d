today:
  en: Today’s puzzle
  es: El puzle de hoy
  fr: Le puzzle du jour
  de: Das Puzzle von heute
latest:
  en: Latest puzzle
  es: El último puzle
  fr: Le dernier puzzle
  de: Das neueste Puzzle
first:
  en: "The first puzzle opens on {day}."
  es: "El primer puzle se abre el {day}."
  fr: "Le premier puzzle s’ouvre le {day}."
  de: "Das erste Puzzle öffnet am {day}."
next:
  en: "The next one opens on {day}."
  es: "El siguiente se abre el {day}."
  fr: "Le prochain s’ouvre le {day}."
  de: "Das nächste öffnet am {day}."
earlierMonth:
  en: Previous month
  es: Mes anterior
  fr: Mois précédent
  de: Voriger Monat
laterMonth:
  en: Next month
  es: Mes siguiente
  fr: Mois suivant
  de: Nächster Monat
closedDay:
  en: "{day}: closed"
  es: "{day}: cerrado"
  fr: "{day} : fermé"
  de: "{day}: geschlossen"
openDay:
  en: "{day}: {title}"
  es: "{day}: {title}"
  fr: "{day} : {title}"
  de: "{day}: {title}"
solvedDay:
  en: "{day}: {title}, solved"
  es: "{day}: {title}, resuelto"
  fr: "{day} : {title}, résolu"
  de: "{day}: {title}, gelöst"
allPuzzles:
  en: All puzzles
  es: Todos los puzles
  fr: Tous les puzzles
  de: Alle Puzzles
back:
  en: Back to the calendar
  es: Volver al calendario
  fr: Retour au calendrier
  de: Zurück zum Kalender
streak:
  en: "{days, plural, one {Streak: # day} other {Streak: # days}}"
  es: "{days, plural, one {Racha: # día} other {Racha: # días}}"
  fr: "{days, plural, one {Série : # jour} other {Série : # jours}}"
  de: "{days, plural, one {Serie: # Tag} other {Serie: # Tage}}"
solved:
  en: Solved
  es: Resuelto
  fr: Résolu
  de: Gelöst
copyResult:
  en: Copy result
  es: Copiar el resultado
  fr: Copier le résultat
  de: Ergebnis kopieren
