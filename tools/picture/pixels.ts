import sharp, { type Sharp } from 'sharp';
import type { Size } from '../../schema/images/sniff.ts';

export interface Region extends Size {
  left: number;
  top: number;
}

/** Opaque sRGB, three bytes a pixel, row by row. Bare pixels cannot carry a photo's metadata along. */
export interface Pixels extends Size {
  data: Buffer;
}

export const WHITE = '#ffffff';

// Each picture is read once, so a cache would only hold memory and keep files open.
sharp.cache(false);

export async function toPixels(image: Sharp): Promise<Pixels> {
  const { data, info } = await image
    .flatten({ background: WHITE })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** A sharp pipeline that starts from these pixels, for resizing or encoding them. */
export function fromPixels({ data, width, height }: Pixels): Sharp {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

export function cutOut(pixels: Pixels, { left, top, width, height }: Region): Pixels {
  const data = Buffer.allocUnsafe(width * height * 3);
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * pixels.width + left) * 3;
    pixels.data.copy(data, row * width * 3, start, start + width * 3);
  }
  return { data, width, height };
}
