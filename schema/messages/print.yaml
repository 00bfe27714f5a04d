letterPaper:
  en: Letter
  es: Carta
  fr: Lettre US
  de: US-Letter
easy:
  en: "Easy: across and down"
  es: "Fácil: horizontal y vertical"
  fr: "Facile : horizontal et vertical"
  de: "Leicht: waagerecht und senkrecht"
medium:
  en: "Medium: diagonals too"
  es: "Medio: también en diagonal"
  fr: "Moyen : aussi en diagonale"
  de: "Mittel: auch diagonal"
hard:
  en: "Hard: backwards too"
  es: "Difícil: también al revés"
  fr: "Difficile : aussi à l’envers"
  de: "Schwer: auch rückwärts"
title:
  en: Print it
  es: Imprimir
  fr: Imprimer
  de: Ausdrucken
failed:
  en: That could not be printed
  es: No se ha podido imprimir
  fr: L’impression a échoué
  de: Das ließ sich nicht drucken
paper:
  en: Paper
  es: Papel
  fr: Papier
  de: Papier
widthInCm:
  en: Width in cm
  es: Ancho en cm
  fr: Largeur en cm
  de: Breite in cm
widthInInches:
  en: Width in inches
  es: Ancho en pulgadas
  fr: Largeur en pouces
  de: Breite in Zoll
onePage:
  en: One page
  es: Una página
  fr: Une page
  de: Eine Seite
wordSearch:
  en: Word search
  es: Sopa de letras
  fr: Mots mêlés
  de: Suchsel
download:
  en: Download the PDF
  es: Descargar el PDF
  fr: Télécharger le PDF
  de: PDF herunterladen
actualSize:
  en: Print it at 100%, not “fit to page”.
  es: Imprímelo al 100 %, sin «ajustar a la página».
  fr: Imprimez à 100 %, sans « ajuster à la page ».
  de: Druck es mit 100 %, nicht mit „An Seite anpassen“.
