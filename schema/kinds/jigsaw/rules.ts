import type { Outcome, Rules } from '../../game/rules.ts';
import { validateJigsawGame } from '../../generated/jigsaw-game.js';
import type { JigsawPuzzle } from '../../puz/puzzle.ts';
import { pieceOf } from './cut.ts';
import { boxAround, cornersOf, plus } from './geometry.ts';
import { countOf, UNIT } from './grid.ts';
import { MAX_PIECES, MIN_PIECES } from './limits.ts';
import { checkScatter } from './scatter.ts';
import {
  boundsOf,
  carried,
  type Drop,
  firstOf,
  type Group,
  groupOf,
  groupsOf,
  isComplete,
  isLoose,
  type JigsawAction,
  type JigsawState,
  type Place,
  type Pose,
  poseOf,
} from './state.ts';
import { shiftOnto, tableOf } from './table.ts';
import { afterTidy } from './tidy.ts';

export const jigsawRules: Rules<JigsawPuzzle, JigsawState, JigsawAction> = {
  version: 1,
  leaderboardSize: 10,
  isGame: validateJigsawGame,

  async checkStart(puzzle, start): Promise<string | undefined> {
    return checkCut(puzzle, start) ?? checkScatter(start);
  },

  apply(state, move): Outcome<JigsawState> {
    const reason = refusalOf(state, move);
    if (reason) return { ok: false, reason };
    return { ok: true, state: { ...after(state, move), at: move.at } };
  },

  status: (state) => (isComplete(state) ? 'won' : 'playing'),
  division: ({ grid, rotation }) => `${countOf(grid)} pieces${rotation ? ', with rotation' : ''}`,
  score: (state) =>
    isComplete(state) ? { unit: 'time', value: state.at, milliseconds: state.at } : undefined,
  progress: ({ joins, grid }) => joins / (countOf(grid) - 1),
};

/** Any count will do: the player may choose one, and each has its own leaderboard. */
export function checkCut(puzzle: JigsawPuzzle, { grid }: JigsawState): string | undefined {
  if (
    grid.cut !== puzzle.cut ||
    grid.seed !== puzzle.seed ||
    Math.min(grid.cellWidth, grid.cellHeight) !== UNIT
  )
    return 'it is not a cut of this puzzle';
  const count = countOf(grid);
  return count < MIN_PIECES || count > MAX_PIECES
    ? `a jigsaw has ${MIN_PIECES} to ${MAX_PIECES} pieces`
    : undefined;
}

function refusalOf(state: JigsawState, action: JigsawAction): string | undefined {
  const { pieces } = action;
  if (isComplete(state)) return 'the jigsaw is finished';
  if (pieces.length === 0 || pieces.some((piece) => state.groupOf[piece] === undefined)) {
    return 'there is no such piece';
  }
  const poses = action.type === 'drop' ? [action] : action.type === 'place' ? action.spots : [];
  if (!state.rotation && poses.some(({ turn }) => turn !== 0)) return 'pieces do not turn in this game';
  if (action.type === 'drop') return undefined;
  if (action.spots.length !== pieces.length) return 'each piece needs one spot';
  if (action.type === 'place') {
    return groupsOf(state, pieces).length === pieces.length ? undefined : 'each group is placed once';
  }
  return pieces.every((piece) => isLoose(groupOf(state, piece))) ? undefined : 'only loose pieces are tidied';
}

/** The state after a move that the rules allow. */
export function after(state: JigsawState, action: JigsawAction): JigsawState {
  if (action.type === 'drop') return afterDrop(state, action);
  return action.type === 'tidy' ? afterTidy(state, action) : afterPlace(state, action);
}

function afterPlace(before: JigsawState, { pieces, spots }: Place): JigsawState {
  const draft = { ...before, groups: before.groups.slice(), drops: before.drops + 1 };
  const table = tableOf(before);
  for (const [index, piece] of pieces.entries()) {
    const group = carried(groupOf(before, piece), poseOf(before, piece), spots[index] as Pose);
    const shift = shiftOnto(table, boundsOf(draft.grid, group));
    draft.groups[firstOf(group)] = { ...group, ...plus(group, shift), layer: draft.drops };
  }
  return draft;
}

/** The same drop, made to join none of these loose pieces. It lists only those that it would have joined. */
export function sparing(state: JigsawState, drop: Drop, pieces: readonly number[]): Drop {
  if (pieces.length === 0) return drop;
  const next = afterDrop(state, drop);
  const joined = next.joins > state.joins ? pieces.filter((piece) => !isLoose(groupOf(next, piece))) : [];
  if (joined.length === 0) return drop;
  const apart = [...(drop.apart ?? []), ...joined];
  return sparing(
    state,
    { ...drop, apart },
    pieces.filter((piece) => !joined.includes(piece)),
  );
}

/** How far from its true place beside a neighbour a piece may be dropped and still join it. */
export const SNAP_DISTANCE = UNIT / 4;

/** The state after a drop of pieces that exist. It shares every group that the drop leaves alone. */
function afterDrop(before: JigsawState, drop: Drop): JigsawState {
  const draft = { ...before, groups: before.groups.slice(), drops: before.drops + 1 };
  const from = poseOf(before, drop.pieces[0] as number);
  const dropped = groupsOf(before, drop.pieces).map((group) => carried(group, from, drop));
  const bounds = boxAround(dropped.flatMap((group) => cornersOf(boundsOf(draft.grid, group))));
  const shift = shiftOnto(tableOf(draft), bounds);
  for (const group of dropped) {
    draft.groups[firstOf(group)] = { ...group, ...plus(group, shift), layer: draft.drops };
  }

  const apart = new Set(drop.apart);
  for (const { pieces } of dropped) {
    const piece = pieces[0] as number;
    let fits = fitting(draft, pieces, apart);
    while (fits.length > 0) {
      if (draft.groupOf === before.groupOf) draft.groupOf = before.groupOf.slice();
      // Pieces that snap into place may come within reach of yet more.
      fits = fitting(draft, join(draft, [...fits, groupOf(draft, piece)]), apart);
    }
  }
  return draft;
}

/** The other groups that hold a true neighbour of some pieces of one group, turned alike and close to its place. */
function fitting(state: JigsawState, pieces: readonly number[], apart: ReadonlySet<number>): Group[] {
  const group = groupOf(state, pieces[0] as number);
  const index = firstOf(group);
  const fits = new Set<Group>();
  for (const piece of pieces) {
    for (const neighbour of pieceOf(state.grid, piece).neighbours) {
      if (neighbour === undefined || state.groupOf[neighbour] === index) continue;
      if (apart.has(piece) || apart.has(neighbour)) continue;
      const other = groupOf(state, neighbour);
      const [dx, dy] = [other.x - group.x, other.y - group.y];
      if (other.turn === group.turn && dx * dx + dy * dy <= SNAP_DISTANCE * SNAP_DISTANCE) fits.add(other);
    }
  }
  return [...fits];
}

/** Joins groups and returns the pieces that moved. The first of the largest stays, so the picture does not creep. */
function join(draft: JigsawState, groups: readonly Group[]): number[] {
  const largest = groups.reduce((best, group) => (group.pieces.length > best.pieces.length ? group : best));
  const added = groups.filter((group) => group !== largest).flatMap((group) => group.pieces);
  for (const piece of added) {
    draft.groups[piece] = null;
    draft.groupOf[piece] = firstOf(largest);
  }
  draft.joins += groups.length - 1;
  const pieces = largest.pieces.concat(added);
  const shift = shiftOnto(tableOf(draft), boundsOf(draft.grid, { ...largest, pieces: added }));
  draft.groups[firstOf(largest)] = { ...largest, ...plus(largest, shift), pieces, layer: draft.drops };
  return shift.x === 0 && shift.y === 0 ? added : pieces;
}
