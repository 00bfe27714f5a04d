import { fromPixels, type Pixels } from './pixels.ts';

/** Five times faster than sharp's default effort, for about 1 dB. */
export function encodeGif(pixels: Pixels): Promise<Buffer> {
  return fromPixels(pixels).gif({ effort: 1, dither: 0 }).toBuffer();
}

export function encodeWebp(pixels: Pixels): Promise<Buffer> {
  return fromPixels(pixels).webp({ quality: 82, effort: 2 }).toBuffer();
}
