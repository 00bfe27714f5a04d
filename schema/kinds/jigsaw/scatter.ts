import { type Random, shuffled } from '../../game/random.ts';
import { cutOf, middleOf, OVERHANG } from './cut.ts';
import { grown, minus, overlaps, type Point, type Size } from './geometry.ts';
import { countOf, type Grid, piecesOf } from './grid.ts';
import { allGroups, boundsOf, type JigsawState, loosePiece, type Pose, poseOf } from './state.ts';
import { JITTER, pitchOf, shiftOnto, spotsAround, tableOf, workAreaOf } from './table.ts';

/** True neighbours must lie, on average, at least this share as far apart as any two pieces do. */
const LEAST_MIXING = 0.75;

/** Deals the pieces around the work area, to fill a window of the given shape. */
export function scatter(grid: Grid, rotation: boolean, window: Size, random: Random): JigsawState {
  const spots = spotsAround({ grid, rotation }, window).slice(0, countOf(grid));
  const jitter = (): number => random.below(2 * JITTER + 1) - JITTER;
  for (;;) {
    const groups = shuffled(spots, random).map(({ x, y }, piece) =>
      loosePiece(grid, piece, { x: x + jitter(), y: y + jitter(), turn: rotation ? random.below(4) : 0 }),
    );
    const state = { grid, rotation, groups, groupOf: piecesOf(grid), joins: 0, drops: 0, at: 0 };
    // A few pieces can fall in order by chance.
    if (!checkMixing(state)) return state;
  }
}

/** Why a state is not a fair scatter. It judges the table, not how it was dealt, so any dealer may pass. */
export function checkScatter(state: JigsawState): string | undefined {
  const { grid, groups } = state;
  const isUntouched =
    state.joins + state.drops + state.at === 0 &&
    groups.length === countOf(grid) &&
    state.groupOf.length === groups.length &&
    groups.every(
      (group, at) => group?.pieces.length === 1 && group.pieces[0] === at && state.groupOf[at] === at,
    );
  if (!isUntouched) return 'it does not start with every piece loose';

  const [table, workArea] = [tableOf(state), workAreaOf(grid)];
  for (const group of allGroups(state)) {
    const bounds = boundsOf(grid, group);
    const shift = shiftOnto(table, bounds);
    if (shift.x !== 0 || shift.y !== 0) return 'a piece starts off the table';
    if (overlaps(grown(bounds, OVERHANG), workArea)) return 'a piece starts in the work area';
    if (group.turn !== 0 && !state.rotation) return 'a piece starts turned in a game without rotation';
  }
  return isCrowded(state) ? 'pieces start too close together' : checkMixing(state);
}

function posesOf(state: JigsawState): Pose[] {
  return piecesOf(state.grid).map((piece) => poseOf(state, piece));
}

function isCrowded(state: JigsawState): boolean {
  const { width, height } = pitchOf(state);
  const poses = posesOf(state).sort((a, b) => a.x - b.x);
  return poses.some((pose, index) => {
    for (let next = index + 1; next < poses.length; next++) {
      const other = poses[next] as Pose;
      if (other.x - pose.x >= width - 2 * JITTER) break;
      if (Math.abs(other.y - pose.y) < height - 2 * JITTER) return true;
    }
    return false;
  });
}

function checkMixing(state: JigsawState): string | undefined {
  const poses = posesOf(state);
  const usual = meanGap(poses.map(({ x }) => x)) + meanGap(poses.map(({ y }) => y));
  // Judged apart, since pieces dealt in reading order are close only to their neighbours across.
  const [across, down]: [number[], number[]] = [[], []];
  for (const [piece, { neighbours }] of cutOf(state.grid).pieces.entries()) {
    for (const neighbour of neighbours) {
      if (neighbour === undefined || neighbour < piece) continue;
      const way = minus(middleOf(state.grid, neighbour), middleOf(state.grid, piece));
      const { x, y } = minus(poses[neighbour] as Point, poses[piece] as Point);
      (Math.abs(way.x) > Math.abs(way.y) ? across : down).push(Math.abs(x) + Math.abs(y));
    }
  }
  for (const distances of [across, down]) {
    if (sum(distances) < LEAST_MIXING * usual * distances.length) return 'the pieces start nearly in order';
  }
  const alike = [0, 1, 2, 3].map((turn) => poses.filter((pose) => pose.turn === turn).length);
  return state.rotation && Math.max(...alike) > poses.length / 2
    ? 'most pieces start turned the same way'
    : undefined;
}

/** The mean distance between any two of the values. */
function meanGap(values: readonly number[]): number {
  const { length } = values;
  const weighted = values.toSorted((a, b) => a - b).map((value, rank) => value * (2 * rank - length + 1));
  return sum(weighted) / ((length * (length - 1)) / 2);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
