import { HttpError } from '../../../../tools/server/http/http-error.ts';
import type { JigsawPuzzle } from '../../../puz/puzzle.ts';
import { countOf, UNIT } from '../grid.ts';
import { MIN_PIECES } from '../limits.ts';
import { jigsawRules } from '../rules.ts';
import { allGroups, boundsOf, firstOf, isComplete, type JigsawState } from '../state.ts';
import { shiftOnto, tableOf } from '../table.ts';

/** A table that a visitor hands over. Rooms are not ranked, so it need not be a fair deal: only one that can be finished. */
export function checkedTable(puzzle: JigsawPuzzle, table: unknown): JigsawState {
  const refusal = (reason: string): HttpError =>
    new HttpError(422, `A room cannot start from this table: ${reason}.`);
  const game = { start: table, moves: [] };
  if (!jigsawRules.isGame(game)) throw refusal('it is not a jigsaw');
  const fault = faultOf(puzzle, game.start);
  if (fault) throw refusal(fault);
  return game.start;
}

function faultOf(puzzle: JigsawPuzzle, state: JigsawState): string | undefined {
  const { grid } = state;
  if (
    grid.seed !== puzzle.seed ||
    Math.min(grid.cellWidth, grid.cellHeight) !== UNIT ||
    countOf(grid) < MIN_PIECES
  ) {
    return 'it is not a cut of this puzzle';
  }
  if (!hasEachPieceOnce(state)) return 'its pieces do not add up';
  if (isComplete(state)) return 'it is finished';
  const table = tableOf(state);
  for (const group of allGroups(state)) {
    const shift = shiftOnto(table, boundsOf(grid, group));
    if (shift.x !== 0 || shift.y !== 0) return 'a piece is off the table';
    if (group.turn !== 0 && !state.rotation) return 'a piece is turned in a game without rotation';
  }
  return undefined;
}

function hasEachPieceOnce(state: JigsawState): boolean {
  const count = countOf(state.grid);
  const groups = allGroups(state);
  const pieces = groups.flatMap((group) => group.pieces);
  return (
    [
      state.groups.length,
      state.groupOf.length,
      pieces.length,
      new Set(pieces).size,
      groups.length + state.joins,
    ].every((length) => length === count) &&
    groups.every(
      (group) =>
        state.groups[firstOf(group)] === group &&
        group.pieces.every((piece) => state.groupOf[piece] === firstOf(group)),
    )
  );
}
