import { fromPixels, type Pixels } from './pixels.ts';

export function encodeWebp(pixels: Pixels): Promise<Buffer> {
  return fromPixels(pixels).webp({ quality: 82, effort: 2 }).toBuffer();
}
