/** A sliding board's position, as a screen reader would learn it from the labels of its cells. */
export function positionFromLabels(labels) {
  const numbered = labels.map((label) => Number(label.match(/^Tile (\d+)/)?.[1]) - 1);
  const blank = [...numbered.keys()].find((tile) => !numbered.includes(tile));
  return { tiles: numbered.map((tile) => (Number.isNaN(tile) ? blank : tile)), blank };
}
