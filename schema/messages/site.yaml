notSent:
  en: That could not be sent
  es: No se ha podido enviar
  fr: L’envoi a échoué
  de: Das Senden hat nicht geklappt
from:
  en: From
  es: De parte de
  fr: De la part de
  de: Von
anonymous:
  en: Anonymous
  es: Anónimo
  fr: Anonyme
  de: Anonym
sending:
  en: Sending…
  es: Enviando…
  fr: Envoi…
  de: Wird gesendet …
notDeleted:
  en: That could not be deleted
  es: No se ha podido eliminar
  fr: La suppression a échoué
  de: Das Löschen hat nicht geklappt
deleted:
  en: Deleted
  es: Eliminado
  fr: Supprimé
  de: Gelöscht
cannotUndo:
  en: This cannot be undone.
  es: No se puede deshacer.
  fr: Cette action est définitive.
  de: Das lässt sich nicht rückgängig machen.
keep:
  en: Keep it
  es: Conservar
  fr: Garder
  de: Behalten
delete:
  en: Delete
  es: Eliminar
  fr: Supprimer
  de: Löschen
invitation:
  en: Turn your picture into a puzzle
  es: Convierte tu foto en un puzle
  fr: Transformez votre photo en puzzle
  de: Mach aus deinem Bild ein Puzzle
pickPuzzle:
  en: Pick a puzzle and play
  es: Elige un puzle y juega
  fr: Choisissez un puzzle et jouez
  de: Such dir ein Puzzle aus und spiel los
invitationNote:
  en: You get a link to send to friends. It shows up here only if you choose to list it.
  es: Recibirás un enlace para enviar a tus amigos. El puzle solo aparecerá aquí si decides publicarlo.
  fr: Vous recevez un lien à envoyer à vos amis. Le puzzle n’apparaît ici que si vous le publiez.
  de: Du bekommst einen Link zum Weitergeben. Hier erscheint das Puzzle nur, wenn du es veröffentlichst.
uploadsClosed:
  en: Uploads are closed for now.
  es: Por ahora no se pueden subir imágenes.
  fr: Les envois sont fermés pour le moment.
  de: Hochladen ist zurzeit nicht möglich.
onlyListed:
  en: Only listed puzzles show below. <a>Choose which to list.</a>
  es: Abajo solo aparecen los puzles publicados. <a>Elige cuáles publicar.</a>
  fr: Seuls les puzzles publiés apparaissent ci-dessous. <a>Choisissez lesquels publier.</a>
  de: Unten stehen nur veröffentlichte Puzzles. <a>Wähle aus, welche das sind.</a>
upload:
  en: Upload your own
  es: Sube el tuyo
  fr: Envoyer le vôtre
  de: Eigenes hochladen
search:
  en: Search these puzzles
  es: Buscar entre estos puzles
  fr: Chercher parmi ces puzzles
  de: Diese Puzzles durchsuchen
searching:
  en: Looking through the puzzles…
  es: Revisando los puzles…
  fr: Recherche des puzzles…
  de: Puzzles werden durchgesehen …
cannotList:
  en: The puzzles cannot be listed just now.
  es: Ahora mismo no se pueden mostrar los puzles.
  fr: Impossible d’afficher les puzzles pour le moment.
  de: Die Puzzles lassen sich gerade nicht anzeigen.
noMatch:
  en: No puzzle matches “{search}”.
  es: Ningún puzle coincide con «{search}».
  fr: Aucun puzzle ne correspond à « {search} ».
  de: Kein Puzzle passt zu „{search}“.
opensOn:
  en: Opens on {day}
  es: Se abre el {day}
  fr: S’ouvre le {day}
  de: Öffnet am {day}
badLink:
  en: That link does not work
  es: Ese enlace no funciona
  fr: Ce lien ne fonctionne pas
  de: Dieser Link funktioniert nicht
ownerOnly:
  en: This page is for whoever runs the site. Open the owner's link that <code>puzzle-tools serve</code> prints when it starts.
  es: Esta página es para quien administra el sitio. Abre el enlace de administración que muestra <code>puzzle-tools serve</code> al arrancar.
  fr: Cette page est réservée au responsable du site. Ouvrez le lien d’administration que <code>puzzle-tools serve</code> affiche au démarrage.
  de: Diese Seite ist für die Person, die die Website betreibt. Öffne den Verwaltungslink, den <code>puzzle-tools serve</code> beim Start ausgibt.
settings:
  en: Settings
  es: Ajustes
  fr: Réglages
  de: Einstellungen
puzzles:
  en: Puzzles
  es: Puzles
  fr: Puzzles
  de: Puzzles
listingForOwner:
  en: Listed puzzles show on the front page. The others open only by their link. If you unlist a visitor’s puzzle, only you can list it again.
  es: Los puzles publicados aparecen en la portada. Los demás solo se abren con su enlace. Si retiras el puzle de un visitante, solo tú podrás volver a publicarlo.
  fr: Les puzzles publiés apparaissent en page d’accueil. Les autres ne s’ouvrent que par leur lien. Si vous retirez de l’accueil le puzzle d’un visiteur, personne d’autre ne pourra le republier.
  de: Veröffentlichte Puzzles stehen auf der Startseite. Die anderen öffnen sich nur über ihren Link. Nimmst du das Puzzle eines Gastes von der Startseite, kannst nur du es wieder veröffentlichen.
libraryEmpty:
  en: The library has no puzzles yet.
  es: La biblioteca aún no tiene puzles.
  fr: La bibliothèque n’a pas encore de puzzle.
  de: Die Sammlung enthält noch keine Puzzles.
feedback:
  en: Feedback
  es: Sugerencias
  fr: Avis
  de: Feedback
noFeedback:
  en: No feedback yet.
  es: Aún no hay sugerencias.
  fr: Pas encore d’avis.
  de: Noch kein Feedback.
latestComments:
  en: Latest comments
  es: Últimos comentarios
  fr: Derniers commentaires
  de: Neueste Kommentare
noComments:
  en: No comments yet.
  es: Aún no hay comentarios.
  fr: Pas encore de commentaire.
  de: Noch keine Kommentare.
latestScores:
  en: Latest scores
  es: Últimas puntuaciones
  fr: Derniers scores
  de: Neueste Ergebnisse
downloadScores:
  en: Download all scores
  es: Descargar todas las puntuaciones
  fr: Télécharger tous les scores
  de: Alle Ergebnisse herunterladen
mayUpload:
  en: Visitors may upload pictures and word lists
  es: Los visitantes pueden subir imágenes y listas de palabras
  fr: Les visiteurs peuvent envoyer des images et des listes de mots
  de: Gäste dürfen Bilder und Wortlisten hochladen
mayComment:
  en: Visitors may comment
  es: Los visitantes pueden comentar
  fr: Les visiteurs peuvent commenter
  de: Gäste dürfen kommentieren
usage:
  en: Uploads, scores and comments take {used, number} MB of {limit, number} MB.
  es: Las imágenes subidas, las puntuaciones y los comentarios ocupan {used, number} MB de {limit, number} MB.
  fr: Les envois, scores et commentaires occupent {used, number} Mo sur {limit, number} Mo.
  de: Uploads, Ergebnisse und Kommentare belegen {used, number} MB von {limit, number} MB.
stillSignedIn:
  en: You are still signed in
  es: Tu sesión sigue abierta
  fr: Votre session est toujours ouverte
  de: Du bist noch angemeldet
signOut:
  en: Sign out of this browser
  es: Cerrar sesión en este navegador
  fr: Se déconnecter de ce navigateur
  de: In diesem Browser abmelden
deleteComment:
  en: Delete the comment by {author}
  es: Eliminar el comentario de {author}
  fr: Supprimer le commentaire écrit par {author}
  de: Kommentar von {author} löschen
askDeleteComment:
  en: Delete the comment by {author}?
  es: ¿Eliminar el comentario de {author}?
  fr: Supprimer le commentaire écrit par {author} ?
  de: Kommentar von {author} löschen?
noScores:
  en: No scores yet.
  es: Aún no hay puntuaciones.
  fr: Pas encore de score.
  de: Noch keine Ergebnisse.
deleteScore:
  en: Delete the score by {author}
  es: Eliminar la puntuación de {author}
  fr: Supprimer le score obtenu par {author}
  de: Ergebnis von {author} löschen
askDeleteScore:
  en: Delete the score by {author}?
  es: ¿Eliminar la puntuación de {author}?
  fr: Supprimer le score obtenu par {author} ?
  de: Ergebnis von {author} löschen?
cannotShowList:
  en: This list cannot be shown just now.
  es: Ahora mismo no se puede mostrar esta lista.
  fr: Impossible d’afficher cette liste pour le moment.
  de: Diese Liste lässt sich gerade nicht anzeigen.
showOlder:
  en: Show older
  es: Ver anteriores
  fr: Voir les plus anciens
  de: Ältere anzeigen
visitorsPuzzle:
  en: A puzzle from the visitor’s own device
  es: Un puzle del dispositivo del visitante
  fr: Un puzzle venant de l’appareil du visiteur
  de: Ein Puzzle vom Gerät des Gastes
missingPuzzle:
  en: A puzzle whose file is missing or has errors
  es: Un puzle cuyo archivo falta o tiene errores
  fr: Un puzzle dont le fichier manque ou contient des erreurs
  de: Ein Puzzle, dessen Datei fehlt oder Fehler hat
listed:
  en: Listed
  es: Publicado
  fr: Publié
  de: Veröffentlicht
listIt:
  en: List it on the front page
  es: Publicarlo en la portada
  fr: Publier en page d’accueil
  de: Auf der Startseite veröffentlichen
unlistedByOwner:
  en: The owner has unlisted this puzzle.
  es: Quien administra el sitio ha retirado este puzle de la portada.
  fr: Le responsable a retiré ce puzzle de la page d’accueil.
  de: Der Betreiber hat dieses Puzzle von der Startseite genommen.
editTitled:
  en: Edit “{title}”
  es: Editar «{title}»
  fr: Modifier « {title} »
  de: „{title}“ bearbeiten
deleteTitled:
  en: Delete “{title}”
  es: Eliminar «{title}»
  fr: Supprimer « {title} »
  de: „{title}“ löschen
deletePuzzle:
  en: Delete puzzle
  es: Eliminar el puzle
  fr: Supprimer le puzzle
  de: Puzzle löschen
askDeleteTitled:
  en: Delete “{title}”?
  es: ¿Eliminar «{title}»?
  fr: Supprimer « {title} » ?
  de: „{title}“ löschen?
deleteWarning:
  en: Its link stops working, and its scores and comments go with it.
  es: Su enlace dejará de funcionar y se borrarán sus puntuaciones y comentarios.
  fr: Son lien ne fonctionnera plus, et ses scores et commentaires seront effacés.
  de: Der Link funktioniert dann nicht mehr, und die Ergebnisse und Kommentare verschwinden mit.
comments:
  en: Comments
  es: Comentarios
  fr: Commentaires
  de: Kommentare
addComment:
  en: Add a comment
  es: Añade un comentario
  fr: Ajouter un commentaire
  de: Kommentar schreiben
post:
  en: Post
  es: Publicar
  fr: Publier
  de: Senden
posted:
  en: Your comment is posted.
  es: Tu comentario se ha publicado.
  fr: Votre commentaire est publié.
  de: Dein Kommentar ist veröffentlicht.
passItOn:
  en: Pass it on
  es: Compártelo
  fr: Faites passer
  de: Weitergeben
anyoneCanPlay:
  en: Anyone with this link can play
  es: Cualquiera con este enlace puede jugar
  fr: Toute personne ayant ce lien peut jouer
  de: Alle mit diesem Link können spielen
deleteScores:
  en: Delete scores
  es: Eliminar puntuaciones
  fr: Supprimer des scores
  de: Ergebnisse löschen
manage:
  en: Manage the site
  es: Administrar
  fr: Gérer le site
  de: Website verwalten
yourPuzzles:
  en: Your puzzles
  es: Tus puzles
  fr: Vos puzzles
  de: Deine Puzzles
faq:
  en: FAQ
  es: Preguntas
  fr: FAQ
  de: FAQ
faqTitle:
  en: Questions and answers
  es: Preguntas y respuestas
  fr: Questions et réponses
  de: Fragen und Antworten
feedbackIntro:
  en: An idea, a fault, or something that should not be here? Only the owner of this site reads what you send.
  es: ¿Una idea, un fallo o algo que no debería estar aquí? Solo quien administra este sitio lee lo que envías.
  fr: Une idée, un problème, ou un contenu qui n’a rien à faire ici ? Seul le responsable du site lit votre message.
  de: Eine Idee, ein Fehler oder etwas, das nicht hierhergehört? Deine Nachricht liest nur, wer diese Website betreibt.
yourFeedback:
  en: Your feedback
  es: Tu mensaje
  fr: Votre message
  de: Deine Nachricht
send:
  en: Send
  es: Enviar
  fr: Envoyer
  de: Senden
feedbackSent:
  en: Thank you. The owner has your message.
  es: Gracias. Tu mensaje ha llegado.
  fr: Merci. Le responsable a reçu votre message.
  de: Danke. Deine Nachricht ist angekommen.
listing:
  en: Listed puzzles show on the front page. The others open only by their link.
  es: Los puzles publicados aparecen en la portada. Los demás solo se abren con su enlace.
  fr: Les puzzles publiés apparaissent en page d’accueil. Les autres ne s’ouvrent que par leur lien.
  de: Veröffentlichte Puzzles stehen auf der Startseite. Die anderen öffnen sich nur über ihren Link.
noneMade:
  en: This browser has made no puzzles here yet.
  es: Aún no has creado ningún puzle aquí con este navegador.
  fr: Aucun puzzle n’a encore été créé ici avec ce navigateur.
  de: Mit diesem Browser wurde hier noch kein Puzzle erstellt.
accountQuestion:
  en: Do I need an account?
  es: ¿Necesito una cuenta?
  fr: Faut-il un compte ?
  de: Brauche ich ein Konto?
accountAnswer:
  en: No. Type any name when you play or comment. One cookie remembers which puzzles this browser made, and nothing tracks you.
  es: No. Escribe el nombre que quieras al jugar o comentar. Una sola cookie recuerda qué puzles has creado con este navegador, y nada te rastrea.
  fr: Non. Tapez le nom de votre choix pour jouer ou commenter. Un seul cookie retient les puzzles créés avec ce navigateur, et rien ne vous piste.
  de: Nein. Gib beim Spielen oder Kommentieren einfach einen Namen ein. Ein einziges Cookie merkt sich, welche Puzzles mit diesem Browser erstellt wurden. Tracking gibt es nicht.
privacyQuestion:
  en: Who can see my picture?
  es: ¿Quién puede ver mi imagen?
  fr: Qui peut voir mon image ?
  de: Wer kann mein Bild sehen?
privacyAnswer:
  en: Whoever has its link, and the owner of this site. The link cannot be guessed. If you list the puzzle, every visitor can find it on the front page.
  es: Quien tenga su enlace y quien administra este sitio. El enlace no se puede adivinar. Si publicas el puzle, cualquier visitante lo verá en la portada.
  fr: Toute personne qui a son lien, ainsi que le responsable du site. Le lien est impossible à deviner. Si vous publiez le puzzle, tous les visiteurs le verront en page d’accueil.
  de: Alle, die den Link haben, und wer diese Website betreibt. Der Link lässt sich nicht erraten. Wenn du das Puzzle veröffentlichst, finden es alle auf der Startseite.
manageQuestion:
  en: How do I list or delete my puzzle?
  es: ¿Cómo publico o elimino mi puzle?
  fr: Comment publier ou supprimer mon puzzle ?
  de: Wie veröffentliche oder lösche ich mein Puzzle?
manageAnswer:
  en: Open it in the browser that made it and look below the game, or go to “Your puzzles”. Deleting it also deletes its scores and comments.
  es: Ábrelo en el navegador con el que lo creaste y mira debajo del juego, o ve a «Tus puzles». Al eliminarlo se borran también sus puntuaciones y comentarios.
  fr: Ouvrez-le dans le navigateur qui l’a créé et regardez sous le jeu, ou allez dans « Vos puzzles ». Le supprimer efface aussi ses scores et ses commentaires.
  de: Öffne es in dem Browser, mit dem du es erstellt hast, und schau unter das Spiel, oder geh zu „Deine Puzzles“. Beim Löschen verschwinden auch die Ergebnisse und Kommentare.
lostLinkQuestion:
  en: I lost my link. Can I get it back?
  es: He perdido mi enlace. ¿Puedo recuperarlo?
  fr: J’ai perdu mon lien. Puis-je le retrouver ?
  de: Ich habe meinen Link verloren. Bekomme ich ihn wieder?
lostLinkAnswer:
  en: “Your puzzles” has every puzzle that this browser made. If you made it on another device, or cleared your cookies, ask the owner.
  es: En «Tus puzles» están todos los que has creado con este navegador. Si lo creaste en otro dispositivo o borraste las cookies, pregunta a quien administra el sitio.
  fr: « Vos puzzles » contient tous les puzzles créés avec ce navigateur. Si vous l’avez créé sur un autre appareil ou avez effacé vos cookies, demandez au responsable.
  de: Unter „Deine Puzzles“ stehen alle Puzzles, die mit diesem Browser erstellt wurden. Hast du ein anderes Gerät benutzt oder deine Cookies gelöscht, frag den Betreiber.
queueQuestion:
  en: Why am I waiting in line?
  es: ¿Por qué estoy en una cola?
  fr: Pourquoi y a-t-il une file d’attente ?
  de: Warum bin ich in einer Warteschlange?
queueAnswer:
  en: Pictures are cut a few at a time, so that the site stays quick for everyone who is playing. The page shows your place.
  es: Solo se cortan unas pocas imágenes a la vez, para que el sitio siga yendo rápido para quienes juegan. La página muestra tu puesto.
  fr: Les images sont découpées par petits groupes, pour que le site reste rapide pour ceux qui jouent. La page indique votre place.
  de: Es werden immer nur wenige Bilder zugleich zerschnitten, damit die Website für alle Spielenden schnell bleibt. Die Seite zeigt deinen Platz.
togetherQuestion:
  en: Can we do a jigsaw together?
  es: ¿Podemos hacer un rompecabezas juntos?
  fr: Peut-on faire un puzzle à plusieurs ?
  de: Können wir zusammen puzzeln?
togetherAnswer:
  en: Yes. Open a jigsaw, choose “Play together”, and send the room’s link to the others.
  es: Sí. Abre un rompecabezas, elige «Jugar juntos» y envía el enlace de la sala a los demás.
  fr: Oui. Ouvrez un puzzle classique, choisissez « Jouer ensemble » et envoyez le lien du salon aux autres.
  de: Ja. Öffne ein Legepuzzle, wähle „Zusammen spielen“ und schick den anderen den Link zum Raum.
rankingQuestion:
  en: Why is my game not on the leaderboard?
  es: ¿Por qué no sale mi partida en la clasificación?
  fr: Pourquoi ma partie n’est-elle pas au classement ?
  de: Warum steht mein Spiel nicht in der Bestenliste?
rankingAnswer:
  en: The site replays every game to work out its score, and shows the best few for each level. A game won with help, such as a hint or Reset, is not ranked.
  es: El sitio reproduce cada partida para calcular su puntuación y muestra las mejores de cada nivel. Una partida ganada con ayuda, como una pista o «Resolver», no puntúa.
  fr: Le site rejoue chaque partie pour calculer son score et affiche les meilleures de chaque niveau. Une partie gagnée avec de l’aide, comme un indice ou « Résoudre », n’est pas classée.
  de: Die Website spielt jedes Spiel nach, um das Ergebnis zu berechnen, und zeigt für jede Stufe die besten. Ein Spiel, das mit Hilfe gewonnen wurde, etwa mit einem Tipp oder „Auflösen“, wird nicht gewertet.
offlineQuestion:
  en: Can I play without the internet?
  es: ¿Puedo jugar sin internet?
  fr: Puis-je jouer sans Internet ?
  de: Kann ich ohne Internet spielen?
offlineAnswer:
  en: Yes. “Share” on any puzzle offers a gift file that holds the whole game and opens with a double-click. An iPhone or iPad can only preview it.
  es: Sí. En cualquier puzle, «Compartir» ofrece un archivo de regalo que contiene todo el juego y se abre con doble clic. Un iPhone o un iPad solo puede previsualizarlo.
  fr: Oui. Sur chaque puzzle, « Partager » propose un fichier cadeau qui contient tout le jeu et s’ouvre d’un double-clic. Un iPhone ou un iPad n’en montre qu’un aperçu.
  de: Ja. Unter „Teilen“ gibt es zu jedem Puzzle eine Geschenkdatei, die das ganze Spiel enthält und sich per Doppelklick öffnet. Ein iPhone oder iPad zeigt davon nur eine Vorschau.
seeHelp:
  en: <a>Help</a> explains the games.
  es: La <a>ayuda</a> explica los juegos.
  fr: L’<a>aide</a> explique les jeux.
  de: Die <a>Hilfe</a> erklärt die Spiele.
writeToOwner:
  en: For anything else, or to report a picture or comment, <a>write to the owner</a>.
  es: Para cualquier otra cosa, o para denunciar una imagen o un comentario, <a>escribe a quien administra el sitio</a>.
  fr: Pour toute autre question, ou pour signaler une image ou un commentaire, <a>écrivez au responsable</a>.
  de: Für alles andere, oder um ein Bild oder einen Kommentar zu melden, <a>schreib dem Betreiber</a>.
notChanged:
  en: That could not be changed
  es: No se ha podido cambiar
  fr: La modification a échoué
  de: Das ließ sich nicht ändern
saving:
  en: Saving…
  es: Guardando…
  fr: Enregistrement…
  de: Wird gespeichert …
