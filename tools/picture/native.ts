import { readFile } from 'node:fs/promises';
import sharp, { type Sharp, type SharpOptions } from 'sharp';
import { decodeText } from '../../schema/puz/decode.ts';
import type { Decoder } from './decoder.ts';

// Cameras and editors write files that draw harmless warnings, so only missing data is a fault.
// The caller holds the pixel limit, in order to name the size in its message.
const OPTIONS: SharpOptions = { autoOrient: true, failOn: 'truncated', limitInputPixels: false };
const END_OF_JPEG = Buffer.from([0xff, 0xd9]);

async function open(input: string | Buffer): Promise<Decoder> {
  const { autoOrient } = await sharp(input, OPTIONS).metadata();
  return { ...autoOrient, decode: async () => sharp(input, OPTIONS) };
}

/** Opens a format that sharp reads by itself. */
export async function openNative(path: string): Promise<Decoder> {
  // libvips would take a closing "[…]" for options.
  return open(path.trimEnd().endsWith(']') ? await readFile(path) : path);
}

export async function openJpeg(path: string): Promise<Decoder> {
  // Some cameras leave out only the end marker. With one added, missing rows show as a warning.
  async function decodeMended(): Promise<Sharp> {
    return sharp(Buffer.concat([await readFile(path), END_OF_JPEG]), { ...OPTIONS, failOn: 'warning' });
  }
  return { ...(await openNative(path)), decodeMended };
}

/** Opens an SVG from memory, where it cannot pull neighbouring files into the picture. */
export async function openSvg(path: string): Promise<Decoder> {
  const bytes = await readFile(path);
  // An editor may have changed the encoding, or pushed the declaration off the first line.
  return open(bytes).catch(() => open(Buffer.from(decodeText(bytes).text.replace(/^\s*<\?xml.*?\?>/s, ''))));
}
