import { createRandom } from '../../../schema/game/random.ts';
import { middleOf } from '../../../schema/kinds/jigsaw/cut.ts';
import { gridOver } from '../../../schema/kinds/jigsaw/grid.ts';
import { scatter } from '../../../schema/kinds/jigsaw/scatter.ts';
import { toTable } from '../../../schema/kinds/jigsaw/state.ts';
import { workAreaOf } from '../../../schema/kinds/jigsaw/table.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';

/** A game in which each piece goes straight to its place, at the time `at`. */
export function finishedJigsaw(
  { rows, columns, seed }: JigsawPuzzle,
  at: number,
): { start: object; moves: object[] } {
  const picture = { width: 100 * columns, height: 100 * rows };
  const start = scatter(gridOver(picture, { rows, columns }, seed), false, picture, createRandom(1));
  const { left, top } = workAreaOf(start.grid);
  const moves = Array.from({ length: rows * columns }, (_, piece) => ({
    type: 'drop',
    pieces: [piece],
    ...toTable({ x: left, y: top, turn: 0 }, middleOf(start.grid, piece)),
    turn: 0,
    at,
  }));
  return { start, moves };
}
