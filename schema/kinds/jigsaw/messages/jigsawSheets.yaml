name:
  en: "Jigsaw"
  es: "Rompecabezas"
  fr: "Puzzle"
  de: "Puzzle"
cutPieces:
  en: "{pieces, plural, one {# piece} other {# pieces}}, {size}. Glue the picture to card, and cut along the lines."
  es: "{pieces, plural, one {# pieza} other {# piezas}}, {size}. Pega la imagen en una cartulina y recorta por las líneas."
  fr: "{pieces, plural, one {# pièce} other {# pièces}}, {size}. Collez l’image sur du carton et découpez le long des traits."
  de: "{pieces, plural, one {# Teil} other {# Teile}}, {size}. Kleb das Bild auf Pappe und schneide an den Linien entlang."
backingSheet:
  en: The backing sheet. Lay each piece on its own outline.
  es: La base. Coloca cada pieza sobre su contorno.
  fr: Le support. Posez chaque pièce sur son contour.
  de: Die Unterlage. Leg jedes Teil auf seinen Umriss.
