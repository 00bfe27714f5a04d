hunt:
  en: A treasure hunt
  es: Una búsqueda del tesoro
  fr: Une chasse au trésor
  de: Eine Schatzsuche
from:
  en: From {author}
  es: De {author}
  fr: De la part de {author}
  de: Von {author}
inBrowser:
  en: There is a puzzle in this parcel. To play it, save this file and open it in a web browser.
  es: Dentro de este paquete hay un puzle. Para jugar, guarda este archivo y ábrelo en un navegador.
  fr: Ce paquet contient un puzzle. Pour y jouer, enregistrez ce fichier et ouvrez-le dans un navigateur.
  de: In diesem Päckchen steckt ein Puzzle. Speichere die Datei und öffne sie in einem Browser, um es zu spielen.
onIphone:
  en: "On an iPhone or iPad:"
  es: "En un iPhone o un iPad:"
  fr: "Sur un iPhone ou un iPad :"
  de: "Auf einem iPhone oder iPad:"
save:
  en: Tap Share, then Save to Files.
  es: Toca Compartir y luego Guardar en Archivos.
  fr: Touchez Partager, puis Enregistrer dans Fichiers.
  de: Tippe auf „Teilen“, dann auf „In Dateien sichern“.
goTo:
  en: Go to “Open a gift” on {site}
  es: Ve a «Abrir un regalo» en {site}
  fr: Allez à « Ouvrir un cadeau » sur {site}
  de: Geh zu „Geschenk öffnen“ auf {site}
choose:
  en: Choose the saved file there.
  es: Elige allí el archivo guardado.
  fr: Choisissez-y le fichier enregistré.
  de: Wähle dort die gespeicherte Datei.
askForLink:
  en: On an iPhone or iPad, save it to Files, and choose it under “Open a gift” on any Puzzle Tools site. Or ask the sender for a link.
  es: En un iPhone o un iPad, guárdalo en Archivos y elígelo en «Abrir un regalo», en cualquier sitio de Puzzle Tools. O pide un enlace a quien te lo envió.
  fr: Sur un iPhone ou un iPad, enregistrez-le dans Fichiers, puis choisissez-le sous « Ouvrir un cadeau » sur un site Puzzle Tools. Ou demandez un lien à l’expéditeur.
  de: Sichere sie auf einem iPhone oder iPad in „Dateien“ und wähle sie auf einer Puzzle-Tools-Website unter „Geschenk öffnen“. Oder lass dir einen Link schicken.
