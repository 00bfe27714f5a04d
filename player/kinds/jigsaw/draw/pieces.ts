import { clamp } from '../../../../schema/game/clamp.ts';
import { type Cut, OVERHANG } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Box, grown, turned } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import type { Group } from '../../../../schema/kinds/jigsaw/state.ts';
import { copyFor, type Picture } from '../picture.ts';
import { boxFromScreen, type Camera, toScreen } from '../table/camera.ts';
import { groupsIn, piecesIn } from '../table/lookup.ts';
import { type Paths, pathsOf } from './paths.ts';

export const SELECTED = '#ffc53d';

/** A canvas, and how the table maps onto its pixels. */
export interface Target {
  context: CanvasRenderingContext2D;
  camera: Camera;
}

export interface Art {
  cut: Cut;
  picture: Picture;
}

interface Layer {
  groups: readonly Group[];
  haloOf(group: Group): string | undefined;
  isLifted: boolean;
}

/** Blurring takes time by the pixel and by the shape, so a large held casts a plain shadow. */
const MOST_BLURRED_PIECES = 40;

/** On fewer pixels than this a highlight cannot be seen, and there are thousands to paint. */
const SMALLEST_LIT_PIECE = 16;

/** How many pixels beyond its outline a group's shadow or halo reaches. */
export function glowOf({ scale }: Camera, isLifted: boolean): number {
  return Math.ceil(isLifted ? 16 + 0.3 * UNIT * scale : 4 + 0.05 * UNIT * scale);
}

/** Paints what lies in a box of the canvas, and returns how many pieces that took. */
export function paintPieces(target: Target, art: Art, layer: Layer, area: Box): number {
  const { grid } = art.cut;
  const box = boxFromScreen(target.camera, grown(area, glowOf(target.camera, layer.isLifted)));
  // Only a group's pieces near the box are traced. The false rim that this leaves lies outside it.
  const parts = groupsIn(grid, layer.groups, box)
    .map((group) => ({ group, pieces: piecesIn(grid, group, grown(box, OVERHANG)) }))
    .filter(({ pieces }) => pieces.length > 0);
  const count = parts.reduce((total, { pieces }) => total + pieces.length, 0);
  for (const { group, pieces } of parts) {
    const paths = pathsOf(art.cut, pieces);
    if (layer.isLifted) paintShadow(target, group, paths, count <= MOST_BLURRED_PIECES);
    paintGroup(target, art, group, paths, layer.haloOf(group));
  }
  return count;
}

function paintShadow(target: Target, group: Group, { outline }: Paths, isBlurred: boolean): void {
  const { context, camera } = target;
  const height = 3 + 0.06 * UNIT * camera.scale;
  context.save();
  context.fillStyle = context.shadowColor = isBlurred ? '#0009' : '#0005';
  if (isBlurred) {
    context.shadowBlur = 1.6 * height;
    context.shadowOffsetX = context.shadowOffsetY = height;
  }
  place(target, group, isBlurred ? 0 : height);
  context.fill(outline);
  context.restore();
}

function paintGroup(target: Target, art: Art, group: Group, paths: Paths, halo: string | undefined): void {
  const { context, camera } = target;
  const { width, height } = art.cut.size;
  const piecePixels = UNIT * camera.scale;
  const bevel = Math.max(1, Math.sqrt(piecePixels / 60));

  context.save();
  context.lineJoin = 'round';
  place(target, group, Math.max(0.7, 0.018 * piecePixels));
  context.fillStyle = '#0007';
  context.fill(paths.outline);
  place(target, group, 0);
  if (halo) {
    context.strokeStyle = halo;
    context.lineWidth = (4 + 0.06 * piecePixels) / camera.scale;
    context.stroke(paths.outline);
  }
  context.clip(paths.outline);
  context.drawImage(copyFor(art.picture, width * camera.scale), 0, 0, width, height);

  // Each line twice, lit from the top left: the clip leaves a rim its inner half, and a seam becomes a groove.
  context.lineWidth = (0.99 * bevel) / camera.scale;
  context.globalAlpha = clamp(piecePixels / 45, 0.3, 1);
  if (piecePixels >= SMALLEST_LIT_PIECE) {
    place(target, group, bevel / 2);
    context.strokeStyle = '#ffffff59';
    context.stroke(paths.lines);
  }
  place(target, group, -bevel / 3);
  context.strokeStyle = '#00000073';
  context.stroke(paths.lines);
  context.restore();
}

/** Maps the picture onto the canvas as this group lies, nudged down and right by some pixels. */
function place({ context, camera }: Target, group: Group, nudge: number): void {
  const { x, y } = toScreen(camera, group);
  const across = turned({ x: camera.scale, y: 0 }, group.turn);
  context.setTransform(across.x, across.y, -across.y, across.x, x + nudge, y + nudge);
}
