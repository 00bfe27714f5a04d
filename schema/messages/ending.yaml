result:
  en: Result
  es: Resultado
  fr: Résultat
  de: Ergebnis
continue:
  en: Continue
  es: Continuar
  fr: Continuer
  de: Weiter
place:
  en: Number {place} on the leaderboard!
  es: ¡Puesto {place} de la clasificación!
  fr: "{place, plural, one {1re place} other {#e place}} au classement !"
  de: Platz {place} in der Bestenliste!
noPlace:
  en: Not in the top {size} this time.
  es: Esta vez no estás entre los {size} primeros.
  fr: Pas dans les {size} premiers cette fois-ci.
  de: Diesmal nicht unter den besten {size}.
waiting:
  en: Your score will be sent as soon as the server can take it. If you close this page, it goes on your next visit.
  es: Tu puntuación se enviará en cuanto el servidor pueda recibirla. Si cierras esta página, se enviará en tu próxima visita.
  fr: Votre score sera envoyé dès que le serveur pourra le recevoir. Si vous fermez cette page, il partira à votre prochaine visite.
  de: Dein Ergebnis wird gesendet, sobald der Server es annehmen kann. Wenn du die Seite schließt, passiert das beim nächsten Besuch.
waitingUnstored:
  en: Your score will be sent as soon as the server can take it. Keep this page open until then.
  es: Tu puntuación se enviará en cuanto el servidor pueda recibirla. Deja esta página abierta hasta entonces.
  fr: Votre score sera envoyé dès que le serveur pourra le recevoir. Gardez cette page ouverte d’ici là.
  de: Dein Ergebnis wird gesendet, sobald der Server es annehmen kann. Lass die Seite bis dahin offen.
saved:
  en: Your score is saved.
  es: Tu puntuación se ha guardado.
  fr: Votre score est enregistré.
  de: Dein Ergebnis ist gespeichert.
unstored:
  en: Your score lasts until this page closes.
  es: Tu puntuación se perderá al cerrar esta página.
  fr: Votre score sera perdu à la fermeture de cette page.
  de: Dein Ergebnis bleibt nur, bis du die Seite schließt.
saving:
  en: Saving your score…
  es: Guardando tu puntuación…
  fr: Enregistrement du score…
  de: Dein Ergebnis wird gespeichert …
