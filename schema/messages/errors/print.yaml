pictureMissingRetry:
  en: A picture did not load. Check the connection and try again.
  es: No se ha cargado una imagen. Comprueba la conexión y vuelve a intentarlo.
  fr: Une image ne s’est pas chargée. Vérifiez la connexion et réessayez.
  de: Ein Bild wurde nicht geladen. Prüf die Verbindung und versuch es noch einmal.
blurryPrint:
  en: At {dpi} dpi the picture will look blurry. It has {least} dpi up to a width of {width} mm; for more, make the puzzle from a larger picture.
  es: A {dpi} ppp la imagen se verá borrosa. Llega a {least} ppp hasta un ancho de {width} mm; para más, crea el puzle con una imagen mayor.
  fr: À {dpi} ppp, l’image sera floue. Elle atteint {least} ppp jusqu’à {width} mm de large ; au-delà, créez le puzzle avec une image plus grande.
  de: Bei {dpi} dpi wird das Bild unscharf. Bis zu einer Breite von {width} mm hat es {least} dpi; für mehr brauchst du ein größeres Bild.
fontLacksOne:
  en: The font has no "{character}", so the sheets leave that out. It has Latin, Greek and Cyrillic letters.
  es: "Las hojas omiten lo que la fuente no tiene: «{character}». Tiene letras latinas, griegas y cirílicas."
  fr: 'Les feuilles omettent ce que la police n’a pas : "{character}". Elle a les lettres latines, grecques et cyrilliques.'
  de: "Auf den Blättern fehlt, was die Schrift nicht hat: „{character}“. Sie enthält lateinische, griechische und kyrillische Buchstaben."
