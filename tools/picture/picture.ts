import { InputError } from '../../schema/errors.ts';
import type { Square } from '../../schema/generated/options.js';
import { identify } from '../../schema/images/identify.ts';
import { MAX_MEGAPIXELS } from '../../schema/images/inspect.ts';
import type { Pixels } from '../../schema/images/pixels.ts';
import type { ImageFormat } from '../../schema/images/sniff.ts';
import { renderCrop } from '../../schema/make/crop.ts';
import type { Picture, View } from '../../schema/make/pictures.ts';
import { type Coded, coded, inFile } from '../../schema/messages/coded.ts';
import type { Source } from '../../schema/source.ts';
import { type Decoder, openJpeg, openNative, openPng, Unsupported } from './native.ts';
import { type Rendered, renderView } from './pixels.ts';

const openHeif = async (source: Source): Promise<Decoder> => (await import('./heif.ts')).openHeif(source);

/** A format's own code is loaded when it is needed, so that a JPEG does not wait for it. */
const openers: Record<ImageFormat, (source: Source) => Promise<Decoder>> = {
  JPEG: openJpeg,
  PNG: openPng,
  GIF: openNative,
  WebP: openNative,
  AVIF: openHeif,
  HEIC: openHeif,
  TIFF: async (source) => (await import('./tiff.ts')).openTiff(source),
  SVG: async (source) => (await import('./svg.ts')).openSvg(source),
  BMP: async (source) => (await import('./bmp.ts')).openBmp(source),
};

/** How the decoders say that the fault is theirs and not the file's. */
const DECODER_LIMIT =
  /Unsupported (JPEG (data precision|process)|feature|codec)|arithmetic coding|omitted at compile|not (supported|implemented|configured)|(out of|insufficient) memory|limit exceeded/i;

export interface OpenedPicture extends Picture {
  /** `background` shows through a whole picture's transparent parts, in place of white. */
  render(view: View, background?: string): Promise<Pixels>;
}

/** Opens any picture without decoding it. This and `render` throw an InputError that names the source. */
export async function openPicture(source: Source): Promise<OpenedPicture> {
  const { label } = source;
  const identity = await identify(source.read);
  if ('refusal' in identity) throw new InputError(inFile(label, identity.refusal));
  const { format } = identity;

  function refuse(cause: unknown): never {
    throw cause instanceof InputError
      ? cause
      : new InputError(inFile(label, explain(cause, format)), { cause });
  }

  const {
    width,
    height,
    warnings = [],
    decode,
    decodeMended,
    toSrgb,
  } = await openers[format](source).catch(refuse);
  const isDrawing = format === 'SVG';
  if (!isDrawing && width * height > MAX_MEGAPIXELS * 1e6) {
    const megapixels = Math.ceil((width * height) / 1e6);
    throw new InputError(
      inFile(
        label,
        coded('tooManyPixels', { size: `${width}×${height}`, megapixels, limit: MAX_MEGAPIXELS }),
      ),
    );
  }

  // libvips may find another subject at another size, so its first answer stands.
  let subject: Square | undefined;
  async function render(view: View, background?: string): Promise<Pixels> {
    if (view.fit === 'attention' && subject) return renderCrop(picture, subject, view);
    const attempt = async (start: Decoder['decode']): Promise<Rendered> =>
      renderView(await start(), view, background);
    const { offset, ...pixels } = await attempt(decode)
      .catch((error: unknown) => (decodeMended ? attempt(decodeMended) : Promise.reject(error)))
      .catch(refuse);
    if (offset) {
      const side = Math.min(width, height);
      const place = (at: number, length: number): number =>
        Math.min((at * side) / view.width, Math.floor(length - side));
      subject = { left: place(offset.left, width), top: place(offset.top, height), side };
    }
    return toSrgb ? toSrgb(pixels) : pixels;
  }
  const picture: OpenedPicture = {
    label,
    width,
    height,
    isDrawing,
    warnings: warnings.map((warning) => inFile(label, warning)),
    render,
  };
  return picture;
}

function explain(failure: unknown, format: ImageFormat): Coded {
  if (failure instanceof Unsupported) return failure.reason;
  const limit = String(failure)
    .split('\n')
    .find((line) => DECODER_LIMIT.test(line));
  if (!limit) return coded('damagedPicture', { format });
  const detail = limit.replace(/^Error: (Input .*? header: )?(\w+: )?/, '').trim();
  const message = `this ${format} file is beyond what the decoder can read (${detail}). Export it as an ordinary JPEG or PNG.`;
  return { code: 'beyondDecoder', message };
}
