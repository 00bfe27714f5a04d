import sharp, { type Sharp, type SharpOptions } from 'sharp';
import { MAX_MEGAPIXELS } from '../../schema/images/inspect.ts';
import { cutOut, type Pixels } from '../../schema/images/pixels.ts';
import type { View } from '../../schema/make/pictures.ts';
import { collectGarbage } from '../system/collect-garbage.ts';

const WHITE = '#ffffff';
/** How many times the height of a wanted region may be decoded. */
const MAX_COLUMN_HEIGHTS = 4;

/** V8 does not count pixels, which lie outside its heap, and would let those of a whole batch pile up. */
const BYTES_A_COLLECTION = 8e6;
let uncollectedBytes = 0;

// Each picture is read once, so a cache would only hold memory and keep files open.
sharp.cache(false);

/** `offset` is where a crop around the subject begins in the scaled picture. */
export type Rendered = Pixels & { offset?: { left: number; top: number } };

export async function toPixels(image: Sharp, background = WHITE): Promise<Rendered> {
  if (uncollectedBytes > BYTES_A_COLLECTION) {
    uncollectedBytes = 0;
    collectGarbage();
  }
  const { data, info } = await image
    .flatten({ background })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  uncollectedBytes += data.length;
  // A Buffer differs from a plain array inside V8, which would compile the GIF encoder's loops again for it.
  return {
    data: new Uint8Array(data.buffer, data.byteOffset, data.length),
    width: info.width,
    height: info.height,
    ...(info.cropOffsetLeft !== undefined && {
      offset: { left: Math.abs(info.cropOffsetLeft), top: Math.abs(info.cropOffsetTop ?? 0) },
    }),
  };
}

/** A sharp pipeline that starts from these pixels, for resizing or encoding them. */
export function fromPixels({ data, width, height }: Pixels): Sharp {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

export async function renderView(
  image: Sharp,
  { width, height, fit, region }: View,
  background?: string,
): Promise<Rendered> {
  image.resize(width, height, fit === 'attention' ? { position: fit } : { fit, background: WHITE });
  if (!region) return toPixels(image, background);
  if (height > region.height * MAX_COLUMN_HEIGHTS) return toPixels(image.extract(region));
  // Decoding down to the last row is what finds a file that is cut short below the region.
  return cutOut(await toPixels(image.extract({ ...region, top: 0, height })), { ...region, left: 0 });
}

/** libjpeg only warns of lost pixels, as it does of the stray bytes that sound files have. */
const LOST_PIXELS = /Corrupt JPEG data: (bad|premature|found marker)/;

/** Whether an image decodes to its end. Await each call: libvips keeps one error message for all its threads. */
export async function decodes(bytes: Uint8Array): Promise<boolean> {
  const warning = await complaintAbout(bytes, 'warning');
  if (warning === undefined) return true;
  return !LOST_PIXELS.test(warning) && (await complaintAbout(bytes, 'truncated')) === undefined;
}

/** Shrinking on the way keeps a large picture out of memory. */
function complaintAbout(bytes: Uint8Array, failOn: SharpOptions['failOn']): Promise<string | undefined> {
  const image = sharp(bytes, { failOn }).resize(32, 32, { fit: 'fill' });
  return toPixels(image).then(() => undefined, String);
}

/** A gallery's card is about 200 pixels wide. */
const CARD_SIDE = 320;
/** Shrinking would save little of a file this small. */
const SMALL_BYTES = 12_000;

/** The middle square of an image, as a small WebP. Undefined where the image will do as it is. */
export async function shrinkForCard(image: Uint8Array): Promise<Uint8Array | undefined> {
  if (image.length <= SMALL_BYTES) return undefined;
  try {
    const { default: sharp } = await import('sharp');
    const small = await sharp(image, { autoOrient: true, limitInputPixels: MAX_MEGAPIXELS * 1e6 })
      .resize(CARD_SIDE, CARD_SIDE, { withoutEnlargement: true })
      .webp({ quality: 65, effort: 3 })
      .toBuffer();
    return small.length < image.length ? small : undefined;
  } catch {
    // A browser shows some files that sharp cannot read, and a server runs without sharp.
    return undefined;
  }
}
