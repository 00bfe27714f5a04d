import type { Fault } from '../../puz/diagnostic.ts';
import type { WordsPuzzle } from '../../puz/puzzle.ts';
import { counted } from '../../text/wording.ts';
import type { KindFacts } from '../kind.ts';

const WORDS_SHOWN = 8;

/** "12 words: brave, clever, …" */
export function describeWords(words: readonly string[]): string {
  const more = words.length > WORDS_SHOWN ? ['…'] : [];
  return `${counted(words.length, 'word')}: ${[...words.slice(0, WORDS_SHOWN), ...more].join(', ')}`;
}

function faults({ columns, rows, words = [] }: WordsPuzzle): Fault[] {
  return words.flatMap((word, index): Fault[] => {
    if (word.length <= columns * rows) return [];
    const message = `"${word}" is longer than the board's ${columns * rows} letters.`;
    return [{ key: 'words', index, code: 'word-unusable', message }];
  });
}

export const words: KindFacts<WordsPuzzle> = {
  label: 'Wordless',
  shape: ({ columns, rows }) => `${columns}×${rows} letters`,
  contents: ({ words }) => words && describeWords(words),
  thumbnail: () => undefined,
  images: () => [],
  essence: ({ columns, rows, seed, words = [] }) => ({ values: [columns, rows, seed, words], images: [] }),
  faults,
  aliases: ['word', 'wordless'],
  source: 'word list',
  nameWithoutSource: 'wordless',
  assets: ['words.trie'],
  loadRules: async (readAsset) => (await import('./rules.ts')).loadWordsRules(readAsset),
  loadPrinter: async () => (await import('./print/printer.ts')).printer,
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
