import sharp, { type Sharp, type SharpOptions } from 'sharp';
import type { Source } from '../../schema/make/pictures.ts';
import { decodeText } from '../../schema/text/decode.ts';
import type { Decoder } from './decoder.ts';
import { primariesToSrgb } from './primaries.ts';

// Cameras and editors write files that draw harmless warnings, so only missing data is a fault.
// The caller holds the pixel limit, in order to name the size in its message.
const OPTIONS: SharpOptions = { autoOrient: true, failOn: 'truncated', limitInputPixels: false };
const ZOOM = 100;
const END_OF_JPEG = Buffer.from([0xff, 0xd9]);

type Opened = Decoder & { hasProfile: boolean };

async function open(input: string | Uint8Array, options = OPTIONS): Promise<Opened> {
  const { autoOrient, hasProfile } = await sharp(input, options).metadata();
  return { ...autoOrient, hasProfile, decode: async () => sharp(input, options) };
}

/** Opens a format that sharp reads by itself. */
export async function openNative(source: Source): Promise<Opened> {
  // libvips would take a closing "[…]" for options.
  return open(source.path && !source.path.trimEnd().endsWith(']') ? source.path : await source.read());
}

export async function openAvif(source: Source, head: Buffer): Promise<Decoder> {
  const opened = await openNative(source);
  return opened.hasProfile ? opened : { ...opened, toSrgb: primariesToSrgb(head) };
}

export async function openJpeg(source: Source): Promise<Decoder> {
  // Some cameras leave out only the end marker. With one added, missing rows show as a warning.
  async function decodeMended(): Promise<Sharp> {
    return sharp(Buffer.concat([await source.read(), END_OF_JPEG]), { ...OPTIONS, failOn: 'warning' });
  }
  return { ...(await openNative(source)), decodeMended };
}

/** Opens an SVG from memory, where it cannot pull neighbouring files into the picture. */
export async function openSvg(source: Source): Promise<Decoder> {
  const bytes = await source.read();
  // An editor may have changed the encoding, or pushed the declaration off the first line.
  const retyped = (): Buffer => Buffer.from(decodeText(bytes).text.replace(/^\s*<\?xml.*?\?>/s, ''));
  return openDrawing(bytes).catch(() => openDrawing(retyped()));
}

/** Sizes are rounded to whole pixels, which would stretch a drawing of 2.4 by 1.4 units. */
async function openDrawing(svg: Uint8Array): Promise<Decoder> {
  const drawing = await open(svg);
  if (Math.max(drawing.width, drawing.height) >= ZOOM) return drawing;
  const { width, height, decode } = await open(svg, { ...OPTIONS, density: 72 * ZOOM });
  return { width: width / ZOOM, height: height / ZOOM, decode };
}
