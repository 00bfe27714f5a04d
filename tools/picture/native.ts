import { readFile } from 'node:fs/promises';
import sharp, { type Sharp, type SharpOptions } from 'sharp';
import { decodeText } from '../../schema/text/decode.ts';
import type { Decoder } from './decoder.ts';
import { primariesToSrgb } from './primaries.ts';

// Cameras and editors write files that draw harmless warnings, so only missing data is a fault.
// The caller holds the pixel limit, in order to name the size in its message.
const OPTIONS: SharpOptions = { autoOrient: true, failOn: 'truncated', limitInputPixels: false };
const ZOOM = 100;
const END_OF_JPEG = Buffer.from([0xff, 0xd9]);

type Opened = Decoder & { hasProfile: boolean };

async function open(input: string | Buffer, options = OPTIONS): Promise<Opened> {
  const { autoOrient, hasProfile } = await sharp(input, options).metadata();
  return { ...autoOrient, hasProfile, decode: async () => sharp(input, options) };
}

/** Opens a format that sharp reads by itself. */
export async function openNative(path: string): Promise<Opened> {
  // libvips would take a closing "[…]" for options.
  return open(path.trimEnd().endsWith(']') ? await readFile(path) : path);
}

export async function openAvif(path: string, head: Buffer): Promise<Decoder> {
  const opened = await openNative(path);
  return opened.hasProfile ? opened : { ...opened, toSrgb: primariesToSrgb(head) };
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
  const retyped = (): Buffer => Buffer.from(decodeText(bytes).text.replace(/^\s*<\?xml.*?\?>/s, ''));
  return openDrawing(bytes).catch(() => openDrawing(retyped()));
}

/** Sizes are rounded to whole pixels, which would stretch a drawing of 2.4 by 1.4 units. */
async function openDrawing(svg: Buffer): Promise<Decoder> {
  const drawing = await open(svg);
  if (Math.max(drawing.width, drawing.height) >= ZOOM) return drawing;
  const { width, height, decode } = await open(svg, { ...OPTIONS, density: 72 * ZOOM });
  return { width: width / ZOOM, height: height / ZOOM, decode };
}
