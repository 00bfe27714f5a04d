// Reads puzzles and the built player from the disk, and hands them to schema/pack.
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import sharp from 'sharp';
import { stemOf } from '../../../schema/api/matching.ts';
import type { Content, PuzzleToPack } from '../../../schema/pack/contents.ts';
import { packGift } from '../../../schema/pack/gift.ts';
import { packStaticSite, type SiteOptions, type StaticSite } from '../../../schema/pack/static-site.ts';
import { packZip } from '../../../schema/pack/zip.ts';
import { packagePath } from '../../package-path.ts';
import { sha256 } from '../../system/sha256.ts';
import type { ChosenPuzzle } from './choose.ts';

export async function exportGift(puzzles: ChosenPuzzle[]): Promise<Uint8Array> {
  return packGift(await readImages(puzzles), {
    readBuilt,
    gzip: (text) => promisify(gzip)(text, { level: 9 }),
    base64: (bytes) => Buffer.from(bytes).toString('base64'),
    shrink,
  });
}

export async function exportZip(puzzles: ChosenPuzzle[]): Promise<Uint8Array> {
  return packZip(await readImages(puzzles));
}

export async function exportStaticSite(puzzles: ChosenPuzzle[], options?: SiteOptions): Promise<StaticSite> {
  return packStaticSite(await readImages(puzzles), readBuilt, sha256, options);
}

async function readImages(puzzles: ChosenPuzzle[]): Promise<PuzzleToPack[]> {
  const read: PuzzleToPack[] = [];
  for (const { file, id, puzzle, modified, library, place, images: mediaTypes } of puzzles) {
    const images = new Map<string, Content>();
    for (const [path, mediaType] of mediaTypes) {
      images.set(path, { bytes: await readFile(join(library, path)), mediaType });
    }
    read.push({ name: stemOf(basename(file)), id, puzzle, modified, images, place });
  }
  return read;
}

function readBuilt(path: string): Promise<Uint8Array> {
  return readFile(packagePath(`dist/${path}`));
}

/** Swaps a GIF for a lossless WebP where that is smaller, as it is for a classic tile. */
async function shrink(image: Content): Promise<Content> {
  if (image.mediaType !== 'image/gif') return image;
  // Browsers show some GIFs that sharp refuses; those stay as they are.
  const bytes = await sharp(image.bytes, { animated: true })
    .webp({ lossless: true })
    .toBuffer()
    .catch(() => image.bytes);
  return bytes.length < image.bytes.length ? { bytes, mediaType: 'image/webp' } : image;
}
