import { readFile } from 'node:fs/promises';
import sharp, { type SharpOptions } from 'sharp';
import type { Decoder } from './decoder.ts';
import { decodeText } from './sniff.ts';

// Cameras and editors write files that draw harmless warnings, so only missing data is a fault.
// The caller holds the pixel limit, in order to name the size in its message.
const OPTIONS: SharpOptions = { autoOrient: true, failOn: 'truncated', limitInputPixels: false };

async function open(input: string | Buffer, options: SharpOptions): Promise<Decoder> {
  const { autoOrient } = await sharp(input, options).metadata();
  return { ...autoOrient, decode: async () => sharp(input, options) };
}

/** Opens a format that sharp reads by itself. */
export async function openNative(path: string): Promise<Decoder> {
  // libvips would take a closing "[…]" for options.
  return open(path.trimEnd().endsWith(']') ? await readFile(path) : path, OPTIONS);
}

/** Opens an SVG from memory, where it cannot pull neighbouring files into the picture. */
export async function openSvg(path: string): Promise<Decoder> {
  const bytes = await readFile(path);
  const isUtf16 = (bytes[0] ?? 0) >= 0xfe;
  return open(isUtf16 ? Buffer.from(decodeText(bytes).replace(/^<\?xml.*?\?>/s, '')) : bytes, OPTIONS);
}
