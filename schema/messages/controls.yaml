keepPlaying:
  en: Keep playing
  es: Seguir jugando
  fr: Continuer à jouer
  de: Weiterspielen
linkCopied:
  en: Link copied
  es: Enlace copiado
  fr: Lien copié
  de: Link kopiert
linkSelected:
  en: "The link is selected: copy it from the field"
  es: "El enlace está seleccionado: ya puedes copiarlo"
  fr: "Le lien est sélectionné : copiez-le depuis le champ"
  de: "Der Link ist markiert: Kopiere ihn aus dem Feld"
copied:
  en: Copied
  es: Copiado
  fr: Copié
  de: Kopiert
copy:
  en: Copy
  es: Copiar
  fr: Copier
  de: Kopieren
pages:
  en: Pages
  es: Páginas
  fr: Pages
  de: Seiten
previousPage:
  en: Previous
  es: Anterior
  fr: Précédente
  de: Zurück
nextPage:
  en: Next
  es: Siguiente
  fr: Suivante
  de: Weiter
newer:
  en: Newer
  es: Más recientes
  fr: Plus récents
  de: Neuere
older:
  en: Older
  es: Más antiguos
  fr: Plus anciens
  de: Ältere
page:
  en: Page {page}
  es: Página {page}
  fr: Page {page}
  de: Seite {page}
