import { DICTIONARY_FILES, dictionaryFileOf, tilesOf } from '../../lists/alphabet.ts';
import { counted } from '../../messages/wording.ts';
import type { WordsPuzzle } from '../../puz/puzzle.ts';
import type { KindFacts } from '../kind.ts';
import { codes, faults, readItem } from './faults.ts';

const WORDS_SHOWN = 8;

/** "12 words: brave, clever, …" */
export function firstWords(words: readonly string[]): string {
  const more = words.length > WORDS_SHOWN ? ['…'] : [];
  return [...words.slice(0, WORDS_SHOWN), ...more].join(', ');
}

export const words: KindFacts<WordsPuzzle> = {
  label: 'Wordless',
  shape: ({ columns, rows }) => `${columns}×${rows} letters`,
  contents: ({ words }) => words && `${counted(words.length, 'word')}: ${firstWords(words)}`,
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
