needsScript:
  en: These puzzles need JavaScript. Open this page in a web browser that has it turned on.
  es: Estos puzles necesitan JavaScript. Abre esta página en un navegador que lo tenga activado.
  fr: Ces puzzles ont besoin de JavaScript. Ouvrez cette page dans un navigateur où il est activé.
  de: Diese Puzzles brauchen JavaScript. Öffne die Seite in einem Browser, in dem es eingeschaltet ist.
cannotOpen:
  en: This puzzle cannot open
  es: No se puede abrir este puzle
  fr: Impossible d’ouvrir ce puzzle
  de: Dieses Puzzle lässt sich nicht öffnen
damaged:
  en: This file is damaged or incomplete. Ask whoever sent it for a new copy.
  es: Este archivo está dañado o incompleto. Pide otra copia a quien te lo envió.
  fr: Ce fichier est abîmé ou incomplet. Demandez-en une autre copie à la personne qui l’a envoyé.
  de: Diese Datei ist beschädigt oder unvollständig. Lass sie dir noch einmal schicken.
oldBrowser:
  en: This browser is too old for this puzzle. Open the file in a current Chrome, Edge, Firefox or Safari.
  es: Este navegador es demasiado antiguo para este puzle. Abre el archivo en una versión actual de Chrome, Edge, Firefox o Safari.
  fr: Ce navigateur est trop ancien pour ce puzzle. Ouvrez le fichier dans une version récente de Chrome, Edge, Firefox ou Safari.
  de: Dieser Browser ist zu alt für das Puzzle. Öffne die Datei in einem aktuellen Chrome, Edge, Firefox oder Safari.
