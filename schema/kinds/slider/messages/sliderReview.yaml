badChallenge:
  en: This challenge cannot be played
  es: No se puede jugar este reto
  fr: Impossible de jouer ce défi
  de: Diese Herausforderung lässt sich nicht spielen
challenged:
  en: "You are challenged to beat <strong>{result}</strong> on the same deal: {level}, limit {limit}."
  es: "Te retan a superar <strong>{result}</strong> con la misma mezcla: {level}, límite de {limit}."
  fr: "On vous défie de battre <strong>{result}</strong> sur le même mélange : {level}, limite de {limit} coups."
  de: "Schaffst du es besser als <strong>{result}</strong>? Gleiche Mischung: {level}, Limit {limit}."
challengedWithoutLimit:
  en: "You are challenged to beat <strong>{result}</strong> on the same deal: {level}, no limit."
  es: "Te retan a superar <strong>{result}</strong> con la misma mezcla: {level}, sin límite."
  fr: "On vous défie de battre <strong>{result}</strong> sur le même mélange : {level}, sans limite."
  de: "Schaffst du es besser als <strong>{result}</strong>? Gleiche Mischung: {level}, kein Limit."
pause:
  en: Pause
  es: Pausa
  fr: Pause
  de: Pause
resume:
  en: Resume
  es: Seguir
  fr: Reprendre
  de: Weiter
progress:
  en: "{title}: {step} of {steps}"
  es: "{title}: {step} de {steps}"
  fr: "{title} : {step} sur {steps}"
  de: "{title}: {step} von {steps}"
slideStep:
  en: "{step}: tile {tile} {way, select, U {up} L {left} D {down} other {right}}"
  es: "{step}: ficha {tile} hacia {way, select, U {arriba} L {la izquierda} D {abajo} other {la derecha}}"
  fr: "{step} : tuile {tile} vers {way, select, U {le haut} L {la gauche} D {le bas} other {la droite}}"
  de: "{step}: Stein {tile} nach {way, select, U {oben} L {links} D {unten} other {rechts}}"
resetStep:
  en: "{step}: reset"
  es: "{step}: resuelto"
  fr: "{step} : remise en ordre"
  de: "{step}: aufgelöst"
dealStep:
  en: "{step}: the deal"
  es: "{step}: la mezcla"
  fr: "{step} : le mélange"
  de: "{step}: die Mischung"
optimal:
  en: Optimal solution
  es: Solución óptima
  fr: Solution optimale
  de: Beste Lösung
solution:
  en: A solution, not optimal
  es: Una solución, no la óptima
  fr: Une solution, non optimale
  de: Eine Lösung, nicht die beste
yourMoves:
  en: Your moves
  es: Tus movimientos
  fr: Vos coups
  de: Deine Züge
challengeFriend:
  en: Challenge a friend
  es: Retar a alguien
  fr: Lancer un défi
  de: Jemanden herausfordern
challengeLink:
  en: Challenge link
  es: Enlace del reto
  fr: Lien du défi
  de: Link zur Herausforderung
challengeNote:
  en: It opens this very deal, with your {result} to beat.
  es: "Quien lo abra jugará esta misma mezcla e intentará superar tu resultado: {result}."
  fr: "Ce lien ouvre le même mélange, avec votre résultat à battre : {result}."
  de: "Der Link öffnet genau diese Mischung, mit deinem Ergebnis als Ziel: {result}."
onlyHere:
  en: This page comes from your own computer, so the link works only there. Export it as a site to go further.
  es: Esta página viene de tu propio ordenador, así que el enlace solo funciona en él. Para que funcione en otros, expórtala como sitio web.
  fr: "Cette page vient de votre ordinateur : le lien ne fonctionne que sur celui-ci. Exportez-la en site web pour défier d’autres joueurs."
  de: Diese Seite kommt von deinem eigenen Computer, deshalb funktioniert der Link nur dort. Exportiere sie als Website, um andere zu erreichen.
undone:
  en: "Undone: slid tile {tile} {way, select, U {up} L {left} D {down} other {right}}."
  es: "Deshecho: ficha {tile} movida hacia {way, select, U {arriba} L {la izquierda} D {abajo} other {la derecha}}."
  fr: "Annulé : tuile {tile} glissée vers {way, select, U {le haut} L {la gauche} D {le bas} other {la droite}}."
  de: "Rückgängig: Stein {tile} nach {way, select, U {oben} L {links} D {unten} other {rechts}} geschoben."
undo:
  en: Undo
  es: Deshacer
  fr: Annuler
  de: Zurück
unranked:
  en: "{reason, select, hint {A game with a hint is not ranked, and cannot be sent as a challenge.} reset {A game with a reset is not ranked, and cannot be sent as a challenge.} undo {A game with an undo is not ranked, and cannot be sent as a challenge.} retry {A retry is not ranked, and cannot be sent as a challenge.} other {A challenge is not ranked.}}"
  es: "{reason, select, hint {Una partida con pistas no puntúa ni se puede enviar como reto.} reset {Una partida con «Resolver» no puntúa ni se puede enviar como reto.} undo {Una partida con «Deshacer» no puntúa ni se puede enviar como reto.} retry {Un reintento no puntúa ni se puede enviar como reto.} other {Un reto no puntúa.}}"
  fr: "{reason, select, hint {Une partie avec indice n’est pas classée et ne peut pas servir de défi.} reset {Une partie avec « Résoudre » n’est pas classée et ne peut pas servir de défi.} undo {Une partie avec un coup annulé n’est pas classée et ne peut pas servir de défi.} retry {Un nouvel essai n’est pas classé et ne peut pas servir de défi.} other {Un défi n’est pas classé.}}"
  de: "{reason, select, hint {Ein Spiel mit Tipp wird nicht gewertet und taugt nicht als Herausforderung.} reset {Ein aufgelöstes Spiel wird nicht gewertet und taugt nicht als Herausforderung.} undo {Ein Spiel mit zurückgenommenem Zug wird nicht gewertet und taugt nicht als Herausforderung.} retry {Ein zweiter Versuch wird nicht gewertet und taugt nicht als Herausforderung.} other {Eine Herausforderung wird nicht gewertet.}}"
lost:
  en: "You lose this one: all {moves} moves are used."
  es: "Esta vez has perdido: has gastado los {moves} movimientos."
  fr: "Perdu pour cette fois : les {moves} coups sont joués."
  de: "Diesmal verloren: Alle {moves} Züge sind verbraucht."
hints:
  en: You took {hints, plural, one {# hint} other {# hints}}.
  es: Has usado {hints, plural, one {# pista} other {# pistas}}.
  fr: Vous avez utilisé {hints, plural, one {# indice} other {# indices}}.
  de: Du hast {hints, plural, one {# Tipp} other {# Tipps}} genutzt.
solved:
  en: Solved in {moves, plural, one {# move} other {# moves}} and {time}.
  es: Resuelto en {moves, plural, one {# movimiento} other {# movimientos}} y {time}.
  fr: Résolu en {time} et {moves, plural, one {# coup} other {# coups}}.
  de: Mit {moves, plural, one {# Zug} other {# Zügen}} in {time} gelöst.
solvedOverPar:
  en: Solved in {moves, plural, one {# move} other {# moves}} and {time}, {over} over par.
  es: Resuelto en {moves, plural, one {# movimiento} other {# movimientos}} y {time}, {over} por encima del par.
  fr: Résolu en {time} et {moves, plural, one {# coup} other {# coups}}, soit {over} de plus que l’idéal.
  de: Mit {moves, plural, one {# Zug} other {# Zügen}} in {time} gelöst, {over} über Par.
solvedAtPar:
  en: "Solved in {moves, plural, one {# move} other {# moves}} and {time}: par."
  es: "Resuelto en {moves, plural, one {# movimiento} other {# movimientos}} y {time}: justo el par."
  fr: "Résolu en {time} et {moves, plural, one {# coup} other {# coups}} : c’est l’idéal."
  de: "Mit {moves, plural, one {# Zug} other {# Zügen}} in {time} gelöst: genau Par."
solvedPerfectly:
  en: "Solved in {moves, plural, one {# move} other {# moves}} and {time}: par, a perfect game!"
  es: "Resuelto en {moves, plural, one {# movimiento} other {# movimientos}} y {time}: justo el par. ¡Partida perfecta!"
  fr: "Résolu en {time} et {moves, plural, one {# coup} other {# coups}} : c’est l’idéal, une partie parfaite !"
  de: "Mit {moves, plural, one {# Zug} other {# Zügen}} in {time} gelöst: genau Par, ein perfektes Spiel!"
resetDoesNotCount:
  en: A game with a reset does not count against the challenge of {target}.
  es: Una partida con «Resolver» no cuenta para el reto ({target}).
  fr: Une partie avec « Résoudre » ne compte pas pour le défi ({target}).
  de: Ein aufgelöstes Spiel zählt nicht für die Herausforderung ({target}).
hintDoesNotCount:
  en: A game with a hint does not count against the challenge of {target}.
  es: Una partida con pistas no cuenta para el reto ({target}).
  fr: Une partie avec indice ne compte pas pour le défi ({target}).
  de: Ein Spiel mit Tipp zählt nicht für die Herausforderung ({target}).
undoDoesNotCount:
  en: A game with an undo does not count against the challenge of {target}.
  es: Una partida con «Deshacer» no cuenta para el reto ({target}).
  fr: Une partie avec un coup annulé ne compte pas pour le défi ({target}).
  de: Ein Spiel mit zurückgenommenem Zug zählt nicht für die Herausforderung ({target}).
beatOnRetry:
  en: On a retry, you beat the challenge of {target}.
  es: En un reintento, has superado el reto ({target}).
  fr: Après un nouvel essai, vous avez gagné le défi ({target}).
  de: Im neuen Versuch hast du die Herausforderung ({target}) gewonnen.
beat:
  en: You beat the challenge of {target}.
  es: Has superado el reto ({target}).
  fr: Vous avez gagné le défi ({target}).
  de: Du hast die Herausforderung ({target}) gewonnen.
tiedOnRetry:
  en: On a retry, you tied with the challenge of {target}.
  es: En un reintento, has igualado el reto ({target}).
  fr: Après un nouvel essai, vous avez égalé le défi ({target}).
  de: Im neuen Versuch hast du mit der Herausforderung ({target}) gleichgezogen.
tied:
  en: You tied with the challenge of {target}.
  es: Has igualado el reto ({target}).
  fr: Vous avez égalé le défi ({target}).
  de: Du hast mit der Herausforderung ({target}) gleichgezogen.
notBeaten:
  en: You did not beat the challenge of {target}.
  es: No has superado el reto ({target}).
  fr: Vous n’avez pas gagné le défi ({target}).
  de: Du hast die Herausforderung ({target}) nicht geschafft.
undoAfterHint:
  en: Takes a move back in a game that is not ranked, as after a hint
  es: Anula un movimiento en una partida que no puntúa, como tras una pista
  fr: Reprend un coup dans une partie non classée, par exemple après un indice
  de: Nimmt in einem ungewerteten Spiel einen Zug zurück, etwa nach einem Tipp
