import type { Point, Size } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import { allGroups, firstOf, type JigsawState, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { workAreaOf } from '../../../../schema/kinds/jigsaw/table.ts';
import type { Focus } from './viewport.ts';

/** A screen with a side shorter than this is a phone's. */
const PHONE_PIXELS = 500;
/** The scale of the smallest piece that a finger takes easily. */
export const FINGER_SCALE: number = 44 / UNIT;

export function isPhone({ width, height }: Size): boolean {
  return Math.min(width, height) < PHONE_PIXELS;
}

/** A view at finger size: of the largest group on the table, or else of the work area's first corner. */
export function closeUp(state: JigsawState, stowed: ReadonlySet<number>, screen: Size): Focus {
  const [largest] = allGroups(state)
    .filter((group) => !stowed.has(firstOf(group)))
    .sort((a, b) => b.pieces.length - a.pieces.length || b.layer - a.layer);
  const { left, top } = workAreaOf(state.grid);
  const inset = (length: number): number => length / 2 / FINGER_SCALE - UNIT / 2;
  const { x, y }: Point = largest
    ? poseOf(state, largest.pieces.at(-1) as number)
    : { x: Math.min(0, left + inset(screen.width)), y: Math.min(0, top + inset(screen.height)) };
  return { x, y, scale: FINGER_SCALE };
}
