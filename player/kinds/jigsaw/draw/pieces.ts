import { clamp } from '../../../../schema/game/clamp.ts';
import { type Cut, OVERHANG } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Box, centreOf, grown, turned } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import { boundsOf, type Group } from '../../../../schema/kinds/jigsaw/state.ts';
import { copyFor, type Picture } from '../picture.ts';
import { aimed, boxFromScreen, type Camera, toScreen } from '../table/camera.ts';
import { groupsIn, piecesIn } from '../table/lookup.ts';
import { type Paths, pathsOf } from './paths.ts';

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

/** Blurring takes time by the pixel and by the shape, so a large group casts a plain shadow. */
const MOST_BLURRED_PIECES = 40;

/** On fewer pixels than this a bevel cannot be seen, and there are thousands to paint. */
const SMALLEST_LIT_PIECE = 20;
/** Nor can the card's edge, or the soft rim of a shadow. */
const SMALLEST_THICK_PIECE = 28;

const CARD = '#7f6d52';

/** How many pixels beyond its outline a group's shadow or halo reaches. */
export function glowOf({ scale }: Camera, isLifted: boolean): number {
  return Math.ceil(isLifted ? 16 + 0.3 * UNIT * scale : 5 + 0.12 * UNIT * scale);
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
  const isTiny = UNIT * target.camera.scale < SMALLEST_LIT_PIECE;
  const face = isTiny && count > 0 ? patternOf(target, art) : undefined;
  target.context.save();
  for (const { group, pieces } of parts) {
    const paths = pathsOf(art.cut, pieces);
    if (layer.isLifted) paintShadow(target, group, paths, count <= MOST_BLURRED_PIECES);
    if (face) paintTiny(target, face, group, paths, layer.haloOf(group));
    else paintGroup(target, art, group, paths, layer.haloOf(group));
  }
  target.context.restore();
  return count;
}

/** Paints a loose piece in the middle of a square canvas, at a scale at which any piece of the cut fits. */
export function paintAlone(
  canvas: HTMLCanvasElement,
  side: number,
  art: Art,
  group: Group,
  halo?: string,
): void {
  const { grid, largestCell } = art.cut;
  const scale = side / (Math.max(largestCell.width, largestCell.height) + 2 * OVERHANG);
  const camera = aimed(centreOf(boundsOf(grid, group)), { x: side / 2 - 1, y: side / 2 - 1 }, scale);
  Object.assign(canvas, { width: side, height: side });
  // Painted only once, so kept off the graphics card, whose memory a phone may take back.
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  paintGroup({ context, camera }, art, group, pathsOf(art.cut, group.pieces), halo);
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
  context.save();
  context.lineJoin = 'round';
  paintUnderside(target, group, paths);
  place(target, group, 0);
  if (halo) paintHalo(target, paths, halo);
  context.clip(paths.outline);
  context.drawImage(copyFor(art.picture, width * camera.scale), 0, 0, width, height);
  paintBevel(target, group, paths);
  context.restore();
}

/** With no bevel to keep inside the outline there is no need for a clip, which is most of a piece's cost. */
function paintTiny(target: Target, face: CanvasPattern, group: Group, paths: Paths, halo?: string): void {
  const { context, camera } = target;
  paintUnderside(target, group, paths);
  place(target, group, 0);
  if (halo) paintHalo(target, paths, halo);
  context.fillStyle = face;
  context.fill(paths.outline);
  if (paths.lines === paths.outline) return;
  context.lineWidth = 0.99 / camera.scale;
  context.strokeStyle = '#0003';
  context.stroke(paths.lines);
}

function patternOf({ context, camera }: Target, { cut: { size }, picture }: Art): CanvasPattern {
  const copy = copyFor(picture, size.width * camera.scale);
  const pattern = context.createPattern(copy, 'repeat') as CanvasPattern;
  pattern.setTransform({ a: size.width / copy.width, d: size.height / copy.height });
  return pattern;
}

function paintHalo({ context, camera }: Target, { outline }: Paths, colour: string): void {
  context.lineJoin = 'round';
  context.strokeStyle = colour;
  context.lineWidth = 4 / camera.scale + 0.08 * UNIT;
  context.stroke(outline);
}

/** The card's edge and its shadow, lit from the top left. A few offset fills look soft, at a fraction of a blur's cost. */
function paintUnderside(target: Target, group: Group, { outline }: Paths): void {
  const { context, camera } = target;
  const piecePixels = UNIT * camera.scale;
  function fill(nudge: number, colour: string): void {
    place(target, group, nudge);
    context.fillStyle = colour;
    context.fill(outline);
  }
  if (piecePixels < SMALLEST_THICK_PIECE) {
    fill(Math.max(0.8, 0.05 * piecePixels), '#0008');
    return;
  }
  const thickness = 0.5 + 0.016 * piecePixels;
  for (const reach of [3.4, 2.7, 2.1, 1.5]) fill(reach * thickness, '#00000026');
  fill(thickness + 0.6, '#0008');
  fill(thickness, CARD);
}

/** Each line dark and light: the clip leaves a rim its inner half, and a seam becomes a groove. */
function paintBevel(target: Target, group: Group, { lines }: Paths): void {
  const { context, camera } = target;
  const piecePixels = UNIT * camera.scale;
  const bevel = Math.max(1, Math.sqrt(piecePixels / 60));
  function stroke(nudge: number, pixels: number, colour: string): void {
    place(target, group, nudge);
    context.lineWidth = pixels / camera.scale;
    context.strokeStyle = colour;
    context.stroke(lines);
  }
  context.globalAlpha = clamp(piecePixels / 45, 0.3, 1);
  if (piecePixels >= SMALLEST_THICK_PIECE) {
    stroke(1.2 * bevel, 2 * bevel, '#ffffff24');
    stroke(-1.2 * bevel, 2 * bevel, '#00000024');
  }
  // A line under a pixel wide is drawn far more quickly.
  stroke(bevel / 2, 0.99 * bevel, '#ffffff66');
  stroke(-bevel / 3, 0.99 * bevel, '#00000080');
}

/** Maps the picture onto the canvas as this group lies, nudged down and right by some pixels. */
export function place({ context, camera }: Target, group: Group, nudge: number): void {
  const { x, y } = toScreen(camera, group);
  const across = turned({ x: camera.scale, y: 0 }, group.turn);
  context.setTransform(across.x, across.y, -across.y, across.x, x + nudge, y + nudge);
}
