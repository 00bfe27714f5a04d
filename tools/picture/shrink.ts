import sharp from 'sharp';
import { MAX_MEGAPIXELS } from '../../schema/images/inspect.ts';

/** The middle square of an image, as a WebP of at most `side` pixels. Rejects if it cannot be decoded. */
export function shrinkToSquare(image: Uint8Array, side: number): Promise<Buffer> {
  return sharp(image, { autoOrient: true, limitInputPixels: MAX_MEGAPIXELS * 1e6 })
    .resize(side, side, { withoutEnlargement: true })
    .webp({ quality: 65, effort: 3 })
    .toBuffer();
}
