import { statSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { mediaTypeOf, sniffImage } from '../../../schema/images/sniff.ts';

const MEMORY_BYTES = 64_000_000;
/** A gallery's card is about 200 pixels wide. */
const CARD_SIDE = 320;
/** Shrinking would save little of a file this small. */
const SMALL_BYTES = 12_000;

export type ImageSize = 'whole' | 'card';

export interface ImageFile {
  library: string;
  path: string;
  /** Differs once the file has changed, or its path leads to another. */
  stamp: string;
}

export interface Image {
  bytes: Buffer;
  mediaType: string;
}

export function findImageFile(library: string, inLibrary: string): ImageFile | undefined {
  try {
    const path = join(library, inLibrary);
    const stats = statSync(path);
    return stats.isFile()
      ? { library, path, stamp: `${stats.size}-${stats.ctimeMs}-${stats.ino}` }
      : undefined;
  } catch {
    return undefined;
  }
}

/** The images that were asked for lately. A crowd that asks for one at once waits for a single reading. */
export class ImageCache {
  /** One at a time, so that a new gallery leaves threads free for other files. */
  private readonly inTurn = pLimit(1);
  private readonly images = new LRUCache<string, Image, { file: ImageFile; size: ImageSize }>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length,
    // Whoever is waiting gets the image, even if there is no room to keep it.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: { file, size } }) =>
      size === 'whole' ? readImage(file) : this.inTurn(() => readForCard(file)),
  });

  /** Undefined if the file has gone, lies outside its library or is no image. */
  read(file: ImageFile, size: ImageSize): Promise<Image | undefined> {
    return this.images.fetch(`${size} ${file.stamp} ${file.path}`, { context: { file, size } });
  }
}

/** Looks again at where the path leads, because that may have changed since the puzzle was read. */
async function readInside({ library, path }: ImageFile): Promise<Buffer | undefined> {
  const [root, real] = await Promise.all([realpath(library), realpath(path)]);
  return real.startsWith(join(root, sep)) ? readFile(real) : undefined;
}

async function readImage(file: ImageFile): Promise<Image | undefined> {
  const bytes = await readInside(file).catch(() => undefined);
  const format = bytes && sniffImage(bytes);
  return format && { bytes, mediaType: mediaTypeOf(format) };
}

async function readForCard(file: ImageFile): Promise<Image | undefined> {
  const whole = await readImage(file);
  if (!whole || whole.bytes.length <= SMALL_BYTES || whole.mediaType === mediaTypeOf('SVG')) return whole;
  try {
    const bytes = await (await import('../../picture/shrink.ts')).shrinkToSquare(whole.bytes, CARD_SIDE);
    return bytes.length < whole.bytes.length ? { bytes, mediaType: mediaTypeOf('WebP') } : whole;
  } catch {
    // A browser shows some files that sharp cannot read, and a site runs without sharp.
    return whole;
  }
}
