import { type Finding, finding } from '../diagnostic.ts';
import { listOf } from '../messages/wording.ts';
import { walkAvif, walkBmp, walkWebp } from './containers.ts';
import { Cursor, expectSound, FileDamage } from './cursor.ts';
import { walkGif } from './gif.ts';
import { walkJpeg } from './jpeg.ts';
import { walkPng } from './png.ts';
import type { Size } from './sniff.ts';
import { type ImageFormat, sniffDocument, sniffImage } from './sniff.ts';

export const MAX_IMAGE_BYTES = 64 * 2 ** 20;
export const MAX_MEGAPIXELS = 250;

export interface ImageFacts extends Size {
  format: ImageFormat;
}

/** The formats that every browser shows. SVG is left out because it can carry scripts. */
const walkers: Partial<Record<ImageFormat, (cursor: Cursor) => Size>> = {
  GIF: walkGif,
  PNG: walkPng,
  JPEG: walkJpeg,
  WebP: walkWebp,
  AVIF: walkAvif,
  BMP: walkBmp,
};

export const RESTORE = 'Copy it again, or make the puzzle anew.';

/**
 * Checks an image's structure from end to end without decoding it, so that the CLI and the player agree.
 * A finding's message lacks its subject: "is cut short. …".
 */
export function inspectImage(bytes: Uint8Array): ImageFacts | Finding {
  const format = sniffImage(bytes);
  if (!format) return describeUnknown(bytes);
  const walk = walkers[format];
  if (!walk)
    return finding('image-format', `is ${format}. Convert it to ${listOf(Object.keys(walkers), 'or')}.`);
  try {
    const { width, height } = walk(new Cursor(bytes));
    expectSound(width > 0 && height > 0);
    if (width * height <= MAX_MEGAPIXELS * 1e6) return { format, width, height };
    return finding('image-too-large', `is over ${MAX_MEGAPIXELS} megapixels. Use a smaller picture.`);
  } catch (error) {
    if (error instanceof FileDamage) return finding('image-broken', `is ${error.message}. ${RESTORE}`);
    throw error;
  }
}

function describeUnknown(bytes: Uint8Array): Finding {
  if (bytes.length === 0) return finding('image-broken', `is empty. ${RESTORE}`);
  if (sniffDocument(bytes) === 'Git LFS pointer') {
    return finding('image-format', 'is a Git LFS pointer, not the image. Run "git lfs pull".');
  }
  return finding('image-format', `is not an image. ${RESTORE}`);
}
