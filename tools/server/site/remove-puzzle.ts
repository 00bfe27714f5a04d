import { join } from 'node:path';
import { removePuzzle } from '../../library/install.ts';
import { withLibraryLock } from '../../library/lock.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import { swap, undoUnfinishedSwap } from '../../library/swap.ts';
import { isPresent } from '../../system/files.ts';
import type { PuzzleRow } from '../catalogue/site-catalogue.ts';
import type { SiteContext } from './site.ts';

/** The files go first: a row without its file shows nowhere, but a file without its row would come back. */
export async function removeFromSite(
  { library, store, rooms }: SiteContext,
  { file, link }: PuzzleRow,
): Promise<void> {
  const name = file.match(/^puzzles\/([^/]+)\.puz$/)?.[1];
  await (name ? removePuzzle(library, name) : setAside(library, file));
  await store.write(async (db) => {
    for (const table of ['comments', 'scores', 'rooms', 'puzzles'] as const)
      await db.deleteFrom(table).where('link', '=', link).execute();
  });
  rooms.endAll(link);
}

/** A .puz file that `make` did not write may be someone's only copy, and its images may be shared. */
function setAside(library: string, path: string): Promise<void> {
  const keepAt = `${STATE_FOLDER}/replaced/deleted-${Date.now()}/${path}`;
  return withLibraryLock(library, () => {
    undoUnfinishedSwap(library);
    if (isPresent(join(library, path))) swap(library, { remove: [{ path, keepAt }], add: new Map() });
  });
}
