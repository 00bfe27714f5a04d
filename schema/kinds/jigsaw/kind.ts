import type { Fault } from '../../puz/diagnostic.ts';
import type { JigsawPuzzle } from '../../puz/puzzle.ts';
import { type KindFacts, keysThatAreSet } from '../kind.ts';
import { MAX_PIECES, MIN_PIECES } from './limits.ts';

function faults({ rows, columns }: JigsawPuzzle): Fault[] {
  const pieces = rows * columns;
  if (pieces >= MIN_PIECES && pieces <= MAX_PIECES) return [];
  const message = `A jigsaw has ${MIN_PIECES} to ${MAX_PIECES} pieces, but "rows" times "columns" is ${pieces}.`;
  return [{ key: 'rows', code: 'piece-count', message }];
}

export const jigsaw: KindFacts<JigsawPuzzle> = {
  label: 'Jigsaw',
  shape: ({ rows, columns }) => `${rows * columns} pieces`,
  thumbnail: ({ thumbnail }) => thumbnail,
  images: ({ thumbnail, image }) => [thumbnail, image],
  essence: ({ rows, columns, seed, cut, image, ...rest }) => ({
    values: [rows, columns, seed, ...(cut ? [cut] : []), ...keysThatAreSet(rest, 'mystery', 'rotation')],
    images: [image],
  }),
  faults,
  source: 'picture',
  loadRules: async () => (await import('./rules.ts')).jigsawRules,
  loadRoom: async (puzzle) => (await import('./room/rules.ts')).loadRoomRules(puzzle),
  loadPrinter: async () => (await import('./print/printer.ts')).printer,
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
