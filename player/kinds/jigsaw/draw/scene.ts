import { OVERHANG } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Box, grown, mapBox } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { boundsOf, firstOf, type Group } from '../../../../schema/kinds/jigsaw/state.ts';
import { workAreaOf } from '../../../../schema/kinds/jigsaw/table.ts';
import { copyFor } from '../picture.ts';
import type { TableFinish } from '../preferences.ts';
import { boxToScreen } from '../table/camera.ts';
import { reachOf } from '../table/lookup.ts';
import { type Art, paintPieces, type Target } from './pieces.ts';
import { tileOf } from './texture.ts';

/** All that lies still. */
export interface Scene extends Art {
  bounds: Box;
  finish: TableFinish;
  showsGuide: boolean;
  resting: readonly Group[];
  halos: ReadonlyMap<Group, string>;
}

/** A larger group that grows is repainted only where it grew. */
const SMALL_GROUP = 50;

/** Paints a box of whole pixels afresh, and returns how many pieces that took. */
export function paintScene(target: Target, scene: Scene, area: Box): number {
  const { context, camera } = target;
  const workArea = boxToScreen(camera, workAreaOf(scene.cut.grid));
  context.save();
  context.beginPath();
  context.rect(...rectOf(area));
  context.clip();
  paintTop(target, scene, workArea, area);
  if (scene.showsGuide) {
    context.globalAlpha = 0.25;
    context.drawImage(copyFor(scene.picture, workArea.right - workArea.left), ...rectOf(workArea));
    context.globalAlpha = 1;
  }
  const haloOf = (group: Group): string | undefined => scene.halos.get(group);
  const count = paintPieces(target, scene, { groups: scene.resting, haloOf, isLifted: false }, area);
  context.restore();
  return count;
}

/** The bare table, with the work area sunk into it. Its grain moves with a pan, and keeps its size in a zoom. */
function paintTop({ context, camera }: Target, scene: Scene, workArea: Box, area: Box): void {
  const grain = context.createPattern(tileOf(scene.finish), 'repeat') as CanvasPattern;
  grain.setTransform({ e: Math.round(camera.x), f: Math.round(camera.y) });
  context.fillStyle = grain;
  context.fillRect(...rectOf(area));

  context.beginPath();
  context.rect(...rectOf(area));
  context.rect(...rectOf(boxToScreen(camera, grown(scene.bounds, OVERHANG))));
  context.fillStyle = '#0007';
  context.fill('evenodd');

  const fill = (box: Box, colour: string): void => {
    context.fillStyle = colour;
    context.fillRect(...rectOf(box));
  };
  const { left, top, right, bottom } = mapBox(workArea, ({ x, y }) => ({
    x: Math.round(x),
    y: Math.round(y),
  }));
  fill({ left, top, right, bottom }, '#00000021');
  for (const depth of [1, 2, 4, 7]) {
    fill({ left, top, right, bottom: Math.min(bottom, top + depth) }, '#00000012');
    fill({ left, top, right: Math.min(right, left + depth), bottom }, '#00000012');
  }
  fill({ left, top: bottom, right: right + 1, bottom: bottom + 1 }, '#ffffff38');
  fill({ left: right, top, right: right + 1, bottom }, '#ffffff38');
}

export function rectOf({ left, top, right, bottom }: Box): [number, number, number, number] {
  return [left, top, right - left, bottom - top];
}

/** The boxes of the table that look different, or undefined when all of it does. */
export function changesBetween(before: Scene, after: Scene): Box[] | undefined {
  if (before.finish !== after.finish || before.showsGuide !== after.showsGuide) return undefined;
  if (before.resting === after.resting && before.halos === after.halos) return [];
  const { grid } = after.cut;
  const gone = new Map(before.resting.map((group) => [firstOf(group), group]));
  const changes: Box[] = [];
  for (const group of after.resting) {
    const old = gone.get(firstOf(group));
    if (!old || !hasStayed(old, group) || before.halos.get(old) !== after.halos.get(group)) {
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
