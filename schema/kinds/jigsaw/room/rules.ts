/** @needs server */

import type { RoomRules } from '../../../game/room.ts';
import type { Outcome } from '../../../game/rules.ts';
import type { JigsawPuzzle } from '../../../puz/puzzle.ts';
import { countOf } from '../grid.ts';
import { checkCut, jigsawRules } from '../rules.ts';
import { allGroups, boundsOf, firstOf, isComplete, type JigsawState } from '../state.ts';
import { shiftOnto, tableOf } from '../table.ts';
import { JigsawReferee } from './referee.ts';

export const roomRules: RoomRules<JigsawPuzzle> = {
  version: jigsawRules.version,
  checkTable,
  countPieces: ({ grid }) => countOf(grid),
  createReferee: (log, number, listener) => new JigsawReferee(log, number, listener),
};

function checkTable(puzzle: JigsawPuzzle, table: unknown): Outcome<JigsawState> {
  const game = { start: table, moves: [] };
  if (!jigsawRules.isGame(game)) return { ok: false, reason: 'it is not a jigsaw' };
  const reason = checkCut(puzzle, game.start) ?? checkPieces(game.start);
  return reason ? { ok: false, reason } : { ok: true, state: game.start };
}

/** Rooms are not ranked, so a table need not be a fair deal, only one that can be finished. */
function checkPieces(state: JigsawState): string | undefined {
  if (!hasEachPieceOnce(state)) return 'its pieces do not add up';
  if (isComplete(state)) return 'it is finished';
  const table = tableOf(state);
  for (const group of allGroups(state)) {
    const shift = shiftOnto(table, boundsOf(state.grid, group));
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
