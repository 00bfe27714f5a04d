import { clamp } from '../../../schema/game/clamp.ts';
import type { Region } from '../../../schema/images/pixels.ts';
import { boxAround, grown, type Point, type Size } from '../../../schema/kinds/jigsaw/geometry.ts';

/** The opacity of each pixel in a region of the picture, row by row. */
export interface Mask extends Region {
  alpha: Uint8Array;
}

/**
 * A pixel whose middle is inside the closed outline is opaque, and the edge fades over one pixel outside it.
 * Each pixel is then opaque in one piece, so the pieces composite to the picture in any order. Masks of exact
 * coverage would let a quarter of the background through along every seam.
 */
export function maskOf(outline: readonly Point[], picture: Size): Mask {
  const region = pixelsNear(outline, picture);
  const mask = { ...region, alpha: new Uint8Array(region.width * region.height) };
  // In these coordinates the middles of the mask's pixels are whole numbers.
  const points = outline.map(({ x, y }) => ({ x: x - region.left - 0.5, y: y - region.top - 0.5 }));
  const crossings = Array.from({ length: region.height }, (): number[] => []);
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index] as Point;
    fade(mask, from, to);
    for (let y = Math.ceil(Math.min(from.y, to.y)); y < Math.max(from.y, to.y); y++) {
      crossings[y]?.push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
    }
  }
  for (const [y, xs] of crossings.entries()) {
    const ends = xs.map((x) => y * mask.width + clamp(Math.ceil(x), 0, mask.width)).sort((a, b) => a - b);
    for (let index = 0; index < ends.length; index += 2) mask.alpha.fill(255, ends[index], ends[index + 1]);
  }
  return mask;
}

/** The pixels whose middles are less than a pixel from the box around the points. */
function pixelsNear(points: readonly Point[], picture: Size): Region {
  const box = grown(boxAround(points), 0.5);
  const [left, top] = [Math.max(0, Math.floor(box.left)), Math.max(0, Math.floor(box.top))];
  return {
    left,
    top,
    width: Math.min(picture.width, Math.ceil(box.right)) - left,
    height: Math.min(picture.height, Math.ceil(box.bottom)) - top,
  };
}

function fade({ alpha, width, height }: Mask, from: Point, to: Point): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const squaredLength = dx * dx + dy * dy || 1;
  const { left, top, right, bottom } = grown(boxAround([from, to]), 1);
  for (let y = Math.max(0, Math.ceil(top)); y < Math.min(height, bottom); y++) {
    for (let x = Math.max(0, Math.ceil(left)); x < Math.min(width, right); x++) {
      const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / squaredLength, 0, 1);
      const distance = Math.sqrt((x - from.x - along * dx) ** 2 + (y - from.y - along * dy) ** 2);
      alpha[y * width + x] = Math.max(alpha[y * width + x] as number, Math.round(255 * (1 - distance)));
    }
  }
}
