import { MAX_MEGAPIXELS } from '../../schema/images/inspect.ts';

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
