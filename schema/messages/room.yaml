opening:
  en: Opening the room
  es: Abriendo la sala
  fr: Ouverture du salon
  de: Der Raum wird geöffnet
cannotOpen:
  en: This room cannot be opened
  es: No se puede abrir esta sala
  fr: Impossible d’ouvrir ce salon
  de: Dieser Raum lässt sich nicht öffnen
notTogether:
  en: This kind of puzzle cannot be played together.
  es: Este tipo de puzle no se puede jugar en grupo.
  fr: Ce type de puzzle ne se joue pas à plusieurs.
  de: Diese Art von Puzzle kann man nicht zusammen spielen.
here:
  en: Here
  es: Aquí
  fr: Présents
  de: Dabei
names:
  en: Names
  es: Nombres
  fr: Noms
  de: Namen
inviteTitle:
  en: Invite the others
  es: Invita a los demás
  fr: Invitez les autres
  de: Lade die anderen ein
inviteNote:
  en: Anyone with this link can join in, now or another day. Keep it to come back yourself.
  es: Cualquiera con este enlace puede unirse, ahora u otro día. Guárdalo para volver tú también.
  fr: Toute personne ayant ce lien peut participer, maintenant ou un autre jour. Gardez-le pour revenir vous aussi.
  de: Mit diesem Link können alle mitmachen, jetzt oder an einem anderen Tag. Heb ihn auf, um selbst zurückzukommen.
link:
  en: Room link
  es: Enlace de la sala
  fr: Lien du salon
  de: Link zum Raum
onlyHere:
  en: This link works only on this computer. For the others, change its start to an address of the site that they can reach.
  es: Este enlace solo funciona en este ordenador. Para los demás, cambia su principio por una dirección del sitio a la que puedan entrar.
  fr: Ce lien ne fonctionne que sur cet ordinateur. Pour les autres, remplacez son début par une adresse du site qui leur est accessible.
  de: Dieser Link funktioniert nur auf diesem Computer. Ersetze für die anderen den Anfang durch eine Adresse der Website, die sie erreichen.
inRoom:
  en: In this room
  es: En esta sala
  fr: Dans ce salon
  de: In diesem Raum
toTable:
  en: To the table
  es: A la mesa
  fr: Jouer
  de: Zum Tisch
whoJoined:
  en: Who joined how many
  es: Piezas unidas por jugador
  fr: Pièces assemblées par joueur
  de: Wer wie viele Teile gelegt hat
joinedEarlier:
  en: "{count, number} more joined before the room opened."
  es: "{count, plural, one {Se unió # pieza más} other {Se unieron # piezas más}} antes de que se abriera la sala."
  fr: "{count, plural, one {# autre pièce a été assemblée} other {# autres pièces ont été assemblées}} avant l’ouverture du salon."
  de: "{count, plural, one {# weiteres Teil wurde} other {# weitere Teile wurden}} schon vor dem Öffnen des Raums gelegt."
you:
  en: (you)
  es: (tú)
  fr: (vous)
  de: (du)
away:
  en: (away)
  es: (ausente)
  fr: (hors ligne)
  de: (nicht da)
player:
  en: Player
  es: Jugador
  fr: Joueur
  de: Name
joins:
  en: Joins
  es: Uniones
  fr: Assemblages
  de: Gelegt
joinCount:
  en: "{count, number} <span>joined</span>"
  es: "{count, number} <span>{count, plural, one {unida} other {unidas}}</span>"
  fr: "{count, number} <span>{count, plural, one {pièce} other {pièces}}</span>"
  de: "{count, number} <span>gelegt</span>"
notOnSite:
  en: You opened this jigsaw from your own device, so the site does not have it and the others could not see it. Make a jigsaw of the picture here, and then play that together.
  es: Has abierto este rompecabezas desde tu dispositivo, así que el sitio no lo tiene y los demás no podrían verlo. Crea aquí uno con la misma imagen para jugarlo en grupo.
  fr: "Vous avez ouvert ce puzzle depuis votre appareil : le site ne l’a pas, et les autres ne le verraient pas. Créez ici un puzzle avec cette image, puis jouez-y ensemble."
  de: Du hast dieses Puzzle von deinem Gerät geöffnet. Die Website hat es nicht, und die anderen könnten es nicht sehen. Erstelle hier ein Legepuzzle aus dem Bild, dann könnt ihr es zusammen spielen.
notOpened:
  en: The room could not be opened
  es: No se ha podido abrir la sala
  fr: Le salon n’a pas pu être ouvert
  de: Der Raum konnte nicht geöffnet werden
intro:
  en: Open a room, send its link to the others, and all work at one table. Your own game stays as it is.
  es: Abre una sala y envía su enlace a los demás para jugar todos en la misma mesa. Tu partida se queda como está.
  fr: Ouvrez un salon, envoyez son lien aux autres, et jouez tous à la même table. Votre propre partie reste intacte.
  de: Öffne einen Raum, schick den anderen den Link, und ihr puzzelt alle an einem Tisch. Dein eigenes Spiel bleibt, wie es ist.
startFrom:
  en: Start from
  es: Punto de partida
  fr: Point de départ
  de: Womit anfangen
thisTable:
  en: This table <small>as it stands</small>
  es: Esta mesa <small>tal como está</small>
  fr: Cette table <small>telle quelle</small>
  de: Dieser Tisch <small>so wie er ist</small>
freshScatter:
  en: A fresh scatter <small>every piece loose</small>
  es: Desde cero <small>todas sueltas</small>
  fr: De zéro <small>toutes les pièces libres</small>
  de: Von vorn <small>alle Teile lose</small>
openingRoom:
  en: Opening…
  es: Abriendo…
  fr: Ouverture…
  de: Wird geöffnet …
open:
  en: Open a room
  es: Abrir una sala
  fr: Ouvrir un salon
  de: Raum öffnen
joinRoom:
  en: Join the room
  es: Entrar en la sala
  fr: Rejoindre le salon
  de: Dem Raum beitreten
joinTitle:
  en: Join this jigsaw
  es: Únete a este rompecabezas
  fr: Rejoindre ce puzzle
  de: Bei diesem Puzzle mitmachen
join:
  en: Join
  es: Entrar
  fr: Rejoindre
  de: Mitmachen
others:
  en: "{count} others"
  es: "{count, number} más"
  fr: "{count, number} autres"
  de: "{count, number} weitere"
pieces:
  en: "{pieces, number} pieces"
  es: "{pieces, number} piezas"
  fr: "{pieces, number} pièces"
  de: "{pieces, number} Teile"
hereNow:
  en: "Here now: {names}"
  es: "Ahora en la sala: {names}"
  fr: "En ce moment : {names}"
  de: "Gerade da: {names}"
nobody:
  en: Nobody else is here yet.
  es: Todavía no hay nadie más.
  fr: Personne d’autre n’est encore là.
  de: Noch ist niemand sonst da.
invite:
  en: Invite
  es: Invitar
  fr: Inviter
  de: Einladen
joiningTitle:
  en: Joining the room
  es: Entrando en la sala
  fr: Entrée dans le salon
  de: Beitritt zum Raum
seePuzzles:
  en: See the puzzles
  es: Ver los puzles
  fr: Voir les puzzles
  de: Zu den Puzzles
joinAgain:
  en: Join again
  es: Volver a entrar
  fr: Rejoindre à nouveau
  de: Wieder beitreten
reconnecting:
  en: Connection lost. Reconnecting…
  es: Se ha perdido la conexión. Reconectando…
  fr: Connexion perdue. Reconnexion…
  de: Verbindung verloren. Neuer Versuch …
joining:
  en: Joining the room…
  es: Entrando en la sala…
  fr: Entrée dans le salon…
  de: Du trittst dem Raum bei …
stalled:
  en: Waiting for the network… Your last move has not reached the room yet.
  es: Esperando a la red… Tu último movimiento aún no ha llegado a la sala.
  fr: En attente du réseau… Votre dernier coup n’est pas encore arrivé au salon.
  de: Warten auf das Netz … Dein letzter Zug ist noch nicht im Raum angekommen.
movesLost:
  en: Your last moves were lost with the connection, so those pieces have gone back.
  es: Tus últimos movimientos se perdieron con la conexión, así que esas piezas han vuelto atrás.
  fr: "Vos derniers coups ont été perdus avec la connexion : ces pièces sont revenues en arrière."
  de: Deine letzten Züge gingen mit der Verbindung verloren, deshalb liegen diese Teile wieder wie vorher.
undidTidy:
  en: "{name} undid the tidy."
  es: "{name} ha dejado las piezas como estaban antes de ordenarlas."
  fr: "{name} a annulé le rangement."
  de: "{name} hat das Ordnen zurückgenommen."
tidied:
  en: "{name} tidied the loose pieces. You can take that back under Sort."
  es: "{name} ha ordenado las piezas sueltas. Puedes revertirlo en «Clasificar»."
  fr: "{name} a rangé les pièces libres. Vous pouvez le défaire dans « Trier »."
  de: "{name} hat die losen Teile geordnet. Unter „Sortieren“ nimmst du das zurück."
arrived:
  en: "{name} is here."
  es: "{name} ha llegado."
  fr: "{name} est là."
  de: "{name} ist da."
left:
  en: "{name} has left."
  es: "{name} se ha ido."
  fr: "{name} a quitté le salon."
  de: "{name} ist gegangen."
