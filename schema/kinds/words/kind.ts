import { DICTIONARY_FILES, dictionaryFileOf, tilesOf } from '../../lists/alphabet.ts';
import { summaryOf } from '../../lists/rows.ts';
import type { WordsPuzzle } from '../../puz/puzzle.ts';
import type { KindFacts } from '../kind.ts';
import { codes, faults, readItem } from './faults.ts';

export const words: KindFacts<WordsPuzzle> = {
  label: 'Wordless',
  shape: ({ columns, rows }) => `${columns}×${rows} letters`,
  contents: ({ words }) => words && summaryOf(words.map((word) => ({ word }))),
  listOf: ({ words = [] }) => words.map((word) => ({ word })),
  thumbnail: () => undefined,
  images: () => [],
  essence: ({ columns, rows, seed, words = [], language, untimed }) => ({
    values: [
      columns,
      rows,
      seed,
      // An English list counts by its tiles, which is how it was once stored.
      language ? words : words.map((word) => tilesOf(word)),
      ...(language ? [{ language }] : []),
      ...(untimed ? [{ untimed }] : []),
    ],
    images: [],
  }),
  aliases: ['word', 'wordless'],
  source: 'word list',
  nameWithoutSource: 'wordless',
  assets: Object.values(DICTIONARY_FILES),
  assetsFor: ({ language }) => [dictionaryFileOf(language) ?? []].flat(),
  codes,
  faults,
  readItem,
  units: { points: { noun: 'point', rank: ({ value }) => [-value, 0] } },
  loadRules: async (readAsset, puzzle) =>
    (await import('./rules.ts')).loadWordsRules(readAsset, puzzle?.language),
  loadPrinter: async () => (await import('./print/printer.ts')).printer,
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
