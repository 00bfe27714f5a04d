import type { Fault } from '../../puz/diagnostic.ts';
import type { JigsawPuzzle } from '../../puz/puzzle.ts';
import { MAX_PIECES, MIN_PIECES } from './limits.ts';

export const codes = {
  'piece-count': ['error', 'A jigsaw has too few or too many pieces.'],
} as const;

export function faults({ rows, columns }: JigsawPuzzle): Fault<keyof typeof codes>[] {
  const pieces = rows * columns;
  if (pieces >= MIN_PIECES && pieces <= MAX_PIECES) return [];
  const message = `A jigsaw has ${MIN_PIECES} to ${MAX_PIECES} pieces, but "rows" times "columns" is ${pieces}.`;
  return [{ key: 'rows', code: 'piece-count', message }];
}
