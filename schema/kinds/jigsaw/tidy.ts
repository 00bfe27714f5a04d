import { isEdgePiece } from './cut.ts';
import { type Box, boxAround, distance, grown, overlaps, type Point, plus, type Size } from './geometry.ts';
import { times } from './grid.ts';
import {
  allGroups,
  boundsOf,
  firstOf,
  groupOf,
  isLoose,
  type JigsawState,
  loosePiece,
  poseOf,
  type Tidy,
} from './state.ts';
import { JITTER, pitchOf, shiftOnto, spotsAround, tableOf } from './table.ts';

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
  const ignored = new Set(gone);
  const groups = allGroups(state).filter((group) => !ignored.has(firstOf(group)));
  const { width, height } = pitchOf(state);
  const roomAt = ({ x, y }: Point): Box => ({
    left: x - width / 2 + JITTER,
    top: y - height / 2 + JITTER,
    right: x + width / 2 - JITTER,
    bottom: y + height / 2 - JITTER,
  });
  const bands = new Map<number, Box[]>();
  for (const piece of groups.flatMap((group) => group.pieces)) {
    const pose = poseOf(state, piece);
    const band = Math.floor(pose.y / height);
    const taken = bands.get(band) ?? [];
    taken.push(roomAt(pose));
    bands.set(band, taken);
  }
  return (spot) => {
    const [room, band] = [roomAt(spot), Math.floor(spot.y / height)];
    return [band - 1, band, band + 1].every(
      (near) => !bands.get(near)?.some((taken) => overlaps(taken, room)),
    );
  };
}
