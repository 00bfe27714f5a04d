goal:
  en: Drag a piece next to its neighbour and the two click together. Join them all, anywhere on the table.
  es: Arrastra una pieza junto a su vecina y las dos encajarán. Únelas todas, en cualquier parte de la mesa.
  fr: "Faites glisser une pièce près de sa voisine : elles s’emboîtent. Assemblez-les toutes, n’importe où sur la table."
  de: Zieh ein Teil neben seinen Nachbarn, und beide rasten ein. Verbinde alle, egal wo auf dem Tisch.
moving:
  en: Drag the table to move it. Scroll or pinch to zoom. <strong>Fit</strong> shows every piece again.
  es: Arrastra la mesa para moverla. Usa la rueda o pellizca para acercar y alejar. <strong>Ver todo</strong> vuelve a mostrar todas las piezas.
  fr: Faites glisser la table pour la déplacer. Zoomez à la molette ou en pinçant. <strong>Cadrer</strong> réaffiche toutes les pièces.
  de: Zieh am Tisch, um ihn zu verschieben. Zoome mit dem Mausrad oder zwei Fingern. <strong>Alles</strong> zeigt wieder jedes Teil.
turning:
  en: With rotation, click or tap a piece to turn it. A right click turns the one that you are dragging.
  es: Si la partida es con giro, toca una pieza o haz clic en ella para girarla. El clic derecho gira la que estás arrastrando.
  fr: Avec la rotation, cliquez sur une pièce ou touchez-la pour la tourner. Un clic droit tourne celle que vous déplacez.
  de: Ist „Drehen“ eingeschaltet, klickst oder tippst du ein Teil an, um es zu drehen. Ein Rechtsklick dreht das Teil, das du gerade ziehst.
selecting:
  en: To move several, hold <kbd>Shift</kbd> or choose <strong>Select several</strong> under <strong>Sort</strong>, then click pieces or drag a box around them.
  es: Para mover varias, mantén pulsada <kbd>Mayús</kbd> o activa <strong>Elegir varias</strong> en <strong>Clasificar</strong>, y haz clic en las piezas o rodéalas con un recuadro.
  fr: Pour en déplacer plusieurs, maintenez <kbd>Maj</kbd> ou activez <strong>En choisir plusieurs</strong> dans <strong>Trier</strong>, puis cliquez sur les pièces ou tracez un cadre autour.
  de: Um mehrere zu bewegen, halte <kbd>Umschalt</kbd> oder schalte unter <strong>Sortieren</strong> <strong>Mehrere wählen</strong> ein. Klick dann Teile an oder zieh einen Rahmen um sie.
tools:
  en: "<strong>Undo</strong> takes back your last drop, tray change or tidy, and <strong>Redo</strong> does it again. Joined pieces stay joined. <strong>Sort</strong> shows only the edge pieces or lays out the loose ones, by colour too. <strong>Table</strong> changes the surface and shows a faint guide."
  es: "<strong>Deshacer</strong> revierte tu último movimiento, cambio de bandeja u ordenación, y <strong>Rehacer</strong> lo repite. Las piezas unidas siguen unidas. <strong>Clasificar</strong> muestra solo los bordes o coloca las piezas sueltas, también por color. <strong>Mesa</strong> cambia la superficie y muestra una guía tenue."
  fr: "<strong>Annuler</strong> défait votre dernier coup, changement de plateau ou rangement, et <strong>Rétablir</strong> le refait. Les pièces assemblées le restent. <strong>Trier</strong> n’affiche que les bords ou étale les pièces libres, aussi par couleur. <strong>Table</strong> change la surface et affiche un modèle en transparence."
  de: "<strong>Zurück</strong> nimmt deinen letzten Zug zurück, auch in den Ablagen oder beim Ordnen, und <strong>Vor</strong> stellt ihn wieder her. Eingerastete Teile bleiben zusammen. <strong>Sortieren</strong> zeigt nur den Rand oder legt die losen Teile aus, auch nach Farbe. <strong>Tisch</strong> wechselt die Unterlage und zeigt eine blasse Vorlage."
trays:
  en: "Drag loose pieces onto a tray to set them aside, and up out of it to play them. On a phone a large jigsaw starts in one: swipe along it to see more."
  es: "Arrastra piezas sueltas a una bandeja para apartarlas, y sácalas hacia arriba para usarlas. En un móvil, las de un puzle grande empiezan en una bandeja: deslízala para ver más."
  fr: "Faites glisser des pièces libres sur un plateau pour les mettre de côté, puis vers le haut pour les jouer. Sur un téléphone, celles d’un grand puzzle commencent sur un plateau : faites-le défiler pour en voir plus."
  de: "Zieh lose Teile auf eine Ablage, um sie beiseitezulegen, und nach oben auf den Tisch, um sie zu verwenden. Auf dem Handy liegt ein großes Puzzle anfangs in einer Ablage: Wisch daran entlang, um mehr zu sehen."
marking:
  en: Open <strong>Picture</strong> and choose a place in it to mark the loose pieces of that colour.
  es: Abre <strong>Imagen</strong> y elige un punto para marcar las piezas sueltas de ese color.
  fr: Ouvrez <strong>Image</strong> et choisissez un endroit pour marquer les pièces libres de cette couleur.
  de: Öffne <strong>Bild</strong> und wähle darin eine Stelle, um die losen Teile dieser Farbe zu markieren.
keyboard:
  en: With the keyboard, on the table
  es: Con el teclado, en la mesa
  fr: Au clavier, sur la table
  de: Mit der Tastatur, auf dem Tisch
choosingKeys:
  en: <kbd>Arrows</kbd> or <kbd>N</kbd> choose a piece, and a screen reader says its colour and sides. <kbd>Enter</kbd> picks it up.
  es: Las <kbd>flechas</kbd> o <kbd>N</kbd> eligen una pieza, y el lector de pantalla dice su color y sus lados. <kbd>Intro</kbd> la levanta.
  fr: Les <kbd>flèches</kbd> ou <kbd>N</kbd> choisissent une pièce, et un lecteur d’écran dit sa couleur et ses côtés. <kbd>Entrée</kbd> la prend.
  de: <kbd>Pfeile</kbd> oder <kbd>N</kbd> wählen ein Teil, und ein Screenreader nennt Farbe und Seiten. <kbd>Enter</kbd> hebt es auf.
carryingKeys:
  en: <kbd>Arrows</kbd> carry it, further with <kbd>Shift</kbd>. <kbd>N</kbd> takes it to the next place where its shape might fit. <kbd>Enter</kbd> puts it down and <kbd>Esc</kbd> puts it back.
  es: Las <kbd>flechas</kbd> la mueven, más lejos con <kbd>Mayús</kbd>. <kbd>N</kbd> la lleva al siguiente sitio donde podría encajar. <kbd>Intro</kbd> la suelta y <kbd>Esc</kbd> la devuelve.
  fr: Les <kbd>flèches</kbd> la déplacent, plus loin avec <kbd>Maj</kbd>. <kbd>N</kbd> l’amène au prochain endroit où sa forme pourrait aller. <kbd>Entrée</kbd> la pose et <kbd>Échap</kbd> la remet en place.
  de: <kbd>Pfeile</kbd> bewegen es, mit <kbd>Umschalt</kbd> in größeren Schritten. <kbd>N</kbd> bringt es zum nächsten Platz, an den seine Form passen könnte. <kbd>Enter</kbd> legt es ab, <kbd>Esc</kbd> legt es zurück.
toolKeys:
  en: <kbd>R</kbd> turns, <kbd>S</kbd> selects, <kbd>T</kbd> tidies, <kbd>U</kbd> undoes and <kbd>Shift</kbd> + <kbd>U</kbd> redoes. <kbd>E</kbd>, <kbd>P</kbd> and <kbd>G</kbd> switch edges, picture and guide.
  es: <kbd>R</kbd> gira, <kbd>S</kbd> elige, <kbd>T</kbd> ordena, <kbd>U</kbd> deshace y <kbd>Mayús</kbd> + <kbd>U</kbd> rehace. <kbd>E</kbd>, <kbd>P</kbd> y <kbd>G</kbd> activan los bordes, la imagen y la guía.
  fr: <kbd>R</kbd> tourne, <kbd>S</kbd> sélectionne, <kbd>T</kbd> range, <kbd>U</kbd> annule et <kbd>Maj</kbd> + <kbd>U</kbd> rétablit. <kbd>E</kbd>, <kbd>P</kbd> et <kbd>G</kbd> activent les bords, l’image et le modèle.
  de: <kbd>R</kbd> dreht, <kbd>S</kbd> wählt aus, <kbd>T</kbd> ordnet, <kbd>U</kbd> geht zurück und <kbd>Umschalt</kbd> + <kbd>U</kbd> wieder vor. <kbd>E</kbd>, <kbd>P</kbd> und <kbd>G</kbd> schalten Rand, Bild und Vorlage um.
trayKeys:
  en: <kbd>C</kbd> tidies by colour. <kbd>1</kbd> to <kbd>9</kbd> put a piece or the selection in that tray, and the next free number makes a new one. <kbd>Tab</kbd> goes to the tray, where <kbd>Enter</kbd> takes a piece out and <kbd>0</kbd> sends the selection to the table.
  es: <kbd>C</kbd> ordena por color. Las teclas del <kbd>1</kbd> al <kbd>9</kbd> ponen una pieza o la selección en esa bandeja, y el siguiente número libre crea una nueva. <kbd>Tab</kbd> lleva a la bandeja, donde <kbd>Intro</kbd> saca una pieza y <kbd>0</kbd> manda la selección a la mesa.
  fr: <kbd>C</kbd> range par couleur. <kbd>1</kbd> à <kbd>9</kbd> mettent une pièce ou la sélection sur ce plateau, et le premier numéro libre en crée un. <kbd>Tab</kbd> mène au plateau, où <kbd>Entrée</kbd> sort une pièce et <kbd>0</kbd> envoie la sélection sur la table.
  de: <kbd>C</kbd> ordnet nach Farbe. <kbd>1</kbd> bis <kbd>9</kbd> legen ein Teil oder die Auswahl in diese Ablage, und die nächste freie Zahl legt eine neue an. <kbd>Tab</kbd> führt zur Ablage, wo <kbd>Enter</kbd> ein Teil herausnimmt und <kbd>0</kbd> die Auswahl auf den Tisch legt.
viewKeys:
  en: <kbd>+</kbd> and <kbd>-</kbd> zoom, <kbd>F</kbd> fits, and with empty hands <kbd>Shift</kbd> + <kbd>Arrows</kbd> move the table.
  es: <kbd>+</kbd> y <kbd>-</kbd> acercan y alejan, <kbd>F</kbd> lo muestra todo y, con las manos vacías, <kbd>Mayús</kbd> + <kbd>flechas</kbd> mueven la mesa.
  fr: <kbd>+</kbd> et <kbd>-</kbd> zooment, <kbd>F</kbd> affiche tout et, les mains vides, <kbd>Maj</kbd> + <kbd>flèches</kbd> déplacent la table.
  de: <kbd>+</kbd> und <kbd>-</kbd> zoomen, <kbd>F</kbd> zeigt alles, und wenn du kein Teil hältst, verschieben <kbd>Umschalt</kbd> + <kbd>Pfeile</kbd> den Tisch.
