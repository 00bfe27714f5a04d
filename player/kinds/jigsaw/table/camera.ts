import { clamp } from '../../../../schema/game/clamp.ts';
import {
  type Box,
  centreOf,
  mapBox,
  type Point,
  type Size,
} from '../../../../schema/kinds/jigsaw/geometry.ts';

/** Pixels for each table unit, and where on the screen the middle of the table is. */
export interface Camera extends Point {
  scale: number;
}

const MAX_SCALE = 0.8;
const PADDING = 10;
/** A third pixel to the point costs more than twice the work, and is hard to see. */
const MAX_PIXEL_RATIO = 2;

export function toScreen(camera: Camera, { x, y }: Point): Point {
  return { x: camera.x + x * camera.scale, y: camera.y + y * camera.scale };
}

export function fromScreen(camera: Camera, { x, y }: Point): Point {
  return { x: (x - camera.x) / camera.scale, y: (y - camera.y) / camera.scale };
}

export function boxToScreen(camera: Camera, box: Box): Box {
  return mapBox(box, (corner) => toScreen(camera, corner));
}

export function boxFromScreen(camera: Camera, box: Box): Box {
  return mapBox(box, (corner) => fromScreen(camera, corner));
}

export function boxOf({ width, height }: Size): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** The camera that shows a point of the table at a point of the screen. */
export function aimed(target: Point, at: Point, scale: number): Camera {
  return { x: at.x - target.x * scale, y: at.y - target.y * scale, scale };
}

function scaleToFit(box: Box, screen: Size): number {
  const room = (length: number): number => Math.max(1, length - 2 * PADDING);
  return Math.min(
    MAX_SCALE,
    room(screen.width) / (box.right - box.left),
    room(screen.height) / (box.bottom - box.top),
  );
}

export function fitted(box: Box, screen: Size): Camera {
  return aimed(centreOf(box), centreOf(boxOf(screen)), scaleToFit(box, screen));
}

/** Zooms by `factor` and takes what was under `from` to `to`, as far as the table stays under the screen's middle. */
export function steered(
  camera: Camera,
  { from, to, factor }: { from: Point; to: Point; factor: number },
  table: Box,
  screen: Size,
): Camera {
  const smallest = Math.min(camera.scale, scaleToFit(table, screen));
  const scale = clamp(camera.scale * factor, smallest, MAX_SCALE);
  const middle = centreOf(boxOf(screen));
  const { x, y } = fromScreen(aimed(fromScreen(camera, from), to, scale), middle);
  return aimed({ x: clamp(x, table.left, table.right), y: clamp(y, table.top, table.bottom) }, middle, scale);
}

/** How many pixels of a canvas make a CSS pixel. */
export function pixelRatio(): number {
  return Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
}

/** The whole pixels that two boxes share, if any. */
export function common(a: Box, b: Box): Box | undefined {
  const [left, top] = [Math.floor(Math.max(a.left, b.left)), Math.floor(Math.max(a.top, b.top))];
  const [right, bottom] = [Math.ceil(Math.min(a.right, b.right)), Math.ceil(Math.min(a.bottom, b.bottom))];
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

/** The same view in device pixels, on whole ones so that a pan can copy what is already drawn. */
export function onDevice({ x, y, scale }: Camera, ratio: number): Camera {
  return { x: Math.round(x * ratio), y: Math.round(y * ratio), scale: scale * ratio };
}
