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
format:
  en: "Print as"
  es: "Imprimir como"
  fr: "Imprimer en"
  de: "Drucken als"
sheets:
  en: "Sheets"
  es: "Hojas"
  fr: "Feuilles"
  de: "Blätter"
book:
  en: "A book of all puzzles"
  es: "Un libro con todos"
  fr: "Un livre de tous les jeux"
  de: "Buch mit allen Rätseln"
laserSvg:
  en: "SVG for a laser"
  es: "SVG para láser"
  fr: "SVG pour laser"
  de: "SVG für Laser"
layoutSvg:
  en: "SVG for layout"
  es: "SVG para maquetar"
  fr: "SVG à mettre en page"
  de: "SVG fürs Layout"
otherPaper:
  en: "Another size"
  es: "Otro tamaño"
  fr: "Autre format"
  de: "Anderes Format"
paperSize:
  en: "Width × height"
  es: "Ancho × alto"
  fr: "Largeur × hauteur"
  de: "Breite × Höhe"
answers:
  en: "Answers"
  es: "Soluciones"
  fr: "Corrigés"
  de: "Lösungen"
answersEnd:
  en: "At the end"
  es: "Al final"
  fr: "À la fin"
  de: "Am Ende"
answersNone:
  en: "None"
  es: "Ninguna"
  fr: "Aucun"
  de: "Keine"
answersOnly:
  en: "Answers only"
  es: "Solo soluciones"
  fr: "Corrigés seuls"
  de: "Nur Lösungen"
copies:
  en: "Different copies"
  es: "Copias distintas"
  fr: "Exemplaires différents"
  de: "Verschiedene Exemplare"
bookTitle:
  en: "Title"
  es: "Título"
  fr: "Titre"
  de: "Titel"
bookAuthor:
  en: "Author"
  es: "Autor"
  fr: "Auteur"
  de: "Autor"
downloadSvg:
  en: "Download the SVG"
  es: "Descargar el SVG"
  fr: "Télécharger le SVG"
  de: "SVG herunterladen"
sizeExample:
  en: 7 × 10 in
  es: 17 × 24 cm
  fr: 17 × 24 cm
  de: 17 × 24 cm
