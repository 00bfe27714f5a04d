import type { Sharp } from 'sharp';
import { InputError } from '../../schema/errors.ts';
import { MAX_MEGAPIXELS } from '../../schema/images/inspect.ts';
import type { ImageFormat, Size } from '../../schema/images/sniff.ts';
import type { Source } from '../makers/maker.ts';
import { explainSystemError } from '../system/system-error.ts';
import type { Decoder } from './decoder.ts';
import { openAvif, openJpeg, openNative, openSvg } from './native.ts';
import { type Pixels, toPixels } from './pixels.ts';
import { readHead, sniff } from './sniff.ts';

/** An upright picture whose header has been read. */
export interface Picture extends Size {
  label: string;
  /** A drawing is sharp at any size, and its width and height may be fractions. */
  isDrawing: boolean;
  /** Decodes the picture through `shape`, which resizes or crops it, to sRGB on white. */
  render(shape: (image: Sharp) => Sharp): Promise<Pixels>;
}

const openers: Record<ImageFormat, (path: string, head: Buffer) => Promise<Decoder>> = {
  JPEG: openJpeg,
  PNG: openNative,
  GIF: openNative,
  WebP: openNative,
  TIFF: openNative,
  AVIF: openAvif,
  SVG: openSvg,
  HEIC: async (path, head) => (await import('./heic.ts')).openHeic(path, head),
  BMP: async (path, head) => (await import('./bmp.ts')).openBmp(path, head),
};

/** Opens any picture without decoding it. This and `render` throw an InputError that names the source. */
export async function openPicture({ path, label }: Source): Promise<Picture> {
  const head = await readHead(path).catch((cause: unknown) => {
    // Node turns a name's undecodable bytes into U+FFFD, and then cannot find the file.
    const reason = path.includes('\ufffd')
      ? 'its name is not valid Unicode. Rename it.'
      : explainSystemError(cause);
    throw new InputError(`${label}: ${reason ?? 'it cannot be read.'}`, { cause });
  });
  if (!head) throw new InputError(`${label}: it is not a file. Give a picture file.`);
  const sniffed = sniff(head);
  if ('refusal' in sniffed) throw new InputError(`${label}: ${sniffed.refusal}`);
  const { format } = sniffed;

  function refuseDamaged(cause: unknown): never {
    const message = `${label}: this ${format} file is cut short or damaged. Copy, download or export it again.`;
    throw new InputError(message, { cause });
  }

  const { width, height, decode, decodeMended, toSrgb } = await openers[format](path, head).catch(
    refuseDamaged,
  );
  const isDrawing = format === 'SVG';
  if (!isDrawing && width * height > MAX_MEGAPIXELS * 1e6) {
    const megapixels = Math.ceil((width * height) / 1e6);
    throw new InputError(
      `${label}: ${width}×${height} is ${megapixels} megapixels, and the limit is ${MAX_MEGAPIXELS}. Save a smaller copy.`,
    );
  }

  async function render(shape: (image: Sharp) => Sharp): Promise<Pixels> {
    const attempt = async (start: Decoder['decode']): Promise<Pixels> => toPixels(shape(await start()));
    const pixels = await attempt(decode)
      .catch((error: unknown) => (decodeMended ? attempt(decodeMended) : Promise.reject(error)))
      .catch(refuseDamaged);
    return toSrgb ? toSrgb(pixels) : pixels;
  }
  return { label, width, height, isDrawing, render };
}
