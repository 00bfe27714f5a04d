import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withLibraryLock } from './lock.ts';
import { SWAP_FOLDER, undoUnfinishedSwap } from './swap.ts';

/** Waits for a swap in progress, or undoes one whose process was killed. Otherwise it writes nothing. */
export async function recoverLibrary(library: string): Promise<void> {
  if (existsSync(join(library, SWAP_FOLDER)))
    await withLibraryLock(library, () => undoUnfinishedSwap(library));
}
