language:
  en: Language
  es: Idioma
  fr: Langue
  de: Sprache
pressAnyKey:
  en: Tap or press any key to start
  es: Toca o pulsa una tecla para empezar
  fr: Touchez l’écran ou appuyez sur une touche
  de: Zum Starten tippen oder eine Taste drücken
couldNotStart:
  en: The player could not start
  es: El juego no ha podido arrancar
  fr: Le jeu n’a pas pu démarrer
  de: Das Spiel konnte nicht starten
noSuchPage:
  en: No such page
  es: Esta página no existe
  fr: Page introuvable
  de: Diese Seite gibt es nicht
linkIncomplete:
  en: The link may be incomplete.
  es: Puede que el enlace esté incompleto.
  fr: Le lien est peut-être incomplet.
  de: Vielleicht ist der Link unvollständig.
seePuzzles:
  en: See the puzzles here.
  es: Ver los puzles de este sitio.
  fr: Voir les puzzles.
  de: Hier geht es zu den Puzzles.
play:
  en: Play
  es: Jugar
  fr: Jouer
  de: Spielen
gallery:
  en: Gallery
  es: Galería
  fr: Galerie
  de: Galerie
leaderboards:
  en: Leaderboards
  es: Clasificaciones
  fr: Classements
  de: Bestenlisten
help:
  en: Help
  es: Ayuda
  fr: Aide
  de: Hilfe
credits:
  en: Credits
  es: Créditos
  fr: Crédits
  de: Mitwirkende
errorLog:
  en: Error log
  es: Registro de errores
  fr: Journal des erreurs
  de: Fehlerprotokoll
makePuzzle:
  en: Make a puzzle
  es: Crear un puzle
  fr: Créer un puzzle
  de: Puzzle erstellen
make:
  en: Make
  es: Crear
  fr: Créer
  de: Erstellen
editPuzzle:
  en: Edit a puzzle
  es: Editar un puzle
  fr: Modifier un puzzle
  de: Puzzle bearbeiten
thisSite:
  en: This site
  es: Este sitio
  fr: Ce site
  de: Diese Website
playTogether:
  en: Play together
  es: Jugar juntos
  fr: Jouer ensemble
  de: Zusammen spielen
readyOffline:
  en: Ready offline
  es: Listo sin conexión
  fr: Prêt hors ligne
  de: Offline bereit
mainNavigation:
  en: Main
  es: Principal
  fr: Menu principal
  de: Hauptmenü
game:
  en: Game
  es: Partida
  fr: Partie
  de: Spiel
room:
  en: Room
  es: Sala
  fr: Salon
  de: Raum
ok:
  en: OK
  es: Aceptar
  fr: OK
  de: OK
dismiss:
  en: Dismiss
  es: Cerrar el aviso
  fr: Masquer
  de: Ausblenden
close:
  en: Close
  es: Cerrar
  fr: Fermer
  de: Schließen
yourName:
  en: Your name
  es: Tu nombre
  fr: Votre nom
  de: Dein Name
defaultName:
  en: Player
  es: Jugador
  fr: Joueur
  de: Spieler
mysteryPicture:
  en: A mystery picture
  es: Una imagen sorpresa
  fr: Une image mystère
  de: Ein Überraschungsbild
byAuthor:
  en: By {author}
  es: De {author}
  fr: Par {author}
  de: Von {author}
time:
  en: Time
  es: Tiempo
  fr: Temps
  de: Zeit
newGame:
  en: New game
  es: Nueva partida
  fr: Nouvelle partie
  de: Neues Spiel
chooseAnother:
  en: Choose another puzzle
  es: Elegir otro puzle
  fr: Choisir un autre puzzle
  de: Anderes Puzzle wählen
noScores:
  en: No scores yet. Be the first!
  es: Aún no hay puntuaciones. ¡Estrena la lista!
  fr: Pas encore de score. À vous de jouer !
  de: Noch keine Ergebnisse. Mach den Anfang!
movesAndTime:
  en: "{moves, plural, one {# move} other {# moves}} · {time}"
  es: "{moves, plural, one {# movimiento} other {# movimientos}} · {time}"
  fr: "{moves, plural, one {# coup} other {# coups}} · {time}"
  de: "{moves, plural, one {# Zug} other {# Züge}} · {time}"
timeAndMoves:
  en: "{time} · {moves, plural, one {# move} other {# moves}}"
  es: "{time} · {moves, plural, one {# movimiento} other {# movimientos}}"
  fr: "{time} · {moves, plural, one {# coup} other {# coups}}"
  de: "{time} · {moves, plural, one {# Zug} other {# Züge}}"
points:
  en: "{points, plural, one {# point} other {# points}}"
  es: "{points, plural, one {# punto} other {# puntos}}"
  fr: "{points, plural, one {# point} other {# points}}"
  de: "{points, plural, one {# Punkt} other {# Punkte}}"
leaderboard:
  en: Leaderboard
  es: Clasificación
  fr: Classement
  de: Bestenliste
edit:
  en: Edit
  es: Editar
  fr: Modifier
  de: Bearbeiten
share:
  en: Share
  es: Compartir
  fr: Partager
  de: Teilen
pictureAndScores:
  en: Picture and scores
  es: Imagen y puntuaciones
  fr: Image et scores
  de: Bild und Ergebnisse
statusBar:
  en: Status bar
  es: Barra de estado
  fr: Barre d’état
  de: Statusleiste
load:
  en: Load
  es: Cargar
  fr: Charger
  de: Laden
quit:
  en: Quit
  es: Salir
  fr: Quitter
  de: Beenden
askQuit:
  en: Quit this game?
  es: ¿Salir de esta partida?
  fr: Quitter cette partie ?
  de: Dieses Spiel beenden?
quitGame:
  en: Quit the game
  es: Salir de la partida
  fr: Quitter la partie
  de: Spiel beenden
quitNote:
  en: "To finish it another day, just close the page: every move is saved."
  es: "Para terminarla otro día, basta con cerrar la página: todo queda guardado."
  fr: "Pour la finir un autre jour, fermez simplement la page : tout est enregistré."
  de: "Um später weiterzuspielen, schließ einfach die Seite: Jeder Zug ist gespeichert."
enlarge:
  en: Enlarge the picture
  es: Ampliar la imagen
  fr: Agrandir l’image
  de: Bild vergrößern
finishedPuzzle:
  en: The finished puzzle
  es: El puzle terminado
  fr: Le puzzle terminé
  de: Das fertige Puzzle
scoresAway:
  en: The scores cannot be shown just now. You can still play.
  es: Ahora no se pueden mostrar las puntuaciones, pero puedes jugar.
  fr: Les scores sont indisponibles, mais vous pouvez jouer.
  de: Die Ergebnisse lassen sich gerade nicht anzeigen. Spielen kannst du trotzdem.
scoresElsewhere:
  en: Nobody has a score at this level, but other levels have some.
  es: No hay puntuaciones en este nivel, pero sí en otros.
  fr: Pas de score à ce niveau, mais il y en a aux autres.
  de: Auf dieser Stufe gibt es keine Ergebnisse, auf anderen schon.
allLeaderboards:
  en: All leaderboards
  es: Todas las clasificaciones
  fr: Tous les classements
  de: Alle Bestenlisten
opening:
  en: Opening the puzzle
  es: Abriendo el puzle
  fr: Ouverture du puzzle
  de: Das Puzzle wird geöffnet
cannotGoOn:
  en: This game cannot go on
  es: Esta partida no puede continuar
  fr: Cette partie ne peut pas continuer
  de: Dieses Spiel kann nicht weitergehen
start:
  en: Start a game
  es: Empezar una partida
  fr: Commencer une partie
  de: Spiel starten
gameDidNotStart:
  en: The game could not start
  es: La partida no ha podido empezar
  fr: La partie n’a pas pu commencer
  de: Das Spiel konnte nicht starten
continueGame:
  en: Continue your game · {time}
  es: Continuar tu partida · {time}
  fr: Reprendre votre partie · {time}
  de: Weiterspielen · {time}
orStartAgain:
  en: or start again
  es: o empieza de nuevo
  fr: ou recommencez
  de: oder neu anfangen
dealing:
  en: Dealing…
  es: Mezclando…
  fr: Mélange…
  de: Wird gemischt …
bringBack:
  en: Bring back your earlier game · {time}
  es: Recuperar tu partida anterior · {time}
  fr: Retrouver la partie précédente · {time}
  de: Früheres Spiel zurückholen · {time}
editOrDelete:
  en: Edit or delete
  es: Editar o eliminar
  fr: Modifier ou supprimer
  de: Bearbeiten oder löschen
notOpened:
  en: That puzzle could not be opened
  es: No se ha podido abrir ese puzle
  fr: Ce puzzle n’a pas pu être ouvert
  de: Das Puzzle ließ sich nicht öffnen
replaced:
  en: Your earlier game is put away.
  es: Tu partida anterior está guardada.
  fr: La partie précédente est mise de côté.
  de: Dein voriges Spiel ist abgelegt.
youQuit:
  en: You quit that game.
  es: Has salido de esa partida.
  fr: Vous avez quitté cette partie.
  de: Du hast das Spiel beendet.
endedElsewhere:
  en: That game was finished or quit in another tab.
  es: Esa partida ha terminado en otra pestaña.
  fr: Cette partie a été finie ou quittée dans un autre onglet.
  de: Das Spiel wurde in einem anderen Tab beendet.
replacedElsewhere:
  en: Another tab has put a different game in place of yours, which you can find under New game.
  es: En otra pestaña se ha empezado una partida distinta. Puedes recuperar la tuya en «Nueva partida».
  fr: Un autre onglet a remplacé votre partie. Vous la retrouverez dans « Nouvelle partie ».
  de: Ein anderer Tab hat dein Spiel ersetzt. Du findest es unter „Neues Spiel“.
menu:
  en: Menu
  es: Menú
  fr: Menu
  de: Menü
tools:
  en: Tools
  es: Herramientas
  fr: Outils
  de: Werkzeuge
bringItBack:
  en: Bring it back
  es: Recuperarla
  fr: La reprendre
  de: Zurückholen
unavailable:
  en: Not available just now
  es: No disponible ahora
  fr: Indisponible pour le moment
  de: Gerade nicht verfügbar
opensLater:
  en: This opens by itself when the connection is back. Your games are saved.
  es: Se abrirá solo cuando vuelva la conexión. Tus partidas están guardadas.
  fr: Cela s’ouvrira dès le retour de la connexion. Les parties sont enregistrées.
  de: Es öffnet sich von selbst, sobald die Verbindung wieder da ist. Deine Spiele sind gespeichert.
continueTheirs:
  en: "Continue {player}’s game · {time}"
  es: "Seguir la partida de {player} · {time}"
  fr: "Continuer la partie de {player} · {time}"
  de: "Spiel von {player} fortsetzen · {time}"
outdated:
  en: The puzzle has changed, so this game will not be ranked.
  es: El puzle ha cambiado, así que esta partida no puntuará.
  fr: "Le puzzle a changé : cette partie ne sera pas classée."
  de: Das Puzzle wurde geändert. Dieses Spiel wird nicht gewertet.
teacherSees:
  en: Your teacher, or whoever runs this site, sees your name and how far you get.
  es: Tu docente, o quien lleve este sitio, ve tu nombre y hasta dónde llegas.
  fr: Votre professeur, ou la personne qui gère ce site, voit votre nom et votre progression.
  de: Deine Lehrkraft, oder wer diese Website betreibt, sieht deinen Namen und wie weit du kommst.
