jigsawPictureMissing:
  en: The picture {file} could not be loaded. Reload the page, or make the puzzle again.
  es: No se ha podido cargar la imagen {file}. Recarga la página o vuelve a crear el puzle.
  fr: L’image {file} n’a pas pu être chargée. Rechargez la page, ou recréez le puzzle.
  de: Das Bild {file} konnte nicht geladen werden. Lade die Seite neu oder erstelle das Puzzle noch einmal.
jigsawFinished:
  en: The jigsaw is finished.
  es: El rompecabezas está terminado.
  fr: Le puzzle est terminé.
  de: Das Puzzle ist fertig.
pieceHeld:
  en: Someone else has that piece.
  es: Otra persona tiene esa pieza.
  fr: Quelqu’un d’autre tient cette pièce.
  de: Jemand anderes hält dieses Teil.
pieceMoved:
  en: Someone has just moved that piece.
  es: Alguien acaba de mover esa pieza.
  fr: Quelqu’un vient de déplacer cette pièce.
  de: Jemand hat dieses Teil gerade bewegt.
pieceLost:
  en: That piece was no longer in your hand.
  es: Ya no tenías esa pieza en la mano.
  fr: Vous n’aviez plus cette pièce en main.
  de: Dieses Teil war nicht mehr in deiner Hand.
piecesMoved:
  en: Others have just moved those pieces.
  es: Otros acaban de mover esas piezas.
  fr: D’autres viennent de déplacer ces pièces.
  de: Andere haben diese Teile gerade bewegt.
badMove:
  en: "That move is refused: {reason}."
  es: Se ha rechazado ese movimiento ({reason}).
  fr: Ce coup est refusé ({reason}).
  de: Dieser Zug wurde abgelehnt ({reason}).
printedJigsaw:
  en: "{width} × {height} {unit}, {pieces} pieces of {across} × {down} {unit}, {dpi} dpi"
  es: "{width, number} × {height, number} {unit}, {pieces, number} piezas de {across, number} × {down, number} {unit}, {dpi} ppp"
  fr: "{width, number} × {height, number} {unit}, {pieces, number} pièces de {across, number} × {down, number} {unit}, {dpi} ppp"
  de: "{width, number} × {height, number} {unit}, {pieces, number} Teile zu {across, number} × {down, number} {unit}, {dpi} dpi"
thinTabs:
  en: The narrowest tab has a neck of {neck} mm, and under {least} mm tabs break off. Use a width of {width} mm or more, or fewer pieces.
  es: El saliente más estrecho tiene un cuello de {neck, number} mm, y con menos de {least} mm los salientes se rompen. Usa un ancho de {width} mm o más, o menos piezas.
  fr: Le tenon le plus fin ne fait que {neck, number} mm, et en dessous de {least} mm les tenons cassent. Choisissez une largeur d’au moins {width} mm, ou moins de pièces.
  de: Die schmalste Nase hat einen Hals von {neck, number} mm, und unter {least} mm brechen Nasen ab. Wähle mindestens {width} mm Breite oder weniger Teile.
longPieces:
  en: with {columns}×{rows}, each piece is {times} times as long as it is wide. With {across}×{down} they would be about square.
  cli: with {columns}x{rows}, each piece is {times} times as long as it is wide. For pieces that are about square, use --pieces {across}x{down}.
  es: con {columns}×{rows}, cada pieza es {times, number} veces más larga que ancha. Con {across}×{down} serían casi cuadradas.
  fr: avec {columns}×{rows}, chaque pièce est {times, number} fois plus longue que large. Avec {across}×{down}, elles seraient presque carrées.
  de: Bei {columns}×{rows} ist jedes Teil {times, number}-mal so lang wie breit. Mit {across}×{down} wären die Teile etwa quadratisch.
otherCount:
  en: it has {count} pieces, not {asked}, so that they are about square.
  es: tiene {count} piezas en vez de {asked}, para que sean casi cuadradas.
  fr: le puzzle a {count} pièces au lieu de {asked}, pour qu’elles soient à peu près carrées.
  de: Das Puzzle hat {count} statt {asked} Teile, damit sie etwa quadratisch sind.
smallPieces:
  en: each piece is only {side} pixels across, so it will look blurry. Use a larger picture or fewer pieces.
  es: cada pieza mide solo {side} píxeles, así que se verá borrosa. Usa una imagen más grande o menos piezas.
  fr: chaque pièce ne fait que {side} pixels de large et sera floue. Prenez une image plus grande ou moins de pièces.
  de: Jedes Teil ist nur {side} Pixel breit und wird unscharf. Nimm ein größeres Bild oder weniger Teile.
