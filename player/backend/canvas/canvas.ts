import { InputError } from '../../../schema/errors.ts';
import type { Pixels, Region } from '../../../schema/images/pixels.ts';
import type { Size } from '../../../schema/images/sniff.ts';
import { coded } from '../../../schema/messages/coded.ts';

export type Drawable = ImageBitmap | OffscreenCanvas;
type Context = OffscreenCanvasRenderingContext2D;

/** Safari draws nothing on a larger canvas. An ImageBitmap may be larger. */
const MAX_CANVAS_PIXELS = 4096 * 4096;

function whiteCanvas({ width, height }: Size): Context {
  // In main memory, since every canvas here is read back, and a graphics card would set limits of its own.
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new InputError(coded('littleMemory'));
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  return context;
}

/** Safari counts a canvas against the page's memory until it is collected, or has no size. */
export function release(image: Drawable): void {
  if ('close' in image) image.close();
  else image.width = image.height = 0;
}

/**
 * Scales `part` of an image onto a white canvas of `size`, filling `place` there.
 * It shrinks by halves, because some browsers skip pixels in a longer step, which turns fine lines into moiré.
 */
export function scale(image: Drawable, part: Region, size: Size, place: Region = whole(size)): Pixels {
  const half = halfWay(part, place);
  const context = whiteCanvas(half ?? size);
  const { left, top, width, height } = half ? whole(half) : place;
  if (part.width < width) context.imageSmoothingQuality = 'high';
  context.drawImage(image, part.left, part.top, part.width, part.height, left, top, width, height);
  const pixels = half ? scale(context.canvas, whole(half), size, place) : readPixels(context);
  release(context.canvas);
  return pixels;
}

function halfWay(from: Size, to: Size): Size | undefined {
  if (from.width <= 2 * to.width && from.height <= 2 * to.height) return undefined;
  const width = Math.max(to.width, Math.ceil(from.width / 2));
  const height = Math.max(to.height, Math.ceil(from.height / 2));
  const allowed = Math.min(1, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
  return { width: Math.floor(width * allowed), height: Math.floor(height * allowed) };
}

export function whole({ width, height }: Size): Region {
  return { left: 0, top: 0, width, height };
}

function readPixels(context: Context): Pixels {
  const { width, height } = context.canvas;
  const rgba = context.getImageData(0, 0, width, height).data;
  const data = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; to < data.length; from += 4, to += 3) {
    data[to] = rgba[from] as number;
    data[to + 1] = rgba[from + 1] as number;
    data[to + 2] = rgba[from + 2] as number;
  }
  return { data, width, height };
}

export function toCanvas({ data, width, height }: Pixels): OffscreenCanvas {
  const rgba = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let from = 0, to = 0; from < data.length; from += 3, to += 4) {
    rgba[to] = data[from] as number;
    rgba[to + 1] = data[from + 1] as number;
    rgba[to + 2] = data[from + 2] as number;
  }
  const context = whiteCanvas({ width, height });
  context.putImageData(new ImageData(rgba, width, height), 0, 0);
  return context.canvas;
}

/** A browser that guards against fingerprinting may hand back made-up pixels, which would become the puzzle. */
export function checkCanvas(): void {
  if (typeof OffscreenCanvas === 'undefined') {
    throw new InputError(coded('oldBrowser'));
  }
  if (readPixels(whiteCanvas({ width: 8, height: 8 })).data.some((value) => value < 240)) {
    throw new InputError(coded('canvasBlocked'));
  }
}
