import { cardFor } from '../../../schema/api/card.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { MAX_FILES, MAX_PUZZLES } from '../../../schema/pack/limits.ts';
import { CLASSIC_KIND } from '../../../schema/puz/fields.ts';
import type { SoundPuzzle } from '../../../schema/puz/load-images.ts';
import { nameOf } from '../../../schema/puz/paths/file-tree.ts';
import { PlayerError, report } from '../../ui/errors.ts';
import { t } from '../../ui/language/messages.ts';
import type { PuzzleCard } from '../backend.ts';
import brokenUrl from './broken.svg?inline';
import { type Files, treePath } from './memory-tree.ts';
import { type PuzzleSource, pictureOf, readToStore, refusalOf, sourcesIn } from './sources.ts';
import { objectUrl, temporaryAddress } from './stored-puzzles.ts';

export interface DiskFile {
  /** With its folders, when it came in one. */
  path: string;
  file: File;
}

/**
 * A card for each puzzle in a chosen folder, a drop or zips. One with errors comes last and tells them when it
 * is chosen. Rejects with a PlayerError when nothing can be played.
 */
export async function openFiles(picked: readonly DiskFile[]): Promise<PuzzleCard[]> {
  const { sources, failures } = await findSources(picked);
  if (sources.length > MAX_PUZZLES)
    throw new PlayerError(coded('tooManyPuzzles', { limit: MAX_PUZZLES }), 'Load');
  const good: PuzzleCard[] = [];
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
): Promise<{ sources: PuzzleSource[]; failures: unknown[] }> {
  if (picked.length > MAX_FILES) throw new PlayerError(coded('tooManyFiles', { limit: MAX_FILES }), 'Load');
  const files: Files = new Map();
  for (const { path, file } of picked) {
    const place = treePath(path);
    if (place) files.set(place, { size: file.size, read: () => bytesOf(file) });
  }
  const sources = sourcesIn(files);
  const failures: unknown[] = [];
  // In a folder of puzzles, a zip is most likely their own backup.
  const hasOwnPuzzles = sources.length > 0;
  const zips = picked.filter(
    ({ path }) => /(^|\/)[^./][^/]*\.zip$/i.test(path) && !(hasOwnPuzzles && path.includes('/')),
  );
  for (const { path, file } of zips) {
    try {
      const { openZip } = await import('./zip.ts');
      sources.push(...sourcesIn(await openZip(file), path));
    } catch (error) {
      failures.push(error);
    }
  }
  return { sources, failures };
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
