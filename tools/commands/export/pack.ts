// Reads puzzles and the built player from the disk, and hands them to schema/pack.

import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import sharp from 'sharp';
import { stemOf } from '../../../schema/api/matching.ts';
import { InputError } from '../../../schema/errors.ts';
import { FileDamage } from '../../../schema/images/cursor.ts';
import { RESTORE } from '../../../schema/images/inspect.ts';
import { withoutMetadata } from '../../../schema/images/metadata.ts';
import { type Content, disguised, type PuzzleToPack } from '../../../schema/pack/contents.ts';
import { checkGiftSize, type GiftPlatform, type Home, packGift } from '../../../schema/pack/gift.ts';
import { checkLessonSize, packScorm } from '../../../schema/pack/scorm.ts';
import { packStaticSite, type SiteOptions, type StaticSite } from '../../../schema/pack/static-site.ts';
import { checkZipSize, packZip } from '../../../schema/pack/zip.ts';
import { standingFor } from '../../../schema/puz/identity.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { imagesOf } from '../../library/survey.ts';
import { packagePath } from '../../package-path.ts';
import { paintPreview, readLogo } from '../../picture/branding.ts';
import { shrinkForCard } from '../../picture/pixels.ts';
import { forEachWithProgress } from '../../system/calls.ts';
import { typedPath } from '../../system/command-line.ts';
import { sha256 } from '../../system/sha256.ts';
import type { ChosenPuzzle } from './choose.ts';

const GIFT_PLATFORM: GiftPlatform = {
  readBuilt,
  gzip: (text) => promisify(gzip)(text, { level: 9 }),
  base64: (bytes) => Buffer.from(bytes).toString('base64'),
  shrink,
};

export async function exportGift(puzzles: ChosenPuzzle[], home?: Home): Promise<Uint8Array> {
  return packGift(await readImages(puzzles), GIFT_PLATFORM, { home });
}

export async function exportScorm(puzzles: ChosenPuzzle[]): Promise<Uint8Array> {
  return packScorm(await readImages(puzzles), GIFT_PLATFORM);
}

export async function exportZip(puzzles: ChosenPuzzle[]): Promise<Uint8Array> {
  return packZip(await readImages(puzzles, { areIdentified: true }));
}

export async function exportStaticSite(puzzles: ChosenPuzzle[], options?: SiteOptions): Promise<StaticSite> {
  const platform = { readBuilt, sha256, now: Date.now(), shrinkForCard, paintPreview };
  return packStaticSite(await readImages(puzzles), platform, options);
}

/** Without their metadata. A gift or a site states each identity, but a zip's reader works it out from the images. */
async function readImages(puzzles: ChosenPuzzle[], { areIdentified = false } = {}): Promise<PuzzleToPack[]> {
  const read: PuzzleToPack[] = [];
  const first = puzzles.find(({ place }) => place);
  const logo = first && (await readLogo(first.library, first.place?.about.theme));
  for (const { file, id, puzzle, modified, library, place, images: mediaTypes } of puzzles) {
    const images = new Map<string, Content>();
    for (const [path, mediaType] of mediaTypes) {
      const stored = await readFile(join(library, path));
      const bare = stripped(stored, join(library, path));
      const bytes = areIdentified && bare !== stored ? standingFor(stored, bare, sha256) : bare;
      images.set(path, { bytes, mediaType });
    }
    read.push({ name: stemOf(basename(file)), id, puzzle, modified, images, place, logo });
  }
  return read.map((puzzle) => disguised(puzzle, sha256));
}

function stripped(image: Uint8Array, file: string): Uint8Array {
  try {
    return withoutMetadata(image);
  } catch (error) {
    if (!(error instanceof FileDamage)) throw error;
    throw new InputError('invalidPuzzle', `${typedPath(file)} is ${error.message}. ${RESTORE}`);
  }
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

/** Refuses too large a gift or zip by the sizes of its files, before any image is read. */
export async function checkLimits(
  files: readonly string[],
  format: 'gift' | 'zip' | 'scorm',
  signal?: AbortSignal,
): Promise<void> {
  if (format === 'scorm') checkLessonSize(files.length);
  const tree = diskTree();
  let bytes = 0;
  await forEachWithProgress(files, { signal }, async (file) => {
    for (const image of new Set(await imagesOf(file, tree)))
      bytes += statSync(image, { throwIfNoEntry: false })?.size ?? 0;
    if (format === 'zip') checkZipSize(files.length, bytes);
    else checkGiftSize(bytes);
  });
}
