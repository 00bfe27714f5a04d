import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { withLibraryLock } from './lock.ts';
import { SWAP_FOLDER, undoUnfinishedSwap } from './swap.ts';

/** Waits for a swap in progress, or undoes one whose process was killed. Otherwise it writes nothing. */
export async function recoverLibrary(library: string): Promise<void> {
  if (existsSync(join(library, SWAP_FOLDER)))
    await withLibraryLock(library, () => undoUnfinishedSwap(library));
}

/** Recovers each library that `path` could belong to. A swap that was cut short may have moved that very file aside. */
export async function recoverAround(path: string): Promise<void> {
  for (const up of ['.', '..', '../..']) await recoverLibrary(resolve(path, up));
}
