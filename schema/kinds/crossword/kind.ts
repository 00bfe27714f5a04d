import { summaryOf } from '../../lists/rows.ts';
import { counted } from '../../messages/wording.ts';
import type { CrosswordPuzzle } from '../../puz/puzzle.ts';
import { type KindFacts, keysThatAreSet } from '../kind.ts';
import { codes, faults } from './faults.ts';
import { gridOf, inClueOrder } from './grid.ts';

export const crossword: KindFacts<CrosswordPuzzle> = {
  label: 'Crossword',
  shape: ({ entries }) => counted(entries.length, 'clue'),
  contents(puzzle): string {
    const { rows, columns } = gridOf(puzzle);
    // Whoever imports a crossword may well want to solve it.
    return puzzle.seed === undefined ? `a grid of ${columns}×${rows}` : summaryOf(puzzle.entries);
  },
  thumbnail: () => undefined,
  images: () => [],
  // The clues are no part of it, so mending one keeps the scores and the games in progress.
  essence: (puzzle) => ({
    values: [
      inClueOrder(puzzle.entries).map(({ word, row, column, direction }) => [word, row, column, direction]),
      ...keysThatAreSet(puzzle, 'language'),
    ],
    images: [],
  }),
  // Only a grid that was laid out here has a seed. Any other would be lost by making it again from its words.
  listOf: ({ entries, seed }) =>
    seed === undefined ? undefined : entries.map(({ word, clue }) => ({ word, clue })),
  aliases: ['crosswords'],
  source: 'word list',
  imports: /\.(puz|ipuz)$/i,
  exports: {
    extension: '.ipuz',
    write: async (puzzle) => (await import('./make/ipuz.ts')).writeIpuz(puzzle),
  },
  codes,
  faults,
  loadRules: async () => (await import('./rules.ts')).crosswordRules,
  loadPrinter: async () => (await import('./print/printer.ts')).printer,
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
