import { type Cut, type SideShape, shapeOf } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Point, plus, turned } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { neighbourOf, SIDES, type Side } from '../../../../schema/kinds/jigsaw/grid.ts';
import { type Group, type JigsawState, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';

/** Somewhere to try a piece: where its middle goes, and which side of which other piece that is. */
export interface Place extends Point {
  beside: number;
  side: Side;
}

/** The side, of a piece with this turn, that faces in a direction: 0 is up, 1 right, and so on. */
function sideFacing(direction: number, turn: number): Side {
  return SIDES[(direction - turn) & 3] as Side;
}

/** The shapes that a turned piece shows upwards, right, downwards and left. */
export function shapesOf(cut: Cut, piece: number, turn: number): SideShape[] {
  return SIDES.map((_, direction) => shapeOf(cut, piece, sideFacing(direction, turn)));
}

/** The directions in which a turned piece still lacks a neighbour. */
export function openDirections(state: JigsawState, piece: number, turn: number): number[] {
  return [0, 1, 2, 3].filter((direction) => {
    const neighbour = neighbourOf(state.grid, piece, sideFacing(direction, turn));
    return neighbour !== undefined && state.groupOf[neighbour] !== state.groupOf[piece];
  });
}

/**
 * Every place where a piece could go for all that its outline tells at a glance: tab against socket, and straight
 * sides in line. Those beside the largest groups come first, and their order gives nothing away.
 */
export function placesFor(
  state: JigsawState,
  cut: Cut,
  piece: number,
  turn: number,
  groups: readonly Group[],
): Place[] {
  const own = shapesOf(cut, piece, turn);
  const wanted = openDirections(state, piece, turn);
  const places = new Map<string, Place & { size: number }>();
  for (const group of groups) {
    for (const other of group.pieces) {
      const shapes = shapesOf(cut, other, group.turn);
      for (const direction of openDirections(state, other, group.turn)) {
        const facing = (direction + 2) & 3;
        const isInLine = [1, 3].every(
          (step) => (own[(direction + step) & 3] === 'flat') === (shapes[(direction + step) & 3] === 'flat'),
        );
        if (!wanted.includes(facing) || own[facing] === shapes[direction] || !isInLine) continue;
        const pitch = (direction - group.turn) & 1 ? cut.grid.cellWidth : cut.grid.cellHeight;
        const at = plus(poseOf(state, other), turned({ x: 0, y: -pitch }, direction));
        const side = sideFacing(direction, 0);
        places.set(`${at.x},${at.y}`, { ...at, beside: other, side, size: group.pieces.length });
      }
    }
  }
  return [...places.values()].sort((a, b) => b.size - a.size || a.y - b.y || a.x - b.x);
}
