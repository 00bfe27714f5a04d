heading:
  en: Make a treasure hunt
  es: Crear una búsqueda del tesoro
  fr: Créer une chasse au trésor
  de: Schatzsuche erstellen
intro:
  en: Each puzzle opens when the one before is solved. Its message is the clue to the next.
  es: Cada puzle se abre al resolver el anterior. Su mensaje es la pista para el siguiente.
  fr: Chaque puzzle s’ouvre quand le précédent est résolu. Son message est l’indice du suivant.
  de: Jedes Puzzle öffnet sich, wenn das vorige gelöst ist. Seine Nachricht ist der Hinweis auf das nächste.
stepHeading:
  en: Make a puzzle for the hunt
  es: Crear un puzle para la búsqueda
  fr: Créer un puzzle pour la chasse
  de: Puzzle für die Schatzsuche
addToHunt:
  en: Add to a treasure hunt
  es: Añadir a una búsqueda del tesoro
  fr: Ajouter à une chasse au trésor
  de: Zur Schatzsuche hinzufügen
makeStep:
  en: Make a new puzzle
  es: Crear un puzle nuevo
  fr: Créer un nouveau puzzle
  de: Neues Puzzle erstellen
chooseStep:
  en: Add one that you made
  es: Añadir uno ya creado
  fr: Ajouter un puzzle déjà créé
  de: Vorhandenes hinzufügen
noneLeft:
  en: There is no other puzzle here. Make a new one first.
  es: Aquí no hay más puzles. Crea antes uno nuevo.
  fr: Il n’y a pas d’autre puzzle ici. Créez-en d’abord un.
  de: Hier gibt es kein weiteres Puzzle. Erstelle zuerst ein neues.
full:
  en: "A hunt that is made here has at most {limit} steps."
  es: "Una búsqueda creada aquí tiene como máximo {limit} pasos."
  fr: "Une chasse créée ici compte au plus {limit} étapes."
  de: "Eine hier erstellte Schatzsuche hat höchstens {limit} Schritte."
title:
  en: Title of the hunt
  es: Título de la búsqueda
  fr: Titre de la chasse
  de: Titel der Schatzsuche
author:
  en: From
  es: De
  fr: De la part de
  de: Von
message:
  en: Message at the finish
  es: Mensaje al llegar a la meta
  fr: Message à l’arrivée
  de: Nachricht im Ziel
answer:
  en: Secret word that unlocks it (optional)
  es: Palabra secreta que lo abre (opcional)
  fr: Mot secret qui l’ouvre (facultatif)
  de: Geheimwort, das es öffnet (optional)
noLetters:
  en: Punctuation is ignored, so this needs a letter or a digit.
  es: La puntuación no cuenta, así que hace falta una letra o una cifra.
  fr: "La ponctuation est ignorée : il faut une lettre ou un chiffre."
  de: Satzzeichen zählen nicht. Es braucht einen Buchstaben oder eine Ziffer.
noClue:
  en: No message yet. Edit it to give a clue.
  es: Aún no tiene mensaje. Edítalo para dar una pista.
  fr: Pas encore de message. Modifiez-le pour donner un indice.
  de: Noch keine Nachricht. Bearbeite es, um einen Hinweis zu geben.
gone:
  en: This puzzle is no longer here. Take it out of the hunt.
  es: Este puzle ya no está aquí. Quítalo de la búsqueda.
  fr: Ce puzzle n’est plus là. Retirez-le de la chasse.
  de: Dieses Puzzle gibt es nicht mehr. Nimm es aus der Schatzsuche.
earlier:
  en: Move earlier
  es: Mover antes
  fr: Avancer
  de: Nach vorn
later:
  en: Move later
  es: Mover después
  fr: Reculer
  de: Nach hinten
remove:
  en: Take out of the hunt
  es: Quitar de la búsqueda
  fr: Retirer de la chasse
  de: Aus der Schatzsuche nehmen
removed:
  en: Taken out of the hunt. Your puzzles are still in the gallery.
  es: Quitado de la búsqueda. Tus puzles siguen en la galería.
  fr: Retiré de la chasse. Vos puzzles restent dans la galerie.
  de: Aus der Schatzsuche genommen. Deine Puzzles bleiben in der Galerie.
undo:
  en: Undo
  es: Deshacer
  fr: Annuler
  de: Rückgängig
startNew:
  en: Start a new hunt
  es: Empezar otra búsqueda
  fr: Commencer une autre chasse
  de: Neue Schatzsuche beginnen
