import type { SliderPuzzle } from '../../puz/puzzle.ts';
import { type KindFacts, keysThatAreSet } from '../kind.ts';
import { codes, faults } from './faults.ts';
import { blankCell, cornerImage, picturePath } from './images.ts';

export const slider: KindFacts<SliderPuzzle> = {
  label: 'Sliding tiles',
  shape: ({ number }) => `${Math.sqrt(number)}×${Math.sqrt(number)}`,
  // A classic thumbnail is 100 pixels wide, since the original game draws it unscaled.
  thumbnail: ({ thumbnail, picture }) => (picture && thumbnail.endsWith('.gif') ? picture : thumbnail),
  images: ({ thumbnail, tiles, picture }) => [thumbnail, ...tiles, ...(picture ? [picture] : [])],
  optionalImage: cornerImage,
  picturePath,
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
    speed: {
      noun: 'move',
      inHundredths: true,
      onePerPlayer: true,
      rank: ({ value, milliseconds }) => [milliseconds, value],
    },
  },
  loadRules: async () => (await import('./checks.ts')).checkedRules,
  loadPrinter: async () => (await import('./print/printer.ts')).printer,
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
