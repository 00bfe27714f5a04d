import { isEdgePiece } from './cut.ts';
import { type Box, overlaps, type Point, plus, type Size } from './geometry.ts';
import {
  allGroups,
  boundsOf,
  firstOf,
  type Group,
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
 * pieces innermost. The move lists its spots, so this plan can improve without spoiling a saved game.
 */
export function planTidy(state: JigsawState, pieces: readonly number[], window: Size): Tidy | undefined {
  const moving = new Set(pieces.filter((piece) => isLoose(groupOf(state, piece))));
  const staying = allGroups(state).filter((group) => !moving.has(firstOf(group)));
  const free = spotsAround(state, window).filter(clearOf(state, staying));
  const edges = [...moving].filter((piece) => isEdgePiece(state.grid, piece));
  const inner = [...moving].filter((piece) => !isEdgePiece(state.grid, piece));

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

function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

/** A test of whether a piece at a spot would touch none of these groups. */
function clearOf(state: JigsawState, groups: readonly Group[]): (spot: Point) => boolean {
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
