challengeDamaged:
  en: The link is damaged or cut short, or it is for another puzzle. Ask for it again, or play a new deal.
  es: El enlace está dañado o cortado, o es de otro puzle. Pídelo otra vez o juega una mezcla nueva.
  fr: Le lien est abîmé ou tronqué, ou il concerne un autre puzzle. Redemandez-le, ou jouez un nouveau mélange.
  de: Der Link ist beschädigt, abgeschnitten oder gehört zu einem anderen Puzzle. Lass ihn dir noch einmal schicken oder spiel eine neue Mischung.
challengeReplaced:
  en: This puzzle’s picture has been replaced since the challenge was set. Ask for a new link, or play a new deal.
  es: La imagen de este puzle ha cambiado desde que se lanzó el reto. Pide otro enlace o juega una mezcla nueva.
  fr: L’image de ce puzzle a changé depuis le défi. Demandez un nouveau lien, ou jouez un nouveau mélange.
  de: Das Bild dieses Puzzles wurde seit der Herausforderung ersetzt. Bitte um einen neuen Link oder spiel eine neue Mischung.
solverMissing:
  en: "The solver failed: its code could not be loaded. Check the connection and try again."
  es: No se ha podido cargar el solucionador. Comprueba la conexión y vuelve a intentarlo.
  fr: Le solveur n’a pas pu être chargé. Vérifiez la connexion et réessayez.
  de: Die Lösungssuche konnte nicht geladen werden. Prüf die Verbindung und versuch es noch einmal.
solverFailed:
  en: "The solver failed: {cause}. Check the connection and try again."
  es: El solucionador ha fallado ({cause}). Comprueba la conexión y vuelve a intentarlo.
  fr: Le solveur a échoué ({cause}). Vérifiez la connexion et réessayez.
  de: Die Lösungssuche ist fehlgeschlagen ({cause}). Prüf die Verbindung und versuch es noch einmal.
tileMissing:
  en: The tile {file} could not be loaded. Reload the page to try again.
  es: No se ha podido cargar la ficha {file}. Recarga la página para volver a intentarlo.
  fr: La tuile {file} n’a pas pu être chargée. Rechargez la page pour réessayer.
  de: Der Stein {file} konnte nicht geladen werden. Lade die Seite neu.
printedSlider:
  en: "{side} × {side} {unit}, tiles of {tile} × {tile} {unit}, {dpi} dpi"
  es: "{side, number} × {side, number} {unit}, fichas de {tile, number} × {tile, number} {unit}, {dpi} ppp"
  fr: "{side, number} × {side, number} {unit}, tuiles de {tile, number} × {tile, number} {unit}, {dpi} ppp"
  de: "{side, number} × {side, number} {unit}, Steine zu {tile, number} × {tile, number} {unit}, {dpi} dpi"
pictureEnlarged:
  en: the picture is enlarged from {has} to {needs} pixels across, so it may look blurry. A larger one would be sharper.
  es: la imagen se amplía de {has} a {needs} píxeles de ancho, así que puede verse borrosa. Una más grande quedaría más nítida.
  fr: l’image est agrandie de {has} à {needs} pixels de large et risque d’être floue. Une plus grande serait plus nette.
  de: Das Bild wird von {has} auf {needs} Pixel Breite vergrößert und kann unscharf wirken. Ein größeres wäre schärfer.
manyAlike:
  en: "{count} tiles look alike, so the board can look solved when it is not. Try “Auto crop”, a tighter crop or fewer tiles."
  es: hay {count, number} fichas muy parecidas, así que el tablero puede parecer resuelto sin estarlo. Prueba con otro recorte o con menos fichas.
  fr: "{count, number} tuiles se ressemblent, le taquin peut donc sembler résolu sans l’être. Essayez un autre cadrage ou moins de tuiles."
  de: "{count, number} Steine sehen gleich aus, deshalb kann das Puzzle gelöst wirken, obwohl es das nicht ist. Versuch einen anderen Ausschnitt oder weniger Steine."
  cli: "{count} tiles look alike, so the board can look solved when it is not. Try --crop auto, a tighter crop or fewer tiles."
manyAlikeAnyway:
  en: "{count} tiles look alike, so the board can look solved when it is not. Try fewer tiles or another picture."
  es: hay {count, number} fichas muy parecidas, así que el tablero puede parecer resuelto sin estarlo. Prueba con menos fichas o con otra imagen.
  fr: "{count, number} tuiles se ressemblent, le taquin peut donc sembler résolu sans l’être. Essayez moins de tuiles ou une autre image."
  de: "{count, number} Steine sehen gleich aus, deshalb kann das Puzzle gelöst wirken, obwohl es das nicht ist. Versuch weniger Steine oder ein anderes Bild."
alike:
  en: tiles {tiles} and {last} look alike, so the board can look solved when it is not. Try “Auto crop”, a tighter crop or fewer tiles.
  es: las fichas {tiles} y {last} se parecen mucho, así que el tablero puede parecer resuelto sin estarlo. Prueba con otro recorte o con menos fichas.
  fr: les tuiles {tiles} et {last} se ressemblent, le taquin peut donc sembler résolu sans l’être. Essayez un autre cadrage ou moins de tuiles.
  de: Die Steine {tiles} und {last} sehen gleich aus, deshalb kann das Puzzle gelöst wirken, obwohl es das nicht ist. Versuch einen anderen Ausschnitt oder weniger Steine.
  cli: tiles {tiles} and {last} look alike, so the board can look solved when it is not. Try --crop auto, a tighter crop or fewer tiles.
alikeAnyway:
  en: tiles {tiles} and {last} look alike, so the board can look solved when it is not. Try fewer tiles or another picture.
  es: las fichas {tiles} y {last} se parecen mucho, así que el tablero puede parecer resuelto sin estarlo. Prueba con menos fichas o con otra imagen.
  fr: les tuiles {tiles} et {last} se ressemblent, le taquin peut donc sembler résolu sans l’être. Essayez moins de tuiles ou une autre image.
  de: Die Steine {tiles} und {last} sehen gleich aus, deshalb kann das Puzzle gelöst wirken, obwohl es das nicht ist. Versuch weniger Steine oder ein anderes Bild.
blurryTiles:
  en: At {dpi} dpi the picture will look blurry, because this puzzle has only small tiles. Edit it, and choose a large copy of its picture.
  es: A {dpi} ppp la imagen se verá borrosa, porque este puzle solo tiene fichas pequeñas. Edítalo y elige una copia grande de su imagen.
  fr: À {dpi} ppp, l’image sera floue, car ce puzzle n’a que de petites tuiles. Modifiez-le et choisissez une grande copie de son image.
  de: Bei {dpi} dpi wird das Bild unscharf, weil dieses Puzzle nur kleine Steine hat. Bearbeite es und wähle eine große Fassung des Bildes.
  cli: At {dpi} dpi the picture will look blurry, because this puzzle has only small tiles. Give "edit --source" a large copy of its picture, and it gains a sharp one.
