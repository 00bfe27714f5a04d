import type { Fault } from '../../puz/diagnostic.ts';
import type { WordsPuzzle } from '../../puz/puzzle.ts';
import { counted, quote } from '../../text/wording.ts';
import type { KindFacts } from '../kind.ts';
import {
  DICTIONARY_FILES,
  dictionaryFileOf,
  LONGEST_WORD,
  SHORTEST_WORD,
  strangerIn,
  tilesOf,
} from './language.ts';

const WORDS_SHOWN = 8;

/** "12 words: brave, clever, …" */
export function firstWords(words: readonly string[]): string {
  const more = words.length > WORDS_SHOWN ? ['…'] : [];
  return [...words.slice(0, WORDS_SHOWN), ...more].join(', ');
}

function faults({ columns, rows, words, language, untimed }: WordsPuzzle): Fault[] {
  if (!words && (untimed || !dictionaryFileOf(language))) {
    const why = untimed
      ? 'An untimed game ends when its list is found'
      : `There is no dictionary for "${language}"`;
    return [
      {
        key: untimed ? 'untimed' : 'language',
        code: 'value-invalid',
        message: `${why}, so it needs a list of words.`,
      },
    ];
  }
  return (words ?? []).flatMap((word, index): Fault[] => {
    const tiles = tilesOf(word, language);
    const isWord =
      !strangerIn(tiles, language) && tiles.length >= SHORTEST_WORD && tiles.length <= LONGEST_WORD;
    if (isWord && tiles.length <= columns * rows) return [];
    const message = isWord
      ? `"${word}" is longer than the board's ${columns * rows} letters.`
      : `${quote(word)} cannot be played: a word is ${SHORTEST_WORD} to ${LONGEST_WORD} letters of its language's alphabet.`;
    return [{ key: 'words', index, code: 'word-unusable', message }];
  });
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
      words,
      ...(language ? [{ language }] : []),
      ...(untimed ? [{ untimed }] : []),
    ],
    images: [],
  }),
  faults,
  aliases: ['word', 'wordless'],
  source: 'word list',
  nameWithoutSource: 'wordless',
  assets: Object.values(DICTIONARY_FILES),
  assetsFor: ({ language }) => [dictionaryFileOf(language) ?? []].flat(),
  loadRules: async (readAsset, puzzle) =>
    (await import('./rules.ts')).loadWordsRules(readAsset, puzzle?.language),
  loadPrinter: async () => (await import('./print/printer.ts')).printer,
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
