makeYourOwn:
  en: Make your own
  es: Crea el tuyo
  fr: Créez le vôtre
  de: Selbst eins machen
someGift:
  en: A gift
  es: Un regalo
  fr: Un cadeau
  de: Ein Geschenk
openGift:
  en: Open a gift
  es: Abrir un regalo
  fr: Ouvrir un cadeau
  de: Geschenk öffnen
openGiftNote:
  en: Were you sent a gift file (.html) or a puzzle pack (.zip)? Save it to your files, then choose it here.
  es: ¿Te han enviado un archivo de regalo (.html) o un paquete de puzles (.zip)? Guárdalo en tus archivos y elígelo aquí.
  fr: Vous avez reçu un fichier cadeau (.html) ou un pack de puzzles (.zip) ? Enregistrez-le dans vos fichiers, puis choisissez-le ici.
  de: Hast du eine Geschenkdatei (.html) oder ein Puzzle-Paket (.zip) bekommen? Speichere die Datei und wähle sie dann hier aus.
chooseFile:
  en: Choose the file
  es: Elegir el archivo
  fr: Choisir le fichier
  de: Datei auswählen
staysHere:
  en: The gift stays on this device, and you will find it in the gallery.
  es: El regalo se queda en este dispositivo y lo encontrarás en la galería.
  fr: Le cadeau reste sur cet appareil. Vous le retrouverez dans la galerie.
  de: Das Geschenk bleibt auf diesem Gerät. Du findest es in der Galerie wieder.
notOpened:
  en: That gift could not be opened
  es: No se ha podido abrir el regalo
  fr: Ce cadeau n’a pas pu être ouvert
  de: Das Geschenk ließ sich nicht öffnen
puzzles:
  en: "{count, plural, one {# puzzle} other {# puzzles}}"
  es: "{count, plural, one {# puzle} other {# puzles}}"
  fr: "{count, plural, one {# puzzle} other {# puzzles}}"
  de: "{count, plural, one {# Puzzle} other {# Puzzles}}"
solved:
  en: "{solved} of {count} solved"
  es: "Resueltos: {solved} de {count}"
  fr: "Résolus : {solved} sur {count}"
  de: "{solved} von {count} gelöst"
stepOf:
  en: "Step {number} of {count}"
  es: "Paso {number} de {count}"
  fr: "Étape {number} sur {count}"
  de: "Schritt {number} von {count}"
next:
  en: Next
  es: Siguiente
  fr: Suivant
  de: Weiter
noNext:
  en: The hunt could not go on
  es: La búsqueda no ha podido continuar
  fr: La chasse n’a pas pu continuer
  de: Die Schatzsuche konnte nicht weitergehen
notYet:
  en: Solve it all to get the next clue.
  es: Resuélvelo entero para conseguir la siguiente pista.
  fr: Résolvez-le en entier pour obtenir l’indice suivant.
  de: Löse alles, um den nächsten Hinweis zu bekommen.
overview:
  en: Your progress
  es: Tu progreso
  fr: Votre progression
  de: Dein Fortschritt
opensOn:
  en: "The next puzzle opens on {day}."
  es: "El siguiente puzle se abre el {day}."
  fr: "Le prochain puzzle s’ouvre le {day}."
  de: "Das nächste Puzzle öffnet sich am {day}."
makerSees:
  en: Whoever set up this hunt sees your name and how far you get.
  es: Quien preparó esta búsqueda ve tu nombre y hasta dónde llegas.
  fr: La personne qui a préparé cette chasse voit votre nom et votre progression.
  de: Wer diese Schatzsuche erstellt hat, sieht deinen Namen und wie weit du kommst.
typeAnswer:
  en: Type the secret word
  es: Escribe la palabra secreta
  fr: Tapez le mot secret
  de: Gib das Geheimwort ein
wrongAnswer:
  en: That is not it. Try again!
  es: No es esa. ¡Prueba otra vez!
  fr: Ce n’est pas ça. Réessayez !
  de: Das ist es nicht. Versuch es noch mal!
unlock:
  en: Unlock
  es: Desbloquear
  fr: Déverrouiller
  de: Aufschließen
soFar:
  en: Puzzles and clues so far
  es: Puzles y pistas hasta ahora
  fr: Puzzles et indices précédents
  de: Bisherige Puzzles und Hinweise
startAgain:
  en: Start again
  es: Empezar de nuevo
  fr: Recommencer
  de: Von vorn anfangen
askStartAgain:
  en: Start the hunt again?
  es: ¿Empezar la búsqueda de nuevo?
  fr: Recommencer la chasse ?
  de: Die Schatzsuche von vorn anfangen?
startAgainNote:
  en: Every puzzle has to be solved anew, from the first.
  es: Habrá que resolver otra vez todos los puzles, desde el primero.
  fr: Il faudra résoudre à nouveau tous les puzzles, depuis le premier.
  de: Alle Puzzles müssen neu gelöst werden, vom ersten an.
previewSteps:
  en: Preview every step
  es: Ver todos los pasos
  fr: Aperçu de chaque étape
  de: Alle Schritte ansehen
screen:
  en: Screen to show
  es: Pantalla que se muestra
  fr: Écran à afficher
  de: Angezeigte Seite
questionOf:
  en: "Step {number}: secret word"
  es: "Paso {number}: palabra secreta"
  fr: "Étape {number} : mot secret"
  de: "Schritt {number}: Geheimwort"
puzzleOf:
  en: "Step {number}: puzzle"
  es: "Paso {number}: puzle"
  fr: "Étape {number} : puzzle"
  de: "Schritt {number}: Puzzle"
endingOf:
  en: "Step {number}: ending"
  es: "Paso {number}: final"
  fr: "Étape {number} : fin"
  de: "Schritt {number}: Ende"
finish:
  en: Finish
  es: Meta
  fr: Arrivée
  de: Ziel
