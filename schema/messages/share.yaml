notDownloaded:
  en: That could not be downloaded
  es: No se ha podido descargar
  fr: Le téléchargement a échoué
  de: Das Herunterladen hat nicht geklappt
notSent:
  en: The gift could not be sent
  es: No se ha podido enviar el regalo
  fr: Le cadeau n’a pas pu être envoyé
  de: Das Geschenk konnte nicht gesendet werden
sendPacked:
  en: The gift is packed. Send it…
  es: El regalo está listo. Enviarlo…
  fr: Le cadeau est prêt. L’envoyer…
  de: Das Geschenk ist verpackt. Senden …
send:
  en: Send the gift…
  es: Enviar el regalo…
  fr: Envoyer le cadeau…
  de: Geschenk senden …
giftFile:
  en: Gift file (.html)
  es: Archivo de regalo (.html)
  fr: Fichier cadeau (.html)
  de: Geschenkdatei (.html)
pack:
  en: Puzzle pack (.zip)
  es: Paquete de puzles (.zip)
  fr: Pack de puzzles (.zip)
  de: Puzzle-Paket (.zip)
linkWorksAnywhere:
  en: The link works on every phone, tablet and computer, an iPhone or iPad too.
  es: El enlace funciona en cualquier móvil, tableta u ordenador, también en iPhone y iPad.
  fr: Le lien fonctionne sur tous les téléphones, tablettes et ordinateurs, iPhone et iPad compris.
  de: Der Link funktioniert auf jedem Handy, Tablet und Computer, auch auf iPhone und iPad.
preview:
  en: Preview the gift
  es: Ver cómo queda el regalo
  fr: Aperçu du cadeau
  de: Geschenk ansehen
tooLongForCode:
  en: This link is too long for a QR code.
  es: Este enlace es demasiado largo para un código QR.
  fr: Ce lien est trop long pour un code QR.
  de: Dieser Link ist zu lang für einen QR-Code.
enlargeCode:
  en: Enlarge the link’s QR code
  es: Ampliar el código QR del enlace
  fr: Agrandir le code QR du lien
  de: QR-Code des Links vergrößern
title:
  en: Share this puzzle
  es: Compartir este puzle
  fr: Partager ce puzzle
  de: Dieses Puzzle teilen
giftFileNote:
  en: "The gift file holds the whole game. Send it by mail or chat: it needs no internet."
  es: "El archivo de regalo contiene todo el juego. Envíalo por correo o por chat: no necesita internet."
  fr: "Le fichier cadeau contient tout le jeu. Envoyez-le par e-mail ou messagerie : il n’a pas besoin d’Internet."
  de: "Die Geschenkdatei enthält das ganze Spiel. Verschick sie per Mail oder Chat: Sie braucht kein Internet."
link:
  en: Link
  es: Enlace
  fr: Lien
  de: Link
onlyHere:
  en: This link works only on this computer, until the puzzle is on a site that others can reach.
  es: Este enlace solo funciona en este ordenador, hasta que el puzle esté en un sitio al que otros puedan entrar.
  fr: Ce lien ne fonctionne que sur cet ordinateur, tant que le puzzle n’est pas sur un site accessible aux autres.
  de: Dieser Link funktioniert nur auf diesem Computer, bis das Puzzle auf einer Website liegt, die andere erreichen.
longLink:
  en: Some apps cut a link this long. If it does not open, send a file.
  es: Algunas aplicaciones cortan los enlaces tan largos. Si no se abre, envía un archivo.
  fr: Certaines applis coupent les liens aussi longs. S’il ne s’ouvre pas, envoyez un fichier.
  de: Manche Apps kürzen so lange Links. Wenn er sich nicht öffnet, schick eine Datei.
asGift:
  en: Open it as a gift, with no form or scores
  es: Abrirlo como regalo, sin formulario ni puntuaciones
  fr: Ouvrir comme un cadeau, sans formulaire ni scores
  de: Als Geschenk öffnen, ohne Formular und Bestenliste
wholeGame:
  en: Put the whole game in the link
  es: Meter todo el juego en el enlace
  fr: Mettre tout le jeu dans le lien
  de: Das ganze Spiel in den Link packen
wholeGameNote:
  en: The link holds the whole game, so it works even if the site does not have this puzzle.
  es: El enlace contiene todo el juego, así que funciona aunque el sitio no tenga este puzle.
  fr: "Le lien contient tout le jeu : il fonctionne même si le site n’a pas ce puzzle."
  de: Der Link enthält das ganze Spiel. Er funktioniert also auch, wenn die Website dieses Puzzle nicht hat.
embed:
  en: Put it in a web page
  es: Ponerlo en una página web
  fr: Intégrer à une page web
  de: In eine Webseite einbauen
html:
  en: HTML to paste
  es: HTML para pegar
  fr: HTML à coller
  de: HTML zum Einfügen
pageScheme:
  en: Your page is
  es: Tu página es
  fr: Votre page est
  de: Deine Seite ist
lightPage:
  en: Light
  es: Clara
  fr: Claire
  de: Hell
darkPage:
  en: Dark
  es: Oscura
  fr: Sombre
  de: Dunkel
changingPage:
  en: As the reader’s device is set
  es: Según el dispositivo del lector
  fr: Selon l’appareil du lecteur
  de: Wie das Gerät eingestellt ist
alwaysToday:
  en: Always show today’s puzzle
  es: Mostrar siempre el puzle de hoy
  fr: Toujours afficher le puzzle du jour
  de: Immer das Puzzle von heute zeigen
embedNote:
  en: It shows the board alone, and tells your page when it is solved.
  es: Solo se verá el tablero, que avisará a tu página cuando esté resuelto.
  fr: Ce code n’affiche que le jeu et prévient votre page quand le puzzle est résolu.
  de: Der Code zeigt nur das Brett und meldet deiner Seite, wenn das Puzzle gelöst ist.
sendLink:
  en: Send the link…
  es: Enviar el enlace…
  fr: Envoyer le lien…
  de: Link senden …
moreWays:
  en: More ways to share
  es: Más formas de compartir
  fr: Autres façons de partager
  de: Weitere Wege zum Teilen
huntTitle:
  en: Share this hunt
  es: Compartir esta búsqueda
  fr: Partager cette chasse
  de: Diese Schatzsuche teilen
iphoneOpensHere:
  en: On an iPhone or iPad, it shows how to open it on this site.
  es: En un iPhone o un iPad, explica cómo abrirlo en este sitio.
  fr: Sur un iPhone ou un iPad, il explique comment l’ouvrir sur ce site.
  de: Auf einem iPhone oder iPad zeigt sie, wie man sie auf dieser Website öffnet.
iphoneNeedsSite:
  en: An iPhone or iPad opens it under “Open a gift” on any Puzzle Tools site.
  es: En un iPhone o un iPad se abre con «Abrir un regalo», en cualquier sitio de Puzzle Tools.
  fr: Un iPhone ou un iPad l’ouvre avec « Ouvrir un cadeau », sur n’importe quel site Puzzle Tools.
  de: Ein iPhone oder iPad öffnet sie unter „Geschenk öffnen“ auf jeder Puzzle-Tools-Website.
scorm:
  en: For Moodle or Canvas (SCORM)
  es: Para Moodle o Canvas (SCORM)
  fr: Pour Moodle ou Canvas (SCORM)
  de: Für Moodle oder Canvas (SCORM)
