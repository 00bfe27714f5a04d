byFringe:
  en: By fringe
  es: Por capas
  fr: Par couche
  de: Nach Schichten
byRow:
  en: By row
  es: Por filas
  fr: Par ligne
  de: Nach Zeilen
picture:
  en: Picture
  es: Imagen
  fr: Image
  de: Bild
optionsTitle:
  en: Speed options
  es: Opciones de Velocidad
  fr: Options du mode Vitesse
  de: Tempo-Optionen
colours:
  en: Tile colours
  es: Colores de las fichas
  fr: Couleurs des tuiles
  de: Farben der Steine
hover:
  en: Slide on hover
  es: Mover al pasar por encima
  fr: Glisser au survol
  de: Beim Überfahren schieben
hoverNote:
  en: Point at the blank, and it follows your mouse or finger.
  es: Apunta al hueco y seguirá a tu ratón o a tu dedo.
  fr: "Pointez la case vide : elle suit votre souris ou votre doigt."
  de: Zeig auf die Lücke, und sie folgt deiner Maus oder deinem Finger.
keys:
  en: Keys move the blank
  es: Las teclas mueven el hueco
  fr: Les touches déplacent la case vide
  de: Tasten bewegen die Lücke
keysNote:
  en: Otherwise a key moves a tile. Use the arrows, WASD or IJKL.
  es: Si no, cada tecla mueve una ficha. Usa las flechas, WASD o IJKL.
  fr: Sinon, une touche déplace une tuile. Utilisez les flèches, ZQSD (WASD en QWERTY) ou IJKL.
  de: Sonst bewegt eine Taste einen Stein. Nimm die Pfeiltasten, WASD oder IJKL.
clear:
  en: Clear your times
  es: Borrar tus tiempos
  fr: Effacer vos temps
  de: Deine Zeiten löschen
askClear:
  en: Clear your times?
  es: ¿Borrar tus tiempos?
  fr: Effacer vos temps ?
  de: Deine Zeiten löschen?
clearTimes:
  en: Clear the times
  es: Borrar los tiempos
  fr: Effacer les temps
  de: Zeiten löschen
clearNote:
  en: Your averages and personal bests on this size of board will be gone for good. The leaderboard stays.
  es: Tus medias y tus récords en este tamaño de tablero se perderán para siempre. La clasificación se conserva.
  fr: Vos moyennes et vos records pour cette taille de plateau seront perdus. Le classement reste.
  de: Deine Durchschnitts- und Bestzeiten für diese Brettgröße sind dann endgültig weg. Die Bestenliste bleibt.
nextDeal:
  en: Next deal
  es: Otra mezcla
  fr: Remélanger
  de: Neu mischen
options:
  en: Options
  es: Opciones
  fr: Options
  de: Optionen
newBest:
  en: New best!
  es: ¡Récord!
  fr: Record !
  de: Bestzeit!
rate:
  en: Tiles/s
  es: Fichas/s
  fr: Tuiles/s
  de: Steine/s
unfinished:
  en: DNF
  es: DNF
  fr: DNF
  de: DNF
averageOf5:
  en: Average of 5
  es: Media de 5
  fr: Moyenne sur 5
  de: Schnitt aus 5
averageOf12:
  en: Average of 12
  es: Media de 12
  fr: Moyenne sur 12
  de: Schnitt aus 12
tilesASecond:
  en: Tiles a second
  es: Fichas por segundo
  fr: Tuiles par seconde
  de: Steine pro Sekunde
yourTimes:
  en: Your times
  es: Tus tiempos
  fr: Vos temps
  de: Deine Zeiten
solvedCount:
  en: "{solved} solved"
  es: "{solved, plural, one {# resuelto} other {# resueltos}}"
  fr: "{solved, plural, one {# résolu} other {# résolus}}"
  de: "{solved, number} gelöst"
latest:
  en: Latest
  es: Último
  fr: Dernier
  de: Zuletzt
best:
  en: Best
  es: Mejor
  fr: Record
  de: Rekord
latestTimes:
  en: Latest times, newest first
  es: Últimos tiempos, del más reciente al más antiguo
  fr: Derniers temps, du plus récent au plus ancien
  de: Letzte Zeiten, die neueste zuerst
solved:
  en: Solved in {time} and {moves, plural, one {# move} other {# moves}}.
  es: Resuelto en {time} y {moves, plural, one {# movimiento} other {# movimientos}}.
  fr: Résolu en {time} et {moves, plural, one {# coup} other {# coups}}.
  de: In {time} mit {moves, plural, one {# Zug} other {# Zügen}} gelöst.
shuffled:
  en: Shuffled. The clock starts with your first move.
  es: Mezclado. El reloj arranca con tu primer movimiento.
  fr: C’est mélangé. Le chrono part à votre premier coup.
  de: Gemischt. Die Uhr startet mit deinem ersten Zug.
nextDealKey:
  en: Space
  es: Espacio
  fr: Espace
  de: Leertaste
