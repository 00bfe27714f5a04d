import { cardFor } from '../../../schema/api/card.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { MAX_FILES, MAX_PUZZLES } from '../../../schema/pack/limits.ts';
import { CLASSIC_KIND } from '../../../schema/puz/fields.ts';
import type { SoundPuzzle } from '../../../schema/puz/load-images.ts';
import { nameOf } from '../../../schema/puz/paths/file-tree.ts';
import { PlayerError, report } from '../../errors.ts';
import { t } from '../../ui/language/messages.ts';
import type { PuzzleCard } from '../backend.ts';
import brokenUrl from './broken.svg?inline';
import { type Files, treePath } from './memory-tree.ts';
import { collectionIn, inOrderOf, readGift, readPack } from './read-gift.ts';
import { type Gift, keepGift } from './received.ts';
import { type PuzzleSource, pictureOf, readToStore, refusalOf, sourcesIn } from './sources.ts';
import { objectUrl, temporaryAddress } from './stored-puzzles.ts';

export interface DiskFile {
  /** With its folders, when it came in one. */
  path: string;
  file: File;
}

/**
 * A card for each puzzle in a chosen folder, a drop or zips. One with errors comes last and tells them when it
 * is chosen. A gift file, and a pack with days or turns to keep, get one card each. Rejects with a PlayerError when nothing can be played.
 */
export async function openFiles(picked: readonly DiskFile[]): Promise<PuzzleCard[]> {
  const { sources, gifts, failures } = await findSources(picked);
  if (sources.length > MAX_PUZZLES)
    throw new PlayerError(coded('tooManyPuzzles', { limit: MAX_PUZZLES }), 'Load');
  const good = await Promise.all(gifts.map(keepGift));
  const bad: PuzzleCard[] = [];
  let refusal: PlayerError | undefined;
  for (const source of sources) {
    const { sound, diagnostics } = await source.read();
    const address = temporaryAddress(() => readToStore(source));
    if (sound) good.push(cardOf(address, sound));
    else {
      refusal ??= refusalOf(source, diagnostics);
      bad.push({
        address,
        kind: CLASSIC_KIND,
        title: nameOf(source.label),
        shape: t.gallery.hasErrors,
        thumbnailUrl: brokenUrl,
      });
    }
  }
  const failure = good.length === 0 ? (refusal ?? failures.shift() ?? nothingFound()) : undefined;
  for (const other of failures) report(other);
  if (failure) throw failure;
  return [...good, ...bad];
}

async function findSources(
  picked: readonly DiskFile[],
): Promise<{ sources: PuzzleSource[]; gifts: Gift[]; failures: unknown[] }> {
  if (picked.length > MAX_FILES) throw new PlayerError(coded('tooManyFiles', { limit: MAX_FILES }), 'Load');
  const files: Files = new Map();
  for (const { path, file } of picked) {
    const place = treePath(path);
    if (place) files.set(place, { size: file.size, read: () => bytesOf(file) });
  }
  const sources: PuzzleSource[] = [];
  const gifts: Gift[] = [];
  const failures: unknown[] = [];
  async function add(tree: Files, origin?: string): Promise<void> {
    const found = sourcesIn(tree, origin);
    const collection = found.length > 0 ? await collectionIn(tree) : undefined;
    if (collection?.sequence || collection?.puzzles.some(({ opens }) => opens))
      gifts.push(await readPack(tree, found, collection));
    else sources.push(...inOrderOf(collection, found));
  }

  await add(files);
  // In a folder of puzzles, a zip is most likely their own backup.
  const hasOwnPuzzles = sources.length + gifts.length > 0;
  const zips = picked.filter(
    ({ path }) => /(^|\/)[^./][^/]*\.zip$/i.test(path) && !(hasOwnPuzzles && path.includes('/')),
  );
  for (const { path, file } of zips) {
    try {
      const { openZip } = await import('./zip.ts');
      await add(await openZip(file), path);
    } catch (error) {
      failures.push(error);
    }
  }
  for (const { file } of picked.filter(({ path }) => /^[^/]+\.html?$/i.test(path))) {
    await readGift(file).then(
      (gift) => gifts.push(gift),
      (error: unknown) => failures.push(error),
    );
  }
  return { sources, gifts, failures };
}

function nothingFound(): PlayerError {
  return new PlayerError(coded('noPuzFile'), 'Load');
}

function cardOf(address: string, { puzzle, images }: SoundPuzzle): PuzzleCard {
  return cardFor(address, puzzle, (path) => {
    const image = images.get(path);
    return image && objectUrl(pictureOf(image));
  });
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new Error('it was changed or moved after it was chosen');
  }
}
