import { DICTIONARY_FILES } from '../../lists/alphabet.ts';
import { summaryOf } from '../../lists/rows.ts';
import { sideOf } from '../../lists/straight-lines.ts';
import type { WordSearchPuzzle } from '../../puz/puzzle.ts';
import type { KindFacts } from '../kind.ts';
import { clueOf, codes, faults, gridsOf, wordsOf } from './grids.ts';

export const wordSearch: KindFacts<WordSearchPuzzle> = {
  label: 'Word search',
  shape(puzzle): string {
    const grids = gridsOf(puzzle);
    const side = sideOf(grids[0] ?? '');
    return grids.length > 1 ? `${grids.length} grids` : `${side}×${side}`;
  },
  contents: ({ entries }) => summaryOf(entries),
  listOf: ({ entries }) => entries.map(({ word, clue }) => ({ word, clue })),
  thumbnail: () => undefined,
  images: () => [],
  // A clue can be reworded without losing the scores, but showing the word in its place makes another game.
  essence: (puzzle) => ({
    values: [
      puzzle.level,
      gridsOf(puzzle),
      wordsOf(puzzle).map(({ word, grid }, index) => [word, grid, clueOf(puzzle, index) !== undefined]),
    ],
    images: [],
  }),
  aliases: ['wordsearch', 'word search', 'search'],
  source: 'word list',
  // Its maker needs their block lists. Playing needs none.
  assets: Object.values(DICTIONARY_FILES),
  codes,
  faults,
  loadRules: async () => (await import('./rules.ts')).wordSearchRules,
  loadPrinter: async () => (await import('./print/printer.ts')).printer,
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
