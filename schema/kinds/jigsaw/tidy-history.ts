// The tidies that anyone in a room can take back. That is itself a tidy, to where the pieces lay.

import type { PastTidy } from '../../api/rooms.ts';
import { groupOf, isLoose, type JigsawState, liesAt, poseOf, type Tidy } from './state.ts';

const MOST_REMEMBERED = 5;

/** Oldest first. */
export type TidyHistory = readonly PastTidy[];

/** The latest tidy that can be undone, and the move that does it. Pieces that were moved since stay where they are. */
export function planUndo(history: TidyHistory, state: JigsawState): { of: PastTidy; move: Tidy } | undefined {
  for (const past of history.toReversed()) {
    const untouched = past.moved.filter(
      ([piece, , , x, y]) => liesAt(state, piece, { x, y }) && isLoose(groupOf(state, piece)),
    );
    if (untouched.length === 0) continue;
    const spots = untouched.map(([, x, y]) => ({ x, y }));
    return { of: past, move: { type: 'tidy', pieces: untouched.map(([piece]) => piece), spots } };
  }
  return undefined;
}

/** The history after a tidy has taken the table from `before` to `after`: shorter if that was an undo. */
export function noteTidy(
  history: TidyHistory,
  before: JigsawState,
  after: JigsawState,
  seat = 0,
): TidyHistory {
  const moved = after.groups.flatMap((group, piece): PastTidy['moved'] => {
    if (group === before.groups[piece]) return [];
    const [from, to] = [poseOf(before, piece), poseOf(after, piece)];
    return from.x === to.x && from.y === to.y ? [] : [[piece, from.x, from.y, to.x, to.y]];
  });
  if (moved.length === 0) return history;
  const last = planUndo(history, before)?.of;
  const origins = new Set(last?.moved.map(([piece, x, y]) => `${piece} ${x} ${y}`));
  if (last && moved.every(([piece, , , x, y]) => origins.has(`${piece} ${x} ${y}`))) {
    return history.slice(0, history.indexOf(last));
  }
  return [...history, { seat, moved }].slice(-MOST_REMEMBERED);
}

/** Whether the step from one history to the next was an undo. */
export function wasUndone(before: TidyHistory, after: TidyHistory): boolean {
  return after.length < before.length;
}
