import { conversionFor, isHdr } from '../../../schema/images/colour-codes.ts';
import { walkAvif } from '../../../schema/images/containers.ts';
import { Cursor } from '../../../schema/images/cursor.ts';
import { readPrimaryPicture } from '../../../schema/images/heif.ts';
import type { Pixels } from '../../../schema/images/pixels.ts';
import { taggedPng } from '../../../schema/images/tagged-png.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { release, scale, whole } from './canvas.ts';
import { checkSize, type Decoded, toBitmap, Unsupported } from './picture.ts';

/** The part of libheif-js that is used here. */
export interface Libheif {
  HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] };
}

interface HeifImage {
  is_primary(): boolean;
  get_width(): number;
  get_height(): number;
  display(target: ImageData, done: (filled: ImageData | null) => void): void;
}

/** Decodes the primary picture of a HEIC. `loadLibheif` is called only if the browser cannot. */
export async function decodeHeic(bytes: Uint8Array, loadLibheif: () => Promise<Libheif>): Promise<Decoded> {
  const primary = readPrimaryPicture(bytes);
  if (primary?.codec !== 'hvc1') {
    throw new Unsupported(coded('otherHeif'));
  }
  // A HEIC states its size as an AVIF does.
  checkSize(walkAvif(new Cursor(bytes)));
  const native = await toBitmap(bytes, 'HEIC').catch(() => undefined);
  if (native) return { bitmap: native };

  const bitmap = await createImageBitmap(await decodePrimary(bytes, await loadLibheif()));
  const { colours, profile } = primary;
  // An ICC profile cannot describe light that is brighter than white.
  if (!profile || isHdr(colours)) return { bitmap, ...conversionFor(colours) };
  return { bitmap, toSrgb: (pixels) => convertToSrgb(pixels, profile) };
}

function decodePrimary(bytes: Uint8Array, { HeifDecoder }: Libheif): Promise<ImageData> {
  // The decoder turns down the brands of animations and bursts, though these hold a still picture too.
  const still = bytes.slice();
  const brandsEnd = new Cursor(still).bigEndian(4);
  for (let at = 8; at < brandsEnd; at += 4) still.set(new TextEncoder().encode('heic'), at);

  const image = new HeifDecoder().decode(still).find((candidate) => candidate.is_primary());
  if (!image) throw new Error('The primary picture is missing.');
  return new Promise((resolve, reject) => {
    image.display(new ImageData(image.get_width(), image.get_height()), (filled) =>
      filled ? resolve(filled) : reject(new Error('The primary picture cannot be decoded.')),
    );
  });
}

async function convertToSrgb(pixels: Pixels, profile: Uint8Array): Promise<Pixels> {
  const bitmap = await toBitmap(taggedPng(pixels, profile), 'PNG');
  const converted = scale(bitmap, whole(pixels), pixels);
  release(bitmap);
  return converted;
}
