closed:
  en: Closed
  es: Cerrado
  fr: Fermé
  de: Geschlossen
opensOn:
  en: Opens on <time>{day}</time>
  es: Se abre el <time>{day}</time>
  fr: S’ouvre le <time>{day}</time>
  de: Öffnet am <time>{day}</time>
removed:
  en: Removed. Open its file with Load to get it back.
  es: Quitado. Para recuperarlo, abre su archivo con «Cargar».
  fr: Retiré. Pour le retrouver, ouvrez son fichier avec « Charger ».
  de: Entfernt. Öffne die Datei mit „Laden“, um es zurückzuholen.
search:
  en: Search the puzzles
  es: Buscar puzles
  fr: Chercher un puzzle
  de: Puzzles durchsuchen
fromDevice:
  en: Opened from this device
  es: Abiertos desde este dispositivo
  fr: Ouverts depuis cet appareil
  de: Von diesem Gerät geöffnet
inLibrary:
  en: In the library
  es: En la biblioteca
  fr: Dans la bibliothèque
  de: In der Sammlung
cannotList:
  en: The puzzles cannot be listed just now.
  es: Ahora mismo no se pueden mostrar los puzles.
  fr: Impossible d’afficher les puzzles pour le moment.
  de: Die Puzzles lassen sich gerade nicht anzeigen.
noMore:
  en: There are no more puzzles.
  es: No hay más puzles.
  fr: Il n’y a pas d’autres puzzles.
  de: Mehr Puzzles gibt es nicht.
noMatch:
  en: No puzzle matches “{search}”.
  es: Ningún puzle coincide con «{search}».
  fr: Aucun puzzle ne correspond à « {search} ».
  de: Kein Puzzle passt zu „{search}“.
none:
  en: There are no puzzles here yet.
  es: Aquí todavía no hay puzles.
  fr: Il n’y a pas encore de puzzle ici.
  de: Hier gibt es noch keine Puzzles.
inProgress:
  en: In progress
  es: Empezado
  fr: En cours
  de: Angefangen
best:
  en: "<bdi>{player}</bdi>: {score}<span> ({division})</span>"
  es: "<bdi>{player}</bdi>: {score}<span> ({division})</span>"
  fr: "<bdi>{player}</bdi> : {score}<span> ({division})</span>"
  de: "<bdi>{player}</bdi>: {score}<span> ({division})</span>"
remove:
  en: Remove from the gallery
  es: Quitar de la galería
  fr: Retirer de la galerie
  de: Aus der Galerie entfernen
cannotShowScores:
  en: These scores cannot be shown just now.
  es: Ahora mismo no se pueden mostrar estas puntuaciones.
  fr: Impossible d’afficher ces scores pour le moment.
  de: Diese Ergebnisse lassen sich gerade nicht anzeigen.
noScoresAtLevel:
  en: No scores at this level yet.
  es: Aún no hay puntuaciones en este nivel.
  fr: Pas encore de score à ce niveau.
  de: Auf dieser Stufe gibt es noch keine Ergebnisse.
notOpened:
  en: That could not be opened
  es: No se ha podido abrir
  fr: Ouverture impossible
  de: Das ließ sich nicht öffnen
loadTitle:
  en: Load a puzzle
  es: Cargar un puzle
  fr: Charger un puzzle
  de: Puzzle laden
fromYourDevice:
  en: From your device
  es: De tu dispositivo
  fr: Depuis votre appareil
  de: Von deinem Gerät
fileName:
  en: File name
  es: Nombre del archivo
  fr: Nom du fichier
  de: Dateiname
open:
  en: Open
  es: Abrir
  fr: Ouvrir
  de: Öffnen
opening:
  en: Opening…
  es: Abriendo…
  fr: Ouverture…
  de: Wird geöffnet …
dropHere:
  en: Drop a folder, a zip, or a .puz with its pictures here.
  es: Suelta aquí una carpeta, un zip o un .puz con sus imágenes.
  fr: Déposez ici un dossier, un zip ou un .puz avec ses images.
  de: Zieh einen Ordner, eine ZIP-Datei oder eine .puz-Datei mit ihren Bildern hierher.
chooseFolder:
  en: Choose a folder
  es: Elegir una carpeta
  fr: Choisir un dossier
  de: Ordner wählen
chooseFiles:
  en: Choose files
  es: Elegir archivos
  fr: Choisir des fichiers
  de: Dateien wählen
hasErrors:
  en: Has errors
  es: Tiene errores
  fr: Contient des erreurs
  de: Hat Fehler
