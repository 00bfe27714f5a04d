packDamaged:
  en: "{file} is damaged, so the order and days of these puzzles are unknown. Ask the sender for the pack again."
  es: "{file} está dañado, así que no se conocen el orden ni los días de estos puzles. Pide que te envíen el paquete otra vez."
  fr: "{file} est endommagé : l’ordre et les jours de ces puzzles sont inconnus. Demandez qu’on vous renvoie le paquet."
  de: "{file} ist beschädigt, daher sind Reihenfolge und Tage dieser Puzzles unbekannt. Lass dir das Paket noch einmal schicken."
packNewer:
  en: "{file} was written by a newer puzzle-tools. Update puzzle-tools, or use the site that made it."
  es: "{file} se creó con una versión más reciente de puzzle-tools. Actualízalo o usa el sitio que lo creó."
  fr: "{file} vient d’une version plus récente de puzzle-tools. Mettez-le à jour, ou utilisez le site qui l’a créé."
  de: "{file} stammt von einem neueren puzzle-tools. Aktualisiere es oder nimm die Website, von der die Datei kommt."
