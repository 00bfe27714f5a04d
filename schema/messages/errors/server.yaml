serverAway:
  en: The server does not answer. Check that it is running and you are online.
  es: El servidor no responde. Comprueba que está en marcha y que tienes conexión.
  fr: Le serveur ne répond pas. Vérifiez qu’il est lancé et que vous êtes en ligne.
  de: Der Server antwortet nicht. Prüf, ob er läuft und ob du online bist.
serverError:
  en: The server answered with error {status}.
  es: El servidor ha respondido con el error {status}.
  fr: Le serveur a répondu par l’erreur {status}.
  de: Der Server hat mit Fehler {status} geantwortet.
downloadCutOff:
  en: The file did not arrive whole. Check the connection and try again.
  es: El archivo no ha llegado entero. Comprueba la conexión y vuelve a intentarlo.
  fr: Le fichier est arrivé incomplet. Vérifiez la connexion et réessayez.
  de: Die Datei kam nicht vollständig an. Prüf die Verbindung und versuch es noch einmal.
strangeAnswer:
  en: Something other than this site answered. Check the connection and try again.
  es: Ha respondido algo que no es este sitio. Comprueba la conexión y vuelve a intentarlo.
  fr: La réponse ne vient pas de ce site. Vérifiez la connexion et réessayez.
  de: Die Antwort kam nicht von dieser Website. Prüf die Verbindung und versuch es noch einmal.
noSuchFile:
  en: There is no puzzle file "{name}" in this library. Check the spelling.
  es: En esta biblioteca no hay ningún archivo de puzle «{name}». Revisa cómo está escrito.
  fr: Il n’y a pas de fichier de puzzle « {name} » dans cette bibliothèque. Vérifiez l’orthographe.
  de: In dieser Sammlung gibt es keine Puzzle-Datei „{name}“. Prüf die Schreibweise.
sampleStays:
  en: A sample cannot be deleted. The samples go once you have a puzzle of your own.
  es: Los ejemplos no se pueden eliminar. Desaparecen en cuanto tienes un puzle propio.
  fr: Un exemple ne peut pas être supprimé. Les exemples disparaissent dès que vous avez votre propre puzzle.
  de: Ein Beispiel lässt sich nicht löschen. Die Beispiele verschwinden, sobald du ein eigenes Puzzle hast.
notYoursToManage:
  en: Only this site's owner, or the browser that made this puzzle, may change it.
  es: Solo puede cambiarlo quien administra el sitio, o el navegador con el que se creó este puzle.
  fr: Seul le responsable du site, ou le navigateur qui a créé ce puzzle, peut le modifier.
  de: Ändern kann es nur der Betreiber der Website oder der Browser, mit dem das Puzzle erstellt wurde.
notYoursToEdit:
  en: Only the owner of this puzzle, or the browser that made it, may change it.
  es: Solo puede cambiar este puzle su dueño, o el navegador con el que se creó.
  fr: Seul le propriétaire de ce puzzle, ou le navigateur qui l’a créé, peut le modifier.
  de: Ändern kann dieses Puzzle nur sein Besitzer oder der Browser, mit dem es erstellt wurde.
unlisted:
  en: This site's owner has unlisted this puzzle, and only they may list it again.
  es: Quien administra el sitio ha retirado este puzle, y nadie más puede volver a publicarlo.
  fr: Le responsable du site a retiré ce puzzle de la page d’accueil, et lui seul peut le republier.
  de: Der Betreiber hat dieses Puzzle von der Startseite genommen, und nur er kann es wieder veröffentlichen.
noSuchPuzzle:
  en: This site has no such puzzle. The link may be cut short, or the puzzle deleted.
  es: Ese puzle no está en este sitio. Puede que el enlace esté cortado o que se haya eliminado el puzle.
  fr: Ce puzzle n’existe pas sur ce site. Le lien est peut-être tronqué, ou le puzzle supprimé.
  de: Dieses Puzzle gibt es hier nicht. Vielleicht ist der Link abgeschnitten oder das Puzzle gelöscht.
emptyComment:
  en: There is nothing to send. Write a few words first.
  es: No hay nada que enviar. Escribe algo primero.
  fr: Il n’y a rien à envoyer. Écrivez d’abord quelques mots.
  de: Es gibt nichts zu senden. Schreib zuerst ein paar Worte.
logIsFull:
  en: The site's error log is too long to take more reports from visitors.
  es: El registro de errores del sitio está lleno y no admite más avisos de visitantes.
  fr: Le journal des erreurs du site est trop long pour accepter d’autres signalements.
  de: Das Fehlerprotokoll der Website ist zu lang für weitere Meldungen von Gästen.
diskFull:
  en: The server's disk is full. Its owner needs to free some space.
  es: El disco del servidor está lleno. Quien lo administra tiene que liberar espacio.
  fr: Le disque du serveur est plein. Son responsable doit libérer de la place.
  de: Die Festplatte des Servers ist voll. Der Betreiber muss Platz schaffen.
diskNearlyFull:
  en: The server's disk is nearly full. This site's owner needs to free some space.
  es: El disco del servidor está casi lleno. Quien administra el sitio tiene que liberar espacio.
  fr: Le disque du serveur est presque plein. Le responsable du site doit libérer de la place.
  de: Die Festplatte des Servers ist fast voll. Der Betreiber muss Platz schaffen.
siteFull:
  en: This site has reached its limit of {gigabytes} GB. Its owner can delete puzzles to make room.
  es: Este sitio ha llegado a su límite de {gigabytes} GB. Quien lo administra puede eliminar puzles para hacer hueco.
  fr: Ce site a atteint sa limite de {gigabytes} Go. Son responsable peut supprimer des puzzles pour faire de la place.
  de: Diese Website hat ihre Grenze von {gigabytes} GB erreicht. Der Betreiber kann Puzzles löschen, um Platz zu schaffen.
nothingHere:
  en: There is nothing at this address.
  es: En esta dirección no hay nada.
  fr: Il n’y a rien à cette adresse.
  de: Unter dieser Adresse gibt es nichts.
serverFault:
  en: Something went wrong on the server. Try again, and tell the site's owner if it goes on.
  es: Algo ha fallado en el servidor. Vuelve a intentarlo y, si sigue pasando, avisa a quien administra el sitio.
  fr: Une erreur s’est produite sur le serveur. Réessayez, et prévenez le responsable du site si cela continue.
  de: Auf dem Server ist etwas schiefgegangen. Versuch es noch einmal, und sag dem Betreiber Bescheid, wenn es so bleibt.
badRequest:
  en: "The request is refused: {reason}."
  es: Se ha rechazado la petición ({reason}).
  fr: La requête est refusée ({reason}).
  de: Die Anfrage wurde abgelehnt ({reason}).
otherSite:
  en: Requests from other sites are refused.
  es: Se rechazan las peticiones de otros sitios.
  fr: Les requêtes venant d’autres sites sont refusées.
  de: Anfragen von anderen Websites werden abgelehnt.
tooOften:
  en: Your network has sent more than {limit} of these in a minute. Try again in {seconds} seconds.
  es: Tu red ha enviado más de {limit} peticiones como esta en un minuto. Vuelve a intentarlo dentro de {seconds} segundos.
  fr: Votre réseau a envoyé plus de {limit} demandes de ce type en une minute. Réessayez dans {seconds} s.
  de: Aus deinem Netzwerk kamen mehr als {limit} solcher Anfragen in einer Minute. Versuch es in {seconds} Sekunden wieder.
requestTooLarge:
  en: "That is too large to send: the limit is {limit, number} bytes."
  es: "Es demasiado grande para enviarlo: el límite es de {limit, number} bytes."
  fr: "C’est trop volumineux pour être envoyé : la limite est de {limit, number} octets."
  de: "Das ist zu groß zum Senden: Erlaubt sind {limit, number} Bytes."
uploadCutOff:
  en: The upload was cut off. Send it again.
  es: La subida se ha cortado. Vuelve a enviarla.
  fr: L’envoi a été interrompu. Recommencez.
  de: Das Hochladen wurde unterbrochen. Versuch es noch einmal.
ownerOnly:
  en: Only this site's owner may do that.
  es: Solo puede hacerlo quien administra este sitio.
  fr: Seul le responsable du site peut faire cela.
  de: Das darf nur der Betreiber dieser Website.
notOwnersLink:
  en: That is not this site's owner's link. `puzzle-tools serve` prints it.
  es: Ese no es el enlace de administración de este sitio. Lo muestra `puzzle-tools serve`.
  fr: Ce n’est pas le lien d’administration de ce site. `puzzle-tools serve` l’affiche.
  de: Das ist nicht der Verwaltungslink dieser Website. `puzzle-tools serve` gibt ihn aus.
tooFast:
  en: "That is too fast: a player may send {limit} messages a second."
  es: "Vas demasiado rápido: cada jugador puede enviar {limit} mensajes por segundo."
  fr: "C’est trop rapide : un joueur peut envoyer {limit} messages par seconde."
  de: "Das ist zu schnell: Erlaubt sind {limit} Nachrichten pro Sekunde."
cannotJoin:
  en: "You cannot join: {reason}."
  es: No puedes entrar ({reason}).
  fr: Impossible de rejoindre le salon ({reason}).
  de: Du kannst nicht beitreten ({reason}).
noSuchRoom:
  en: This site has no such room. The link may be cut short, or its puzzle deleted.
  es: Esa sala no está en este sitio. Puede que el enlace esté cortado o que se haya eliminado su puzle.
  fr: Ce salon n’existe pas sur ce site. Le lien est peut-être tronqué, ou son puzzle supprimé.
  de: Diesen Raum gibt es hier nicht. Vielleicht ist der Link abgeschnitten oder das Puzzle gelöscht.
roomDeleted:
  en: This puzzle has been deleted, and its rooms with it.
  es: Se ha eliminado este puzle y, con él, sus salas.
  fr: Ce puzzle a été supprimé, et ses salons avec lui.
  de: Dieses Puzzle wurde gelöscht, und seine Räume mit ihm.
roomsBusy:
  en: "This site is busy: {limit} rooms are in use, which is its limit."
  es: "El sitio está ocupado: hay {limit} salas en uso, que es su límite."
  fr: "Le site est très occupé : {limit} salons sont utilisés, c’est sa limite."
  de: "Die Website ist ausgelastet: {limit} Räume sind belegt, mehr geht nicht."
movesNotSaved:
  en: The server could not save the last moves. It is in the log for the site's owner.
  es: El servidor no ha podido guardar los últimos movimientos. Ha quedado anotado en el registro del sitio.
  fr: Le serveur n’a pas pu enregistrer les derniers coups. C’est noté dans le journal du site.
  de: Der Server konnte die letzten Züge nicht speichern. Das steht im Protokoll für den Betreiber.
roomFull:
  en: "This room is full: it takes {limit} people at once."
  es: "Esta sala está llena: caben {limit} personas a la vez."
  fr: "Ce salon est complet : il accueille {limit} personnes à la fois."
  de: "Dieser Raum ist voll: Es passen {limit} Personen zugleich hinein."
seatsUsed:
  en: This room has had its limit of {limit} different players.
  es: Esta sala ya ha llegado a su límite de {limit} jugadores distintos.
  fr: Ce salon a atteint sa limite de {limit} joueurs différents.
  de: Dieser Raum hat seine Grenze von {limit} verschiedenen Mitspielenden erreicht.
joinedElsewhere:
  en: You have joined this room in another tab or window.
  es: Has entrado en esta sala desde otra pestaña o ventana.
  fr: Vous avez rejoint ce salon dans un autre onglet ou une autre fenêtre.
  de: Du bist diesem Raum in einem anderen Tab oder Fenster beigetreten.
roomResting:
  en: Nobody has played for a while, so the room is resting. Everything is saved.
  es: Hace rato que nadie juega, así que la sala está en reposo. Todo está guardado.
  fr: "Personne n’a joué depuis un moment : le salon est en veille. Tout est enregistré."
  de: Seit einer Weile spielt niemand, deshalb ruht der Raum. Alles ist gespeichert.
badTable:
  en: "A room cannot start from this table: {reason}."
  es: No se puede abrir una sala con esta mesa ({reason}).
  fr: Impossible d’ouvrir un salon avec cette table ({reason}).
  de: Mit diesem Tisch lässt sich kein Raum öffnen ({reason}).
tooManyRooms:
  en: This site has reached its limit of {limit} rooms. A room ends with its puzzle, or {days} days after its last visit.
  es: Este sitio ha llegado a su límite de {limit} salas. Una sala desaparece con su puzle, o {days} días después de su última visita.
  fr: Ce site a atteint sa limite de {limit} salons. Un salon disparaît avec son puzzle, ou {days} jours après sa dernière visite.
  de: Diese Website hat ihre Grenze von {limit} Räumen erreicht. Ein Raum endet mit seinem Puzzle oder {days} Tage nach dem letzten Besuch.
roomReplaced:
  en: This room's puzzle has been replaced by another. Open that and start a new room.
  es: El puzle de esta sala se ha sustituido por otro. Ábrelo y crea una sala nueva.
  fr: Le puzzle de ce salon a été remplacé par un autre. Ouvrez celui-ci et créez un nouveau salon.
  de: Das Puzzle dieses Raums wurde durch ein anderes ersetzt. Öffne es und starte einen neuen Raum.
pageTooOld:
  en: This page is too old for this room. Reload the page to join.
  es: Esta página es demasiado antigua para esta sala. Recárgala para entrar.
  fr: Cette page est trop ancienne pour ce salon. Rechargez-la pour le rejoindre.
  de: Diese Seite ist zu alt für diesen Raum. Lade sie neu, um beizutreten.
textTooLong:
  en: "The {key, select, title {title} author {author's name} credit {credit} other {message}} may have at most {limit, number} characters. Shorten it."
  es: "{key, select, title {El título} author {El nombre del autor} credit {El crédito} other {El mensaje}} puede tener {limit, number} caracteres como máximo. Acórtalo."
  fr: "{key, select, title {Le titre} author {Le nom de l’auteur} credit {Le crédit} other {Le message}} peut compter au plus {limit, number} caractères. Raccourcissez-le."
  de: "{key, select, title {Der Titel} author {Der Name} credit {Der Bildnachweis} other {Die Nachricht}} darf höchstens {limit, number} Zeichen haben. Kürze den Text."
commentsClosed:
  en: This site does not take comments.
  es: Este sitio no admite comentarios.
  fr: Ce site n’accepte pas de commentaires.
  de: Diese Website nimmt keine Kommentare an.
roomFault:
  en: Something went wrong on the server. It is in the log for the site's owner.
  es: Algo ha fallado en el servidor. Ha quedado anotado en el registro del sitio.
  fr: Une erreur s’est produite sur le serveur. C’est noté dans le journal du site.
  de: Auf dem Server ist etwas schiefgegangen. Das steht im Protokoll für den Betreiber.
joiningTooOften:
  en: Your network has joined rooms more than {limit} times in a minute. Try again shortly.
  es: Tu red ha entrado en salas más de {limit} veces en un minuto. Vuelve a intentarlo enseguida.
  fr: Votre réseau a rejoint des salons plus de {limit} fois en une minute. Réessayez dans un instant.
  de: Aus deinem Netzwerk gab es mehr als {limit} Beitritte in einer Minute. Versuch es gleich noch einmal.
peopleBusy:
  en: "This site is busy: {limit} people are in its rooms, which is its limit."
  es: "El sitio está ocupado: hay {limit} personas en sus salas, que es su límite."
  fr: "Le site est très occupé : {limit} personnes sont dans ses salons, c’est sa limite."
  de: "Die Website ist ausgelastet: {limit} Personen sind in ihren Räumen, mehr geht nicht."
scoresBusy:
  en: Too many games are waiting to be checked. Try again in a minute.
  es: Hay demasiadas partidas pendientes de comprobar. Vuelve a intentarlo dentro de un minuto.
  fr: Trop de parties attendent d’être vérifiées. Réessayez dans une minute.
  de: Zu viele Spiele warten auf ihre Prüfung. Versuch es in einer Minute wieder.
puzzleChanged:
  en: "The score is not recorded: the puzzle was changed during the game."
  es: "La puntuación no se ha guardado: el puzle cambió durante la partida."
  fr: "Le score n’est pas enregistré : le puzzle a été modifié pendant la partie."
  de: "Das Ergebnis wurde nicht eingetragen: Das Puzzle wurde während des Spiels geändert."
notRecorded:
  en: "The score is not recorded: {reason}."
  es: La puntuación no se ha guardado ({reason}).
  fr: Le score n’est pas enregistré ({reason}).
  de: Das Ergebnis wurde nicht eingetragen ({reason}).
emptyFile:
  en: "{file} is empty. Choose another file."
  es: "{file} está vacío. Elige otro archivo."
  fr: "{file} est vide. Choisissez un autre fichier."
  de: "{file} ist leer. Wähle eine andere Datei."
emptySource:
  en: "{file} is empty. Choose a {source}."
  es: "{file} está vacío. {source, select, picture {Elige una imagen.} other {Elige una lista de palabras.}}"
  fr: "{file} est vide. {source, select, picture {Choisissez une image.} other {Choisissez une liste de mots.}}"
  de: "{file} ist leer. {source, select, picture {Wähle ein Bild.} other {Wähle eine Wortliste.}}"
sourceNeeded:
  en: That change needs the {source}, which is not kept here. Choose it again, and then save.
  es: "{source, select, picture {Para ese cambio hace falta la imagen, que no se guarda aquí.} other {Para ese cambio hace falta la lista de palabras, que no se guarda aquí.}} Vuelve a elegirla y guarda después."
  fr: "{source, select, picture {Ce changement demande l’image, qui n’est pas conservée ici.} other {Ce changement demande la liste de mots, qui n’est pas conservée ici.}} Choisissez-la à nouveau, puis enregistrez."
  de: "{source, select, picture {Für diese Änderung wird das Bild gebraucht, das hier nicht aufbewahrt wird. Wähle es noch einmal und speichere dann.} other {Für diese Änderung wird die Wortliste gebraucht, die hier nicht aufbewahrt wird. Wähle sie noch einmal und speichere dann.}}"
makingFault:
  en: "The puzzle could not be made: something went wrong on the server. Please try again."
  es: "No se ha podido crear el puzle: algo ha fallado en el servidor. Vuelve a intentarlo."
  fr: "Le puzzle n’a pas pu être créé : une erreur s’est produite sur le serveur. Réessayez."
  de: "Das Puzzle konnte nicht erstellt werden: Auf dem Server ist etwas schiefgegangen. Bitte versuch es noch einmal."
notMade:
  en: "The puzzle could not be made: {reason}"
  es: "No se ha podido crear el puzle: {reason}"
  fr: "Le puzzle n’a pas pu être créé : {reason}"
  de: "Das Puzzle konnte nicht erstellt werden: {reason}"
readerCrashed:
  en: "{file} crashed the program that was reading it. Try a smaller copy, or another file."
  es: "{file} ha bloqueado el programa que lo leía. Prueba con una copia más pequeña o con otro archivo."
  fr: "{file} a fait planter le programme qui le lisait. Essayez une copie plus petite, ou un autre fichier."
  de: "{file} hat das Programm beim Lesen abstürzen lassen. Versuch eine kleinere Kopie oder eine andere Datei."
readerStalled:
  en: "{file} took more than {seconds} seconds to read. Try a smaller copy, or another file."
  es: Leer {file} ha llevado más de {seconds} segundos. Prueba con una copia más pequeña o con otro archivo.
  fr: La lecture de {file} a pris plus de {seconds} secondes. Essayez une copie plus petite, ou un autre fichier.
  de: Das Lesen von {file} hat über {seconds} Sekunden gedauert. Versuch eine kleinere Kopie oder eine andere Datei.
uploadsClosed:
  en: This site's owner has closed uploads for now.
  es: Por ahora no se pueden subir imágenes a este sitio.
  fr: Le responsable du site a fermé les envois pour le moment.
  de: Der Betreiber hat das Hochladen vorerst abgeschaltet.
queueFull:
  en: "The line is full: {limit} uploads are waiting. Try again in a minute."
  es: "La cola está llena: hay {limit} subidas esperando. Vuelve a intentarlo dentro de un minuto."
  fr: "La file est pleine : {limit} envois attendent. Réessayez dans une minute."
  de: "Die Warteschlange ist voll: {limit} Uploads warten. Versuch es in einer Minute wieder."
spaceInUse:
  en: Other uploads are using the space that is left. Try again in a minute.
  es: Otras subidas están ocupando el espacio que queda. Vuelve a intentarlo dentro de un minuto.
  fr: D’autres envois occupent la place restante. Réessayez dans une minute.
  de: Andere Uploads belegen gerade den restlichen Platz. Versuch es in einer Minute wieder.
noSuchUpload:
  en: The server knows of no such upload. It forgets each after a week.
  es: El servidor no conoce esa subida. Las olvida al cabo de una semana.
  fr: Le serveur ne connaît pas cet envoi. Il les oublie au bout d’une semaine.
  de: Der Server kennt diesen Upload nicht. Er vergisst jeden nach einer Woche.
outage:
  en: This site cannot reach its database just now. Try again in a moment.
  es: Ahora mismo el sitio no puede acceder a su base de datos. Vuelve a intentarlo en un momento.
  fr: Le site ne peut pas joindre sa base de données pour le moment. Réessayez dans un instant.
  de: Die Website erreicht gerade ihre Datenbank nicht. Versuch es gleich noch einmal.
tableNotArrived:
  en: That was sent before the table arrived.
  es: Eso se envió antes de que llegara la mesa.
  fr: Cela a été envoyé avant l’arrivée de la table.
  de: Das wurde gesendet, bevor der Tisch geladen war.
