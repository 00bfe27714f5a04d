import type { ReadAsset } from '../../../schema/game/rules.ts';
import type { Pixels } from '../../../schema/images/pixels.ts';
import type { Platform } from '../../../schema/make/maker.ts';
import type { Pictures } from '../../../schema/make/pictures.ts';
import { sha256 } from '../sha256.ts';
import { release, scale, toCanvas, whole } from './canvas.ts';
import { openPicture } from './picture.ts';

const WEBP = { type: 'image/webp', quality: 0.82 };
const JPEG = { type: 'image/jpeg', quality: 0.85 };
/** A canvas has no setting for colour edges, and blurs them less the higher its quality. */
const FINE_JPEG = { ...JPEG, quality: 0.95 };

/** `Pictures` on a canvas, for a page or a worker. It opens JPEG, PNG, WebP, GIF, BMP and AVIF. */
export const pictures: Pictures = {
  open: (source) => openPicture(source),

  async resize(pixels, side): Promise<Pixels> {
    const longer = Math.max(pixels.width, pixels.height);
    const fitted = (length: number): number => Math.max(1, Math.round((length * side) / longer));
    const canvas = toCanvas(pixels);
    const resized = scale(canvas, whole(pixels), {
      width: fitted(pixels.width),
      height: fitted(pixels.height),
    });
    release(canvas);
    return resized;
  },

  async encode(pixels, encoding): Promise<Uint8Array> {
    const wanted = encoding.format === 'webp' ? WEBP : encoding.keepsColourEdges ? FINE_JPEG : JPEG;
    const canvas = toCanvas(pixels);
    const first = await canvas.convertToBlob(wanted);
    // Safari has no WebP encoder, and gives a PNG several times the size.
    const blob = first.type === wanted.type ? first : await canvas.convertToBlob(JPEG);
    release(canvas);
    return new Uint8Array(await blob.arrayBuffer());
  },
};

/** What the browser brings to a maker, in a page or a worker. */
export function browserPlatform(readAsset: ReadAsset): Platform {
  return { pictures, readAsset, sha256 };
}
