inFile:
  en: "{file}: {reason}"
  es: "{file}: {reason}"
  fr: "{file} : {reason}"
  de: "{file}: {reason}"
makerStopped:
  en: The maker stopped ({cause}). Close other tabs and try again, or use a smaller file.
  es: La creación se ha interrumpido ({cause}). Cierra otras pestañas y vuelve a intentarlo, o usa un archivo más pequeño.
  fr: La création s’est interrompue ({cause}). Fermez d’autres onglets et réessayez, ou prenez un fichier plus petit.
  de: Das Erstellen wurde abgebrochen ({cause}). Schließ andere Tabs und versuch es noch einmal, oder nimm eine kleinere Datei.
makerMissing:
  en: The maker did not load. Check the connection and reload the page.
  es: No se ha cargado el creador de puzles. Comprueba la conexión y recarga la página.
  fr: L’outil de création ne s’est pas chargé. Vérifiez la connexion et rechargez la page.
  de: Der Puzzle-Editor wurde nicht geladen. Prüf die Verbindung und lade die Seite neu.
makerPartMissing:
  en: Part of the maker did not load. Check the connection and reload the page.
  es: No se ha cargado una parte del creador de puzles. Comprueba la conexión y recarga la página.
  fr: Une partie de l’outil de création ne s’est pas chargée. Vérifiez la connexion et rechargez la page.
  de: Ein Teil des Puzzle-Editors wurde nicht geladen. Prüf die Verbindung und lade die Seite neu.
newLeaderboard:
  en: This is another game now, so it starts a new leaderboard, and saved games do not carry over.
  es: Ahora es otro juego, así que estrena clasificación y las partidas guardadas no se conservan.
  fr: "C’est maintenant un autre jeu : il a un nouveau classement, et les parties enregistrées ne sont pas reprises."
  de: Das ist jetzt ein anderes Spiel. Es bekommt eine neue Bestenliste, und Spielstände werden nicht übernommen.
newLeaderboardForNow:
  en: This is another game now, so it starts a new leaderboard, and saved games do not carry over. The old scores return if you change it back.
  es: Ahora es otro juego, así que estrena clasificación y las partidas guardadas no se conservan. Las puntuaciones anteriores vuelven si deshaces el cambio.
  fr: "C’est maintenant un autre jeu : il a un nouveau classement, et les parties enregistrées ne sont pas reprises. Les anciens scores reviennent si vous annulez le changement."
  de: Das ist jetzt ein anderes Spiel. Es bekommt eine neue Bestenliste, und Spielstände werden nicht übernommen. Die alten Ergebnisse kommen wieder, wenn du es zurückänderst.
closedTooSoon:
  en: The page was closed or reloaded before this puzzle was kept. Make it again.
  es: La página se cerró o se recargó antes de guardar este puzle. Vuelve a crearlo.
  fr: La page a été fermée ou rechargée avant l’enregistrement de ce puzzle. Créez-le à nouveau.
  de: Die Seite wurde geschlossen oder neu geladen, bevor das Puzzle gespeichert war. Erstelle es noch einmal.
littleMemory:
  en: This device has too little memory free. Close other tabs and try again.
  es: A este dispositivo le queda poca memoria. Cierra otras pestañas y vuelve a intentarlo.
  fr: Cet appareil manque de mémoire. Fermez d’autres onglets et réessayez.
  de: Dieses Gerät hat zu wenig freien Arbeitsspeicher. Schließ andere Tabs und versuch es noch einmal.
oldBrowser:
  en: This browser is too old to work with pictures. Update it, or use another one.
  es: Este navegador es demasiado antiguo para trabajar con imágenes. Actualízalo o usa otro.
  fr: Ce navigateur est trop ancien pour traiter des images. Mettez-le à jour ou prenez-en un autre.
  de: Dieser Browser ist zu alt, um Bilder zu bearbeiten. Aktualisiere ihn oder nimm einen anderen.
canvasBlocked:
  en: This browser does not let the page read pictures. Allow canvas data for this site in its privacy settings, or use another browser.
  es: Este navegador no deja que la página lea imágenes. Permite los datos de canvas para este sitio en los ajustes de privacidad, o usa otro navegador.
  fr: Ce navigateur empêche la page de lire les images. Autorisez les données de canevas pour ce site dans ses réglages de confidentialité, ou changez de navigateur.
  de: Dieser Browser lässt die Seite keine Bilder lesen. Erlaube in den Datenschutzeinstellungen Canvas-Daten für diese Website, oder nimm einen anderen Browser.
otherHeif:
  en: it is a kind of HEIF file that cannot be read here. Export it as JPEG or PNG first.
  es: es un tipo de archivo HEIF que aquí no se puede leer. Expórtalo antes como JPEG o PNG.
  fr: ce type de fichier HEIF est illisible ici. Exportez-le d’abord en JPEG ou PNG.
  de: Diese Art von HEIF-Datei lässt sich hier nicht lesen. Exportiere sie zuerst als JPEG oder PNG.
damagedPicture:
  en: this {format} file is cut short or damaged. Copy, download or export it again.
  es: este archivo {format} está incompleto o dañado. Vuelve a copiarlo, descargarlo o exportarlo.
  fr: ce fichier {format} est incomplet ou abîmé. Copiez-le, téléchargez-le ou exportez-le à nouveau.
  de: Diese {format}-Datei ist unvollständig oder beschädigt. Kopiere oder exportiere sie noch einmal, oder lade sie erneut herunter.
tooLargeForBrowser:
  en: it has over {limit} megapixels, which is too many for a browser. Save a smaller copy, or use the puzzle-tools command line.
  es: tiene más de {limit} megapíxeles, demasiados para un navegador. Guarda una copia más pequeña o usa puzzle-tools en la línea de comandos.
  fr: l’image dépasse {limit} mégapixels, c’est trop pour un navigateur. Enregistrez une copie plus petite, ou utilisez puzzle-tools en ligne de commande.
  de: Das Bild hat über {limit} Megapixel, zu viel für einen Browser. Speichere eine kleinere Kopie oder nutze puzzle-tools auf der Kommandozeile.
tooManyPixels:
  en: "{size} is {megapixels} megapixels, and the limit is {limit}. Save a smaller copy."
  es: "{size} son {megapixels, number} megapíxeles, y el límite es {limit}. Guarda una copia más pequeña."
  fr: "{size} fait {megapixels, number} mégapixels, et la limite est de {limit}. Enregistrez une copie plus petite."
  de: "{size} sind {megapixels, number} Megapixel, erlaubt sind {limit}. Speichere eine kleinere Kopie."
onlyCommandLine:
  en: this browser cannot make a puzzle from {format} files; only the puzzle-tools command line can. Export it as JPEG or PNG first.
  es: este navegador no puede crear puzles con archivos {format}; para eso hace falta puzzle-tools en la línea de comandos. Expórtalo antes como JPEG o PNG.
  fr: ce navigateur ne peut pas créer de puzzle à partir d’un fichier {format} ; seul puzzle-tools en ligne de commande le peut. Exportez-le d’abord en JPEG ou PNG.
  de: Dieser Browser kann aus {format}-Dateien kein Puzzle machen; das geht nur mit puzzle-tools auf der Kommandozeile. Exportiere die Datei zuerst als JPEG oder PNG.
pictureIsHdr:
  en: it is an HDR picture, and a puzzle is not, so its brightness and colours are approximate. If they look wrong, export it as JPEG first.
  es: es una imagen HDR y el puzle no, así que el brillo y los colores son aproximados. Si se ven mal, expórtala antes como JPEG.
  fr: c’est une image HDR, contrairement au puzzle ; sa luminosité et ses couleurs sont donc approximatives. Si le rendu est mauvais, exportez-la d’abord en JPEG.
  de: Das ist ein HDR-Bild, das Puzzle aber nicht, deshalb stimmen Helligkeit und Farben nur ungefähr. Wenn sie falsch aussehen, exportiere es zuerst als JPEG.
pictureIsRaw:
  en: it is a camera's RAW file. Export it as JPEG or PNG first.
  es: es un archivo RAW de cámara. Expórtalo antes como JPEG o PNG.
  fr: c’est un fichier RAW d’appareil photo. Exportez-le d’abord en JPEG ou PNG.
  de: Das ist die RAW-Datei einer Kamera. Exportiere sie zuerst als JPEG oder PNG.
notPicture:
  en: it is not a picture that can be read. Use JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF, BMP or SVG.
  es: no es una imagen que se pueda leer. Usa JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF, BMP o SVG.
  fr: ce n’est pas une image lisible. Utilisez JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF, BMP ou SVG.
  de: Das ist kein lesbares Bild. Nimm JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF, BMP oder SVG.
pictureInZip:
  en: it is a zip archive or an office document. Take the picture out of it first.
  es: es un zip o un documento de ofimática. Saca antes la imagen.
  fr: c’est une archive zip ou un document bureautique. Extrayez-en d’abord l’image.
  de: Das ist ein ZIP-Archiv oder ein Office-Dokument. Hol zuerst das Bild heraus.
pictureInDocument:
  en: it is an office document. Take the picture out of it first.
  es: es un documento de ofimática. Saca antes la imagen.
  fr: c’est un document bureautique. Extrayez-en d’abord l’image.
  de: Das ist ein Office-Dokument. Hol zuerst das Bild heraus.
pictureIsPdf:
  en: it is a PDF document, not a picture. Export it as JPEG or PNG first.
  es: es un documento PDF, no una imagen. Expórtalo antes como JPEG o PNG.
  fr: c’est un document PDF, pas une image. Exportez-le d’abord en JPEG ou PNG.
  de: Das ist ein PDF-Dokument, kein Bild. Exportiere es zuerst als JPEG oder PNG.
pictureInRichText:
  en: it is rich text. Take the picture out of it first.
  es: es un documento RTF. Saca antes la imagen.
  fr: c’est un document RTF. Extrayez-en d’abord l’image.
  de: Das ist ein RTF-Dokument. Hol zuerst das Bild heraus.
lfsPicture:
  en: it is a Git LFS pointer. Run "git lfs pull" to get the picture.
  es: es un puntero de Git LFS. Ejecuta «git lfs pull» para obtener la imagen.
  fr: c’est un pointeur Git LFS. Lancez « git lfs pull » pour obtenir l’image.
  de: Das ist ein Git-LFS-Zeiger. Hol das Bild mit „git lfs pull“.
pictureIsVideo:
  en: it is a video, not a picture. Save one frame of it as JPEG or PNG.
  es: es un vídeo, no una imagen. Guarda un fotograma como JPEG o PNG.
  fr: c’est une vidéo, pas une image. Enregistrez-en une image en JPEG ou PNG.
  de: Das ist ein Video, kein Bild. Speichere ein Einzelbild als JPEG oder PNG.
pictureIsAnimation:
  en: it is an animation with no still picture in it. Save one frame of it as JPEG or PNG.
  es: es una animación sin imagen fija. Guarda un fotograma como JPEG o PNG.
  fr: c’est une animation sans image fixe. Enregistrez-en une image en JPEG ou PNG.
  de: Das ist eine Animation ohne Standbild. Speichere ein Einzelbild als JPEG oder PNG.
pictureIsGzip:
  en: it is compressed with gzip. Unpack it first, or save it as plain SVG.
  es: está comprimido con gzip. Descomprímelo antes o guárdalo como SVG normal.
  fr: ce fichier est compressé avec gzip. Décompressez-le d’abord, ou enregistrez-le en SVG simple.
  de: Die Datei ist mit gzip komprimiert. Entpacke sie zuerst oder speichere sie als einfaches SVG.
unreadFormat:
  en: it is a {format} picture, which cannot be read. Export it as JPEG or PNG first.
  es: es una imagen {format}, que no se puede leer. Expórtala antes como JPEG o PNG.
  fr: c’est une image {format}, illisible ici. Exportez-la d’abord en JPEG ou PNG.
  de: Das ist ein Bild im Format {format}, das sich nicht lesen lässt. Exportiere es zuerst als JPEG oder PNG.
unreadFeature:
  en: it is a {format} with {feature}, which cannot be read. Export it as JPEG or PNG first.
  es: esta variante de {format} no se puede leer ({feature}). Expórtala antes como JPEG o PNG.
  fr: cette variante de {format} est illisible ({feature}). Exportez-la d’abord en JPEG ou PNG.
  de: Diese Variante von {format} lässt sich nicht lesen ({feature}). Exportiere die Datei zuerst als JPEG oder PNG.
pictureIsPhotoshop:
  en: it is a Photoshop document. Export it as JPEG or PNG first.
  es: es un documento de Photoshop. Expórtalo antes como JPEG o PNG.
  fr: c’est un document Photoshop. Exportez-le d’abord en JPEG ou PNG.
  de: Das ist ein Photoshop-Dokument. Exportiere es zuerst als JPEG oder PNG.
pictureIsOs2:
  en: it is an OS/2 bitmap. Export it as JPEG or PNG first.
  es: es un mapa de bits de OS/2. Expórtalo antes como JPEG o PNG.
  fr: c’est un bitmap OS/2. Exportez-le d’abord en JPEG ou PNG.
  de: Das ist eine OS/2-Bitmap. Exportiere sie zuerst als JPEG oder PNG.
emptyPicture:
  en: the file is empty. Copy or download it again.
  es: el archivo está vacío. Vuelve a copiarlo o a descargarlo.
  fr: le fichier est vide. Copiez-le ou téléchargez-le à nouveau.
  de: Die Datei ist leer. Kopiere sie noch einmal oder lade sie erneut herunter.
pictureIsWebPage:
  en: it is a web page, not a picture. Open it in a browser and use "Save image as".
  es: es una página web, no una imagen. Ábrela en un navegador y usa «Guardar imagen como».
  fr: c’est une page web, pas une image. Ouvrez-la dans un navigateur et utilisez « Enregistrer l’image sous ».
  de: Das ist eine Webseite, kein Bild. Öffne sie im Browser und wähle „Bild speichern unter“.
pictureIsFlat:
  en: the picture comes out as one flat colour, so there is nothing to solve it by. If it should show more, choose another crop or export it as JPEG or PNG.
  es: la imagen queda de un solo color, así que no hay forma de resolverla. Si debería verse algo más, elige otro recorte o expórtala como JPEG o PNG.
  fr: l’image est d’une seule couleur, rien ne permet donc de la reconstituer. Si elle devrait montrer autre chose, changez le cadrage ou exportez-la en JPEG ou PNG.
  de: Das Bild ist einfarbig, deshalb lässt sich das Puzzle nicht lösen. Wenn mehr zu sehen sein sollte, wähle einen anderen Ausschnitt oder exportiere das Bild als JPEG oder PNG.
fileTooLarge:
  en: "{file} is larger than the limit of {limit} MB. Choose a smaller copy."
  es: "{file} supera el límite de {limit, number} MB. Elige una copia más pequeña."
  fr: "{file} dépasse la limite de {limit, number} Mo. Choisissez une copie plus petite."
  de: "{file} ist größer als die erlaubten {limit, number} MB. Wähle eine kleinere Kopie."
cannotShow:
  en: This browser cannot show the picture.
  es: Este navegador no puede mostrar la imagen.
  fr: Ce navigateur ne peut pas afficher l’image.
  de: Dieser Browser kann das Bild nicht anzeigen.
fileUnreadable:
  en: "{file} cannot be read. Choose a file, rather than a folder or a link."
  es: No se puede leer {file}. Elige un archivo, no una carpeta ni un enlace.
  fr: "{file} est illisible. Choisissez un fichier, pas un dossier ni un lien."
  de: "{file} lässt sich nicht lesen. Wähle eine Datei, keinen Ordner und keinen Link."
severalReasons:
  en: |-
    {first}
    {rest}
  es: |-
    {first}
    {rest}
  fr: |-
    {first}
    {rest}
  de: |-
    {first}
    {rest}
