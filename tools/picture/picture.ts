import { InputError } from '../../schema/errors.ts';
import { MAX_MEGAPIXELS } from '../../schema/images/inspect.ts';
import type { Pixels } from '../../schema/images/pixels.ts';
import type { ImageFormat } from '../../schema/images/sniff.ts';
import type { Picture, Source, View } from '../../schema/make/pictures.ts';
import type { Decoder } from './decoder.ts';
import { openAvif, openJpeg, openNative, openSvg } from './native.ts';
import { renderView } from './pixels.ts';
import { readHead, sniff } from './sniff.ts';

const openers: Record<ImageFormat, (source: Source, head: Buffer) => Promise<Decoder>> = {
  JPEG: openJpeg,
  PNG: openNative,
  GIF: openNative,
  WebP: openNative,
  TIFF: openNative,
  AVIF: openAvif,
  SVG: openSvg,
  HEIC: async (source, head) => (await import('./heic.ts')).openHeic(source, head),
  BMP: async (source, head) => (await import('./bmp.ts')).openBmp(source, head),
};

/** Opens any picture without decoding it. This and `render` throw an InputError that names the source. */
export async function openPicture(source: Source): Promise<Picture> {
  const { label } = source;
  const head = await readHead(source);
  const sniffed = sniff(head);
  if ('refusal' in sniffed) throw new InputError(`${label}: ${sniffed.refusal}`);
  const { format } = sniffed;

  function refuseDamaged(cause: unknown): never {
    const message = `${label}: this ${format} file is cut short or damaged. Copy, download or export it again.`;
    throw new InputError(message, { cause });
  }

  const { width, height, decode, decodeMended, toSrgb } = await openers[format](source, head).catch(
    refuseDamaged,
  );
  const isDrawing = format === 'SVG';
  if (!isDrawing && width * height > MAX_MEGAPIXELS * 1e6) {
    const megapixels = Math.ceil((width * height) / 1e6);
    throw new InputError(
      `${label}: ${width}×${height} is ${megapixels} megapixels, and the limit is ${MAX_MEGAPIXELS}. Save a smaller copy.`,
    );
  }

  async function render(view: View): Promise<Pixels> {
    const attempt = async (start: Decoder['decode']): Promise<Pixels> => renderView(await start(), view);
    const pixels = await attempt(decode)
      .catch((error: unknown) => (decodeMended ? attempt(decodeMended) : Promise.reject(error)))
      .catch(refuseDamaged);
    return toSrgb ? toSrgb(pixels) : pixels;
  }
  return { label, width, height, isDrawing, render };
}
