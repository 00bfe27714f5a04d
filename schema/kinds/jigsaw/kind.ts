import type { Fault } from '../../puz/diagnostic.ts';
import type { JigsawPuzzle } from '../../puz/puzzle.ts';
import type { KindFacts } from '../kinds.ts';

export const MIN_PIECES = 4;
export const MAX_PIECES = 5000;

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
  essence: ({ rows, columns, seed, image }) => ({ values: [rows, columns, seed], images: [image] }),
  faults,
};
