import type { Pixels } from '../../schema/images/pixels.ts';
import type { Pictures } from '../../schema/make/pictures.ts';

/** sharp takes a while to load, and a word list has no need of it. */
export const pictures: Pictures = {
  open: async (source) => (await import('./picture.ts')).openPicture(source),

  async resize(pixels, side): Promise<Pixels> {
    const { fromPixels, toPixels } = await import('./pixels.ts');
    return toPixels(fromPixels(pixels).resize(side, side, { fit: 'inside' }));
  },

  async encode(pixels, encoding): Promise<Uint8Array> {
    const image = (await import('./pixels.ts')).fromPixels(pixels);
    if (encoding.format === 'webp') return image.webp({ quality: 82, effort: 2 }).toBuffer();
    const chromaSubsampling = encoding.keepsColourEdges ? '4:4:4' : '4:2:0';
    return image.jpeg({ quality: 85, chromaSubsampling, optimiseCoding: !encoding.quickly }).toBuffer();
  },
};
