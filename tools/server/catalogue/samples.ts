/** The puzzles that ship with the package, in the order that the gallery shows them. `play` opens on the first. */
export const SAMPLE_PATHS: readonly string[] = [
  'dandelion',
  'picos-jigsaw',
  'wordless',
  'fifteen',
  'picos',
  'life',
  'wine',
  'aitzgorri',
  'life-jigsaw',
  'space-words',
].map((name) => `puzzles/${name}.puz`);
