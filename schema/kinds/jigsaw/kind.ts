import type { Fault } from '../../diagnostic.ts';
import type { JigsawPuzzle } from '../../puz/puzzle.ts';
import { type KindFacts, keysThatAreSet } from '../kind.ts';
import { MAX_PIECES, MIN_PIECES } from './limits.ts';

const codes = {
  'piece-count': ['error', 'A jigsaw has too few or too many pieces.'],
} as const;

function faults({ rows, columns }: JigsawPuzzle): Fault<keyof typeof codes>[] {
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
  source: 'picture',
  codes,
  faults,
  loadRules: async () => (await import('./rules.ts')).jigsawRules,
  loadRoom: async () => (await import('./room.ts')).roomRules,
  loadPrinter: async () => (await import('./print/printer.ts')).printer,
  loadMaker: async () => (await import('./make/maker.ts')).maker,
};
