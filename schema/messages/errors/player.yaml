partMissing:
  en: "Part of the player did not load. Check the connection and reload: your game is saved."
  es: "Una parte del juego no se ha cargado. Comprueba la conexión y recarga la página: tu partida está guardada."
  fr: "Un élément du jeu ne s’est pas chargé. Vérifiez la connexion et rechargez la page : votre partie est enregistrée."
  de: "Ein Teil des Spiels wurde nicht geladen. Prüf die Verbindung und lade die Seite neu: Dein Spielstand ist gespeichert."
pictureMissingReload:
  en: A picture did not load. Check the connection and reload the page.
  es: No se ha cargado una imagen. Comprueba la conexión y recarga la página.
  fr: Une image ne s’est pas chargée. Vérifiez la connexion et rechargez la page.
  de: Ein Bild wurde nicht geladen. Prüf die Verbindung und lade die Seite neu.
notOnDevice:
  en: "That did not load, and this device has no copy of it. Check the connection, then reload the page."
  es: "No se ha cargado y este dispositivo no tiene una copia. Comprueba la conexión y recarga la página."
  fr: "Le chargement a échoué, et cet appareil n’en a pas de copie. Vérifiez la connexion, puis rechargez la page."
  de: "Das wurde nicht geladen, und auf diesem Gerät liegt keine Kopie. Prüf die Verbindung und lade die Seite neu."
pictureMissingOffline:
  en: "A picture did not load. You may be offline, or the site may have been updated: reload the page."
  es: "No se ha cargado una imagen. Puede que no tengas conexión o que el sitio se haya actualizado: recarga la página."
  fr: "Une image ne s’est pas chargée. Vous êtes peut-être hors ligne, ou le site a été mis à jour : rechargez la page."
  de: "Ein Bild wurde nicht geladen. Vielleicht bist du offline, oder die Website wurde aktualisiert: Lade die Seite neu."
fileMissing:
  en: "{file} did not load. Check the connection and reload."
  es: No se ha cargado {file}. Comprueba la conexión y recarga la página.
  fr: "{file} ne s’est pas chargé. Vérifiez la connexion et rechargez la page."
  de: "{file} wurde nicht geladen. Prüf die Verbindung und lade die Seite neu."
noPuzzleCalled:
  en: There is no puzzle called "{name}" here.
  es: Aquí no hay ningún puzle llamado «{name}».
  fr: Il n’y a pas de puzzle nommé « {name} » ici.
  de: Hier gibt es kein Puzzle namens „{name}“.
damagedCopy:
  en: This copy of the puzzle is damaged. Ask whoever sent it for a new one.
  es: Esta copia del puzle está dañada. Pide otra a quien te la envió.
  fr: Cette copie du puzzle est abîmée. Demandez-en une autre à la personne qui l’a envoyée.
  de: Diese Kopie des Puzzles ist beschädigt. Lass sie dir noch einmal schicken.
doorClosed:
  en: This puzzle opens on {date, date, long}. Come back then!
  es: Este puzle se abre el {date, date, long}. ¡Vuelve ese día!
  fr: Ce puzzle s’ouvre le {date, date, long}. Revenez ce jour-là !
  de: Dieses Puzzle öffnet sich am {date, date, long}. Komm dann wieder!
kindMissing:
  en: This gift file cannot play that kind of puzzle. Open it with puzzle-tools play.
  es: Este archivo de regalo no puede abrir ese tipo de puzle. Ábrelo con puzzle-tools play.
  fr: Ce fichier cadeau ne sait pas ouvrir ce type de puzzle. Ouvrez-le avec puzzle-tools play.
  de: Diese Geschenkdatei kann diese Art von Puzzle nicht öffnen. Öffne es mit puzzle-tools play.
notRanked:
  en: "This game cannot be ranked: {reason}."
  es: Esta partida no puede entrar en la clasificación ({reason}).
  fr: Cette partie ne peut pas être classée ({reason}).
  de: Dieses Spiel kann nicht gewertet werden ({reason}).
storageFull:
  en: This browser's storage is full, so new progress lasts only until the page closes. Free some space to keep it.
  es: El almacenamiento del navegador está lleno, así que tu progreso se perderá al cerrar la página. Libera espacio para conservarlo.
  fr: "Le stockage du navigateur est plein : votre progression sera perdue à la fermeture de la page. Libérez de la place pour la garder."
  de: Der Speicher dieses Browsers ist voll, deshalb geht dein Fortschritt beim Schließen der Seite verloren. Schaff Platz, um ihn zu behalten.
storageBlocked:
  en: This browser's storage is blocked, so new progress lasts only until the page closes. Allow site data for this page to keep it.
  es: El almacenamiento del navegador está bloqueado, así que tu progreso se perderá al cerrar la página. Permite los datos de este sitio para conservarlo.
  fr: "Le stockage du navigateur est bloqué : votre progression sera perdue à la fermeture de la page. Autorisez les données de ce site pour la garder."
  de: Der Speicher dieses Browsers ist gesperrt, deshalb geht dein Fortschritt beim Schließen der Seite verloren. Erlaube Websitedaten für diese Seite, um ihn zu behalten.
storeDamaged:
  en: Part of this browser's {store} could not be read and was set aside.
  es: Una parte de los datos del navegador ({store}) no se ha podido leer y se ha apartado.
  fr: Une partie des données du navigateur ({store}) est illisible et a été mise de côté.
  de: Ein Teil der Daten in diesem Browser ({store}) war nicht lesbar und wurde beiseitegelegt.
storeNewer:
  en: Part of this browser's {store} comes from a newer puzzle-tools and is left alone, so changes to it are not kept.
  es: Una parte de los datos del navegador ({store}) es de un puzzle-tools más reciente y no se toca, así que sus cambios no se guardan.
  fr: Une partie des données du navigateur ({store}) vient d’un puzzle-tools plus récent. Elle reste intacte, et ses modifications ne sont pas gardées.
  de: Ein Teil der Daten in diesem Browser ({store}) stammt von einem neueren puzzle-tools und bleibt unberührt. Änderungen daran werden nicht gespeichert.
notShared:
  en: This device would not share the file. Download it instead.
  es: Este dispositivo no ha podido compartir el archivo. Descárgalo.
  fr: Cet appareil n’a pas pu partager le fichier. Téléchargez-le plutôt.
  de: Dieses Gerät konnte die Datei nicht teilen. Lade sie stattdessen herunter.
noPuzFile:
  en: There is no .puz file in that. Choose a folder or a zip that holds one, or a .puz together with its pictures.
  es: Ahí no hay ningún archivo .puz. Elige una carpeta o un zip que contenga uno, o un .puz junto con sus imágenes.
  fr: Aucun fichier .puz là-dedans. Choisissez un dossier ou un zip qui en contient un, ou un .puz avec ses images.
  de: Darin ist keine .puz-Datei. Wähle einen Ordner oder eine ZIP-Datei mit einer solchen, oder eine .puz-Datei samt ihren Bildern.
chooseBoth:
  en: "{problem} Choose the folder that holds both the puzzle and its Images."
  es: "{problem} Elige la carpeta que contiene el puzle y su carpeta Images."
  fr: "{problem} Choisissez le dossier qui contient à la fois le puzzle et son dossier Images."
  de: "{problem} Wähle den Ordner, der das Puzzle und seinen Ordner „Images“ enthält."
tooManyPuzzles:
  en: Your choice holds more than {limit, number} puzzles. Open a smaller part of it.
  es: Has elegido más de {limit, number} puzles. Abre solo una parte.
  fr: Votre sélection contient plus de {limit, number} puzzles. Ouvrez-en seulement une partie.
  de: Deine Auswahl enthält mehr als {limit, number} Puzzles. Öffne nur einen Teil davon.
tooManyFiles:
  en: Your choice holds more than {limit, number} files. Open a smaller part of it.
  es: Has elegido más de {limit, number} archivos. Abre solo una parte.
  fr: Votre sélection contient plus de {limit, number} fichiers. Ouvrez-en seulement une partie.
  de: Deine Auswahl enthält mehr als {limit, number} Dateien. Öffne nur einen Teil davon.
tooManyInZip:
  en: "{file} holds more than {limit, number} files. Open a smaller part of it."
  es: "{file} contiene más de {limit, number} archivos. Abre solo una parte."
  fr: "{file} contient plus de {limit, number} fichiers. Ouvrez-en seulement une partie."
  de: "{file} enthält mehr als {limit, number} Dateien. Öffne nur einen Teil davon."
tooManyDropped:
  en: That holds more than {limit, number} files. Drop only the folder with the puzzle and its Images.
  es: Ahí hay más de {limit, number} archivos. Suelta solo la carpeta con el puzle y su carpeta Images.
  fr: Il y a là plus de {limit, number} fichiers. Déposez seulement le dossier du puzzle, avec son dossier Images.
  de: Das sind mehr als {limit, number} Dateien. Zieh nur den Ordner mit dem Puzzle und seinem Ordner „Images“ hierher.
noCopy:
  en: That puzzle came from a file, and this browser has no copy of it. Open the file again with Load.
  es: Ese puzle venía de un archivo y este navegador no tiene copia. Vuelve a abrir el archivo con «Cargar».
  fr: Ce puzzle venait d’un fichier, et ce navigateur n’en a pas de copie. Rouvrez le fichier avec « Charger ».
  de: Dieses Puzzle kam aus einer Datei, und dieser Browser hat keine Kopie davon. Öffne die Datei noch einmal mit „Laden“.
zipTooLarge:
  en: "{file} holds more than {limit} GB. Unpack it and choose the folder with the puzzle."
  es: "{file} contiene más de {limit, number} GB. Descomprímelo y elige la carpeta del puzle."
  fr: "{file} contient plus de {limit, number} Go. Décompressez-le et choisissez le dossier du puzzle."
  de: "{file} enthält mehr als {limit, number} GB. Entpacke die Datei und wähle den Ordner mit dem Puzzle."
zipDamaged:
  en: "{file} is damaged, cut short or not a zip. Download or copy it again."
  es: "{file} está dañado, incompleto o no es un zip. Vuelve a descargarlo o a copiarlo."
  fr: "{file} est abîmé, incomplet ou n’est pas un zip. Téléchargez-le ou copiez-le à nouveau."
  de: "{file} ist beschädigt, unvollständig oder keine ZIP-Datei. Lade sie erneut herunter oder kopiere sie noch einmal."
notInBrowser:
  en: This browser does not hold that puzzle. A puzzle made here stays in the browser that made it, so ask its maker for the gift file.
  es: Este navegador no tiene ese puzle. Un puzle creado aquí se queda en el navegador que lo creó, así que pide el archivo de regalo a quien lo hizo.
  fr: "Ce navigateur n’a pas ce puzzle. Un puzzle créé ici reste dans le navigateur qui l’a créé : demandez le fichier cadeau à son auteur."
  de: Dieser Browser hat das Puzzle nicht. Ein hier erstelltes Puzzle bleibt in dem Browser, in dem es entstanden ist. Lass dir die Geschenkdatei schicken.
linkNewer:
  en: This link was made by a newer puzzle-tools. Reload the page, or ask the site’s owner to update it.
  es: Este enlace es de un puzzle-tools más reciente. Recarga la página o pide que actualicen el sitio.
  fr: Ce lien vient d’un puzzle-tools plus récent. Rechargez la page, ou demandez au responsable de mettre le site à jour.
  de: Dieser Link stammt von einem neueren puzzle-tools. Lade die Seite neu oder bitte den Betreiber um ein Update.
linkDamaged:
  en: This link is damaged or cut short. Ask whoever sent it to send it again.
  es: Este enlace está dañado o cortado. Pide que te lo vuelvan a enviar.
  fr: Ce lien est abîmé ou tronqué. Demandez qu’on vous le renvoie.
  de: Dieser Link ist beschädigt oder abgeschnitten. Lass ihn dir noch einmal schicken.
serverSlow:
  en: The server is not answering. Still waiting…
  es: El servidor no responde. Seguimos esperando…
  fr: Le serveur ne répond pas. En attente…
  de: Der Server antwortet nicht. Wir warten weiter …
zipNamesUnclear:
  en: "{problem} The zip does not say how its file names are encoded, so they may be misread. Unpack it and choose the folder, or make it again with names in UTF-8."
  es: "{problem} El zip no indica la codificación de sus nombres de archivo, que pueden leerse mal. Descomprímelo y elige la carpeta, o créalo de nuevo con nombres en UTF-8."
  fr: "{problem} Le zip n’indique pas l’encodage de ses noms de fichiers, qui peuvent être mal lus. Décompressez-le et choisissez le dossier, ou refaites-le avec des noms en UTF-8."
  de: "{problem} Die ZIP-Datei nennt die Codierung ihrer Dateinamen nicht, sie werden vielleicht falsch gelesen. Entpacke sie und wähle den Ordner, oder erstelle sie neu mit Namen in UTF-8."
