name:
  en: "Sliding tiles"
  es: "Puzle deslizante"
  fr: "Taquin"
  de: "Schiebepuzzle"
cutTiles:
  en: Cut out the {tiles} tiles along the dashed lines. Glued to card, they slide better.
  es: Recorta las {tiles} fichas por las líneas discontinuas. Pegadas en cartulina se deslizan mejor.
  fr: Découpez les {tiles} tuiles le long des pointillés. Collées sur du carton, elles glissent mieux.
  de: Schneide die {tiles} Steine an den gestrichelten Linien aus. Auf Pappe geklebt gleiten sie besser.
layTiles:
  en: Lay the tiles in the frame to make the picture. Then mix them by sliding, and slide them back.
  es: Coloca las fichas en el marco para formar la imagen. Luego mézclalas deslizándolas y vuelve a ordenarlas.
  fr: Posez les tuiles dans le cadre pour former l’image. Mélangez-les en les faisant glisser, puis remettez-les en place.
  de: Leg die Steine so in den Rahmen, dass das Bild entsteht. Misch sie dann durch Schieben und schieb sie zurück.
