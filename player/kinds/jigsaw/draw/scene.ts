import { OVERHANG } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Box, grown } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { boundsOf, firstOf, type Group } from '../../../../schema/kinds/jigsaw/state.ts';
import { workAreaOf } from '../../../../schema/kinds/jigsaw/table.ts';
import { copyFor } from '../picture.ts';
import { boxToScreen } from '../table/camera.ts';
import { reachOf } from '../table/lookup.ts';
import { type Art, paintPieces, SELECTED, type Target } from './pieces.ts';

/** All that lies still. */
export interface Scene extends Art {
  bounds: Box;
  colour: string;
  showsGuide: boolean;
  resting: readonly Group[];
  selected: ReadonlySet<Group>;
}

/** A larger group that grows is repainted only where it grew. */
const SMALL_GROUP = 50;

/** Paints a box of whole pixels afresh, and returns how many pieces that took. */
export function paintScene(target: Target, scene: Scene, area: Box): number {
  const { context, camera } = target;
  const workArea = boxToScreen(camera, workAreaOf(scene.cut.grid));
  const fill = (box: Box, colour: string): void => {
    context.fillStyle = colour;
    context.fillRect(...rectOf(box));
  };
  context.save();
  context.beginPath();
  context.rect(...rectOf(area));
  context.clip();
  fill(area, scene.colour);
  fill(area, '#0006');
  fill(boxToScreen(camera, grown(scene.bounds, OVERHANG)), scene.colour);
  fill(workArea, '#00000014');
  if (scene.showsGuide) {
    context.globalAlpha = 0.25;
    context.drawImage(copyFor(scene.picture, workArea.right - workArea.left), ...rectOf(workArea));
    context.globalAlpha = 1;
  }
  const haloOf = (group: Group): string | undefined => (scene.selected.has(group) ? SELECTED : undefined);
  const count = paintPieces(target, scene, { groups: scene.resting, haloOf, isLifted: false }, area);
  context.restore();
  return count;
}

export function rectOf({ left, top, right, bottom }: Box): [number, number, number, number] {
  return [left, top, right - left, bottom - top];
}

/** The boxes of the table that look different, or undefined when all of it does. */
export function changesBetween(before: Scene, after: Scene): Box[] | undefined {
  if (before.colour !== after.colour || before.showsGuide !== after.showsGuide) return undefined;
  if (before.resting === after.resting && before.selected === after.selected) return [];
  const { grid } = after.cut;
  const gone = new Map(before.resting.map((group) => [firstOf(group), group]));
  const changes: Box[] = [];
  for (const group of after.resting) {
    const old = gone.get(firstOf(group));
    if (!old || !hasStayed(old, group) || before.selected.has(old) !== after.selected.has(group)) {
      changes.push(reachOf(grid, group));
      continue;
    }
    gone.delete(firstOf(group));
    if (group.pieces.length > old.pieces.length) {
      changes.push(
        grown(boundsOf(grid, { ...group, pieces: group.pieces.slice(old.pieces.length) }), OVERHANG),
      );
    }
  }
  return [...changes, ...[...gone.values()].map((group) => reachOf(grid, group))];
}

/** Whether all that was drawn of `old` is still right. */
function hasStayed(old: Group, group: Group): boolean {
  return (
    old === group ||
    (old.x === group.x &&
      old.y === group.y &&
      old.turn === group.turn &&
      (old.layer === group.layer || old.pieces.length > SMALL_GROUP) &&
      old.pieces.every((piece, index) => piece === group.pieces[index]))
  );
}
