import type { Fault } from '../../puz/diagnostic.ts';
import type { WordsPuzzle } from '../../puz/puzzle.ts';
import type { KindFacts } from '../kind.ts';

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
  thumbnail: () => undefined,
  images: () => [],
  essence: ({ columns, rows, seed, words = [] }) => ({ values: [columns, rows, seed, words], images: [] }),
  faults,
  aliases: ['word', 'wordless'],
  source: 'word list',
  nameWithoutSource: 'wordless',
  assets: ['words.trie'],
  loadRules: async (readAsset) => (await import('./rules.ts')).loadWordsRules(readAsset),
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
