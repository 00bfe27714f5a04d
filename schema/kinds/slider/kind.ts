import type { SliderPuzzle } from '../../puz/puzzle.ts';
import { type KindFacts, keysThatAreSet } from '../kind.ts';
import { blankCell, cornerImage } from './blank.ts';
import { codes, faults } from './faults.ts';

export const slider: KindFacts<SliderPuzzle> = {
  label: 'Sliding tiles',
  shape: ({ number }) => `${Math.sqrt(number)}×${Math.sqrt(number)}`,
  thumbnail: ({ thumbnail }) => thumbnail,
  images: ({ thumbnail, tiles }) => [thumbnail, ...tiles],
  optionalImage: cornerImage,
  essence: (puzzle) => ({
    values: [puzzle.number, blankCell(puzzle), ...keysThatAreSet(puzzle, 'mystery', 'level')],
    images: puzzle.tiles,
  }),
  aliases: ['sliding', 'slide'],
  source: 'picture',
  codes,
  faults,
  units: {
    moves: { noun: 'move', rank: ({ value, milliseconds }) => [value, milliseconds] },
    speed: { noun: 'move', inHundredths: true, rank: ({ value, milliseconds }) => [milliseconds, value] },
  },
  loadRules: async () => (await import('./checks.ts')).checkedRules,
  loadPrinter: async () => (await import('./print/printer.ts')).printer,
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
