import { join } from 'node:path';
import sharp from 'sharp';
import { glob } from 'tinyglobby';

const [WIDTH, HEIGHT] = [4000, 3000];

/**
 * Writes 12-megapixel JPEGs into `folder` and returns their paths: the photographs in `photos` brought to
 * that size, or without any a made-up one of soft colours under grain.
 */
export async function twelveMegapixelJpegs(folder: string, photos?: string): Promise<string[]> {
  const originals = photos ? await findPhotos(photos) : [await madeUpPhoto()];
  const paths = originals.map((_, index) => join(folder, `photo-${index}.jpg`));
  for (const [index, path] of paths.entries()) {
    await sharp(originals[index]).resize(WIDTH, HEIGHT).jpeg({ quality: 92 }).toFile(path);
  }
  return paths;
}

export async function findPhotos(folder: string): Promise<string[]> {
  const found = await glob('*.{jpg,jpeg}', { cwd: folder, absolute: true, caseSensitiveMatch: false });
  if (found.length === 0) throw new Error(`There is no JPEG in ${folder}.`);
  return found.sort();
}

/** Noise at three scales: patches of colour, texture, and a sensor's grain. */
async function madeUpPhoto(): Promise<Buffer> {
  let state = 1;
  const noise = (width: number, channels: 1 | 3, spread: number): Promise<Buffer> => {
    const height = (width * HEIGHT) / WIDTH;
    const data = Buffer.alloc(width * height * channels).map(() => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return 128 + (state / 2 ** 32 - 0.5) * spread;
    });
    return sharp(data, { raw: { width, height, channels } })
      .resize(WIDTH, HEIGHT)
      .tiff({ compression: 'none' })
      .toBuffer();
  };
  const layers = [await noise(200, 1, 70), await noise(2000, 1, 24)];
  return sharp(await noise(8, 3, 110))
    .composite(layers.map((input) => ({ input, blend: 'overlay' })))
    .tiff({ compression: 'none' })
    .toBuffer();
}
