import type { Size } from './sniff.ts';

export interface Region extends Size {
  left: number;
  top: number;
}

/** Opaque sRGB, three bytes a pixel, row by row. Bare pixels cannot carry a photo's metadata along. */
export interface Pixels extends Size {
  data: Uint8Array;
}

export function cutOut(pixels: Pixels, { left, top, width, height }: Region): Pixels {
  if (width === pixels.width && height === pixels.height) return pixels;
  const data = new Uint8Array(width * height * 3);
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * pixels.width + left) * 3;
    data.set(pixels.data.subarray(start, start + width * 3), row * width * 3);
  }
  return { data, width, height };
}

/** Square tiles, row by row, from the corner at `left` and `top`. */
export function cutTiles(
  pixels: Pixels,
  {
    left = 0,
    top = 0,
    side,
    columns,
    rows,
  }: { left?: number; top?: number; side: number; columns: number; rows: number },
): Pixels[] {
  return Array.from({ length: columns * rows }, (_, index) =>
    cutOut(pixels, {
      left: left + (index % columns) * side,
      top: top + Math.floor(index / columns) * side,
      width: side,
      height: side,
    }),
  );
}
