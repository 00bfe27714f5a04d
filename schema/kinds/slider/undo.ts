import { gapOf } from './position.ts';
import type { SliderGame } from './rules.ts';

/** The cell of the tile that an undo would slide back. Undefined at the deal, and at a reset. */
export function cellToUndo({ start, moves }: SliderGame): number | undefined {
  // A tile that has slid lies where the blank was before.
  let gaps = [gapOf(start)];
  for (const move of moves) {
    if (move.type === 'slide') gaps.push(move.cell);
    else if (move.type === 'undo') gaps.pop();
    else if (move.type === 'reset') gaps = [start.blank];
  }
  return gaps.at(-2);
}
