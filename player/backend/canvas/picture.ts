import { CodedError, InputError } from '../../../schema/errors.ts';
import { identify } from '../../../schema/images/identify.ts';
import { inspectImage } from '../../../schema/images/inspect.ts';
import type { Pixels } from '../../../schema/images/pixels.ts';
import { type ImageFormat, mediaTypeOf, type Size } from '../../../schema/images/sniff.ts';
import { findCrop } from '../../../schema/make/auto-crop.ts';
import { renderCrop } from '../../../schema/make/crop.ts';
import type { Picture, View } from '../../../schema/make/pictures.ts';
import { type Coded, coded, inFile } from '../../../schema/messages/coded.ts';
import type { Source } from '../../../schema/source.ts';
import { checkCanvas, scale, whole } from './canvas.ts';

/** A browser decodes the whole picture at four bytes a pixel, and a phone closes a tab that takes much more. */
const MAX_MEGAPIXELS = 65;

/** An upright picture in memory. */
export interface Decoded {
  bitmap: ImageBitmap;
  /** Each follows the file's name and a colon. */
  warnings?: Coded[];
  /** For a decoder that leaves its pixels in the file's own colours. */
  toSrgb?(pixels: Pixels): Pixels | Promise<Pixels>;
}

export type Decode = (bytes: Uint8Array, format: ImageFormat) => Promise<Decoded>;

/** A sound file that cannot be read. The message gives the cause and the fix, and follows the file's name and a colon. */
export class Unsupported extends CodedError {}

/** Decodes a picture, or throws an InputError that names the source. */
export async function openPicture(source: Source, decode: Decode = decodeInBrowser): Promise<Picture> {
  const { label } = source;
  checkCanvas();
  const identity = await identify(source.read);
  if ('refusal' in identity) throw new InputError(inFile(label, identity.refusal));
  const { format } = identity;
  const {
    bitmap,
    warnings = [],
    toSrgb = (pixels: Pixels): Pixels => pixels,
  } = await decode(await source.read(), format).catch((cause: unknown) => {
    if (cause instanceof InputError) throw cause;
    const reason = cause instanceof Unsupported ? cause.reason : coded('damagedPicture', { format });
    throw new InputError(inFile(label, reason), { cause });
  });
  const picture: Picture = {
    label,
    width: bitmap.width,
    height: bitmap.height,
    isDrawing: false,
    warnings: warnings.map((warning) => inFile(label, warning)),
    render: async (view) =>
      view.fit === 'attention' ? renderSubject(picture, view) : toSrgb(renderView(bitmap, view)),
  };
  return picture;
}

export async function decodeInBrowser(bytes: Uint8Array, format: ImageFormat): Promise<Decoded> {
  if (format === 'SVG' || format === 'TIFF' || format === 'HEIC') throw onlyOnCommandLine(format);
  // Some browsers show what there is of a file that was cut short, and say nothing.
  const facts = inspectImage(bytes);
  if ('code' in facts) throw facts.code === 'image-too-large' ? tooLarge() : new Error(facts.message);
  checkSize(facts);
  const bitmap = await toBitmap(bytes, format).catch((error: unknown) => {
    throw format === 'AVIF' ? onlyOnCommandLine(format) : error;
  });
  return { bitmap };
}

/** The browser turns it upright and converts its colours. */
export function toBitmap(bytes: Uint8Array, format: ImageFormat): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([bytes as BufferSource], { type: mediaTypeOf(format) }));
}

export function checkSize({ width, height }: Size): void {
  if (width * height > MAX_MEGAPIXELS * 1e6) throw tooLarge();
}

function tooLarge(): Unsupported {
  return new Unsupported(coded('tooLargeForBrowser', { limit: MAX_MEGAPIXELS }));
}

function onlyOnCommandLine(format: ImageFormat): Unsupported {
  return new Unsupported(coded('onlyCommandLine', { format }));
}

function renderView(bitmap: ImageBitmap, view: View): Pixels {
  const { region = whole(view) } = view;
  const [across, down] = [bitmap.width / view.width, bitmap.height / view.height];
  if (view.fit === 'contain') {
    const fitted = (length: number): number => Math.max(1, Math.round(length / Math.max(across, down)));
    const [width, height] = [fitted(bitmap.width), fitted(bitmap.height)];
    const left = ((view.width - width) >> 1) - region.left;
    const top = ((view.height - height) >> 1) - region.top;
    return scale(bitmap, whole(bitmap), region, { left, top, width, height });
  }
  const { left, top, width, height } = region;
  const part = { left: left * across, top: top * down, width: width * across, height: height * down };
  return scale(bitmap, part, region);
}

/** A canvas cannot find a subject, so the largest square is placed as `--crop auto` would place it. */
async function renderSubject(picture: Picture, size: Size): Promise<Pixels> {
  const sharpSide = Math.min(picture.width, picture.height);
  const crop = await findCrop(picture, { isSquare: true, tiles: 3, hasBlank: false, sharpSide });
  return renderCrop(picture, crop, size);
}
