packDamaged:
  en: "{file} is damaged, so the order and days of these puzzles are unknown. Ask the sender for the pack again."
  es: "{file} está dañado, así que no se conocen el orden ni los días de estos puzles. Pide que te envíen el paquete otra vez."
  fr: "{file} est endommagé : l’ordre et les jours de ces puzzles sont inconnus. Demandez qu’on vous renvoie le paquet."
  de: "{file} ist beschädigt, daher sind Reihenfolge und Tage dieser Puzzles unbekannt. Lass dir das Paket noch einmal schicken."
packNewer:
  en: "{file} was written by a newer puzzle-tools. Update puzzle-tools, or use the site that made it."
  es: "{file} se creó con una versión más reciente de puzzle-tools. Actualízalo o usa el sitio que lo creó."
  fr: "{file} vient d’une version plus récente de puzzle-tools. Mettez-le à jour, ou utilisez le site qui l’a créé."
  de: "{file} stammt von einem neueren puzzle-tools. Aktualisiere es oder nimm die Website, von der die Datei kommt."
stepShut:
  en: This puzzle is a step of a hunt, and opens only in its turn.
  es: Este puzle es un paso de una búsqueda del tesoro y solo se abre cuando le toca.
  fr: Ce puzzle est une étape d’une chasse au trésor. Il ne s’ouvre qu’à son tour.
  de: Dieses Puzzle gehört zu einer Schatzsuche und öffnet sich erst, wenn es an der Reihe ist.
noHunt:
  en: This puzzle is no longer part of a hunt. Reload the page.
  es: Este puzle ya no forma parte de una búsqueda del tesoro. Recarga la página.
  fr: Ce puzzle ne fait plus partie d’une chasse au trésor. Rechargez la page.
  de: Dieses Puzzle gehört nicht mehr zu einer Schatzsuche. Lade die Seite neu.
notSolution:
  en: "This game does not count, because {reason}. Play it again."
  es: "Esta partida no cuenta ({reason}). Vuelve a jugarla."
  fr: "Cette partie ne compte pas ({reason}). Rejouez-la."
  de: "Dieses Spiel zählt nicht ({reason}). Spiel es noch einmal."
notGift:
  en: "{file} is not a gift. Choose the .html file or the .zip pack that you were sent."
  es: "{file} no es un regalo. Elige el archivo .html o el paquete .zip que te enviaron."
  fr: "{file} n’est pas un cadeau. Choisissez le fichier .html ou le pack .zip que vous avez reçu."
  de: "{file} ist kein Geschenk. Wähle die .html-Datei oder das .zip-Paket, das du bekommen hast."
giftDamaged:
  en: "{file} is damaged or incomplete. Ask whoever sent it for a new copy."
  es: "{file} está dañado o incompleto. Pide otra copia a quien te lo envió."
  fr: "{file} est abîmé ou incomplet. Demandez-en une autre copie à la personne qui l’a envoyé."
  de: "{file} ist beschädigt oder unvollständig. Lass dir die Datei noch einmal schicken."
giftNotKept:
  en: This browser has no copy of that gift. Choose its file under “Open a gift”.
  es: Este navegador no tiene una copia de ese regalo. Elige su archivo en «Abrir un regalo».
  fr: Ce navigateur n’a pas de copie de ce cadeau. Choisissez son fichier sous « Ouvrir un cadeau ».
  de: Dieser Browser hat keine Kopie dieses Geschenks. Wähle die Datei unter „Geschenk öffnen“.
giftTooLarge:
  en: "These puzzles have more than the {limit} MB of pictures that a gift file holds. Choose fewer."
  cli: "These puzzles have more than the {limit} MB of pictures that a gift file holds. Choose fewer, or export to a folder."
  es: "Estos puzles tienen más de los {limit} MB de imágenes que caben en un archivo de regalo. Elige menos."
  fr: "Ces puzzles dépassent les {limit} Mo d’images que contient un fichier cadeau. Choisissez-en moins."
  de: "Diese Puzzles haben mehr als die {limit} MB an Bildern, die in eine Geschenkdatei passen. Wähle weniger."
linkNotShared:
  en: This browser would not share the link. Copy it instead.
  es: Este navegador no ha podido compartir el enlace. Cópialo.
  fr: Ce navigateur n’a pas pu partager le lien. Copiez-le plutôt.
  de: Dieser Browser konnte den Link nicht teilen. Kopiere ihn stattdessen.
