title:
  en: How to play
  es: Cómo se juega
  fr: Comment jouer
  de: So wird gespielt
everyGame:
  en: In every game
  es: En todos los juegos
  fr: Dans tous les jeux
  de: In jedem Spiel
saved:
  en: "Every move is saved in this browser. Close the page and come back when you like: the clock waits."
  es: "Cada movimiento se guarda en este navegador. Cierra la página y vuelve cuando quieras: el reloj te espera."
  fr: "Chaque coup est enregistré dans ce navigateur. Fermez la page et revenez quand vous voulez : le chrono vous attend."
  de: "Jeder Zug wird in diesem Browser gespeichert. Schließ die Seite und komm wieder, wann du willst: Die Uhr wartet."
load:
  en: <strong>Load</strong> opens another puzzle, from the library or from your device.
  es: <strong>Cargar</strong> abre otro puzle, de la biblioteca o de tu dispositivo.
  fr: <strong>Charger</strong> ouvre un autre puzzle, de la bibliothèque ou de votre appareil.
  de: <strong>Laden</strong> öffnet ein anderes Puzzle, aus der Sammlung oder von deinem Gerät.
quit:
  en: <strong>Quit</strong> puts the game away. You can bring it back under New game.
  es: <strong>Salir</strong> aparta la partida. Puedes recuperarla en «Nueva partida».
  fr: <strong>Quitter</strong> met la partie de côté. Vous la retrouverez dans « Nouvelle partie ».
  de: <strong>Beenden</strong> legt das Spiel beiseite. Unter „Neues Spiel“ kannst du es zurückholen.
logIsPrivate:
  en: Only the owner of this site can read its log.
  es: Solo quien administra este sitio puede leer su registro.
  fr: Seul le responsable de ce site peut lire son journal.
  de: Nur wer diese Website betreibt, kann ihr Protokoll lesen.
downloadLog:
  en: Download {file}
  es: Descargar {file}
  fr: Télécharger {file}
  de: "{file} herunterladen"
logIsEmpty:
  en: Nothing has gone wrong so far.
  es: Hasta ahora no ha fallado nada.
  fr: Aucune erreur jusqu’ici.
  de: Bisher ist nichts schiefgegangen.
latestFirst:
  en: Latest first.
  es: Lo más reciente, primero.
  fr: Les plus récentes d’abord.
  de: Das Neueste steht oben.
logIsCut:
  en: Latest first. These are the last {shown} of {all}; the download has them all.
  es: Lo más reciente, primero. Estos son los últimos {shown, number} de {all, number}; la descarga los incluye todos.
  fr: Les plus récentes d’abord. Voici les {shown, number} dernières sur {all, number} ; le fichier à télécharger les contient toutes.
  de: Das Neueste steht oben. Hier sind die letzten {shown, number} von {all, number} Einträgen; der Download enthält alle.
