import type { JigsawPuzzle } from '../../puz/puzzle.ts';
import { type KindFacts, keysThatAreSet } from '../kind.ts';
import { codes, faults } from './faults.ts';

export const jigsaw: KindFacts<JigsawPuzzle> = {
  label: 'Jigsaw',
  shape: ({ rows, columns }) => `${rows * columns} pieces`,
  thumbnail: ({ thumbnail }) => thumbnail,
  images: ({ thumbnail, image }) => [thumbnail, image],
  essence: ({ rows, columns, seed, cut, image, ...rest }) => ({
    values: [rows, columns, seed, ...(cut ? [cut] : []), ...keysThatAreSet(rest, 'mystery', 'rotation')],
    images: [image],
  }),
  source: 'picture',
  codes,
  faults,
  loadRules: async () => (await import('./rules.ts')).jigsawRules,
  loadRoom: async () => (await import('./room/rules.ts')).roomRules,
  loadPrinter: async () => (await import('./print/printer.ts')).printer,
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
