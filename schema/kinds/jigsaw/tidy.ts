import { isEdgePiece } from './cut.ts';
import { boxAround, distance, grown, overlaps, type Point, plus, type Size } from './geometry.ts';
import { piecesOf, times, UNIT } from './grid.ts';
import {
  boundsOf,
  groupOf,
  isLoose,
  type JigsawState,
  loosePiece,
  type Place,
  poseOf,
  type Tidy,
} from './state.ts';
import { JITTER, pitchOf, shiftOnto, spotsAround, tableOf } from './table.ts';

/** Pieces whose middles are closer than this hide much of each other. */
const HEAPED = 0.75 * UNIT;

/** The state after tidying pieces that are loose. */
export function afterTidy(state: JigsawState, { pieces, spots }: Tidy): JigsawState {
  const groups = state.groups.slice();
  const table = tableOf(state);
  for (const [index, piece] of pieces.entries()) {
    const group = loosePiece(state.grid, piece, {
      ...(spots[index] as Point),
      turn: groupOf(state, piece).turn,
    });
    groups[piece] = { ...group, ...plus(group, shiftOnto(table, boundsOf(state.grid, group))) };
  }
  return { ...state, groups };
}

/**
 * The move that lays the loose ones among `pieces` out around the work area, clear of all others, with the edge
 * pieces innermost. The move lists its spots, so this plan can improve without spoiling a saved game. Every plan
 * here may use the places of the `absent` pieces, which nobody sees on the table.
 */
export function planTidy(
  state: JigsawState,
  pieces: readonly number[],
  window: Size,
  absent: readonly number[] = [],
): Tidy | undefined {
  const moving = looseAmong(state, pieces);
  const free = spotsAround(state, window).filter(clearOf(state, [...moving, ...absent]));
  const edges = moving.filter((piece) => isEdgePiece(state.grid, piece));
  const inner = moving.filter((piece) => !isEdgePiece(state.grid, piece));

  const plan: Tidy = { type: 'tidy', pieces: [], spots: [] };
  for (const batch of [edges, inner]) {
    const spots = free.splice(0, batch.length);
    // Pairing by where pieces lie keeps a player's sorting roughly together, and gives nothing away.
    const lying = batch.slice(0, spots.length).map((piece) => ({ piece, ...poseOf(state, piece) }));
    plan.pieces.push(...lying.sort(inReadingOrder).map(({ piece }) => piece));
    plan.spots.push(...spots.sort(inReadingOrder));
  }
  return plan.pieces.length > 0 ? plan : undefined;
}

/** The move that lays loose pieces clockwise around the work area, in the order given. */
export function planRing(
  state: JigsawState,
  pieces: readonly number[],
  window: Size,
  absent: readonly number[] = [],
): Tidy | undefined {
  const moving = looseAmong(state, pieces);
  const free = spotsAround(state, window).filter(clearOf(state, [...moving, ...absent]));
  return paired(moving, free.slice(0, moving.length).sort(clockwise));
}

/** The move that lays loose pieces in the free places nearest to a point. */
export function planNear(
  state: JigsawState,
  pieces: readonly number[],
  middle: Point,
  absent: readonly number[] = [],
): Tidy | undefined {
  const moving = looseAmong(state, pieces);
  const { width, height } = pitchOf(state);
  const table = grown(tableOf(state), -Math.max(width, height) / 2);
  // Far enough to get past every other piece.
  const reach = Math.ceil(Math.sqrt(state.groupOf.length));
  const steps = times(2 * reach + 1, (step) => step - reach);
  const free = steps
    .flatMap((down) =>
      steps.map((across) => ({
        x: Math.round(middle.x) + across * width,
        y: Math.round(middle.y) + down * height,
      })),
    )
    .filter((spot) => overlaps(table, boxAround([spot])))
    .filter(clearOf(state, [...moving, ...absent]))
    .sort((a, b) => distance(a, middle) - distance(b, middle));
  return paired(moving, free.slice(0, moving.length));
}

/** The same plan as a move that is no tidy, so that a room is not told of one. */
export function asPlace(state: JigsawState, { pieces, spots }: Tidy): Place {
  const poses = pieces.map((piece, index) => ({
    ...(spots[index] as Point),
    turn: groupOf(state, piece).turn,
  }));
  return { type: 'place', pieces, spots: poses };
}

/** The loose ones among `pieces` that lie largely on or under another piece, which is not one of the `ignored`. */
export function heapedAmong(
  state: JigsawState,
  pieces: readonly number[],
  ignored: readonly number[],
): number[] {
  const loose = looseAmong(state, pieces);
  if (loose.length === 0) return [];
  const near = piecesNear(state, ignored, { width: HEAPED, height: HEAPED });
  return loose.filter((piece) => near(poseOf(state, piece)).some((other) => other !== piece));
}

export function looseAmong(state: JigsawState, pieces: readonly number[]): number[] {
  return [...new Set(pieces)].filter((piece) => isLoose(groupOf(state, piece)));
}

export function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

/** Around the middle of the table, from the left. */
export function clockwise(a: Point, b: Point): number {
  return Math.atan2(a.y, a.x) - Math.atan2(b.y, b.x) || inReadingOrder(a, b);
}

function paired(pieces: number[], spots: Point[]): Tidy | undefined {
  return spots.length > 0 ? { type: 'tidy', pieces: pieces.slice(0, spots.length), spots } : undefined;
}

/** A test of whether a piece at a spot would touch nothing, once these loose pieces are out of the way. */
function clearOf(state: JigsawState, gone: readonly number[]): (spot: Point) => boolean {
  const { width, height } = pitchOf(state);
  const near = piecesNear(state, gone, { width: width - 2 * JITTER, height: height - 2 * JITTER });
  return (spot) => near(spot).length === 0;
}

/** A way to find the pieces, other than those that are `gone`, whose middles are within `reach` of a spot. */
function piecesNear(state: JigsawState, gone: readonly number[], reach: Size): (spot: Point) => number[] {
  const ignored = new Set(gone);
  const bands = new Map<number, (Point & { piece: number })[]>();
  for (const piece of piecesOf(state.grid)) {
    if (ignored.has(piece)) continue;
    const { x, y } = poseOf(state, piece);
    const band = Math.floor(y / reach.height);
    const lying = bands.get(band) ?? [];
    lying.push({ piece, x, y });
    bands.set(band, lying);
  }
  return (spot) => {
    const isNear = ({ x, y }: Point): boolean =>
      Math.abs(x - spot.x) < reach.width && Math.abs(y - spot.y) < reach.height;
    const band = Math.floor(spot.y / reach.height);
    return [band - 1, band, band + 1]
      .flatMap((near) => bands.get(near)?.filter(isNear) ?? [])
      .map(({ piece }) => piece);
  };
}
