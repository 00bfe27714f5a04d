import { DIRECTIONS, sourceOf } from '../position.ts';
import { memoized } from './memoized.ts';

/** `sourceOf` as a table for inner loops: the entry for a gap and a direction is at `gap * 4 + direction`. */
export const sourceTable = memoized((side: number): Int8Array => {
  const cells = Array.from({ length: side * side }, (_, cell) => cell);
  return Int8Array.from(
    cells.flatMap((gap) => DIRECTIONS.map((direction) => sourceOf(side, gap, direction))),
  );
});

export function spell(directions: ArrayLike<number>): string {
  return Array.from(directions, (direction) => DIRECTIONS[direction]).join('');
}
