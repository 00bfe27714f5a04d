import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { withLibraryLock } from './lock.ts';
import { ignoreStateFolder } from './state.ts';
import { SWAP_FOLDER, undoUnfinishedSwap } from './swap.ts';

/**
 * Waits for a swap in progress, or undoes one whose process was killed. Every command starts here, so this is also
 * where an older state folder gets its .gitignore. Otherwise it writes nothing.
 */
export async function recoverLibrary(library: string): Promise<void> {
  ignoreStateFolder(library);
  if (existsSync(join(library, SWAP_FOLDER)))
    await withLibraryLock(library, () => undoUnfinishedSwap(library));
}

/** Recovers each library that `path` could belong to. A swap that was cut short may have moved that very file aside. */
export async function recoverAround(path: string): Promise<void> {
  for (const up of ['.', '..', '../..']) await recoverLibrary(resolve(path, up));
}
