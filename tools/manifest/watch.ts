import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { diskTree } from '../library/disk-tree.ts';
import { stampOf } from '../system/files.ts';
import { AbsentSources } from './originals.ts';
import { type Manifest, readManifest } from './read.ts';
import { findSourceFiles } from './sources.ts';

const POLL_MS = 250;

/**
 * Calls `onChange` now, and again whenever the manifest or its sources have changed, until `signal` is aborted.
 * It polls, which also works on shared drives and for a folder that does not exist yet.
 */
export async function watchManifest(
  path: string,
  onChange: () => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const library = dirname(resolve(path));
  let read: { stamp: string | undefined; sources: Manifest['sources'] } | undefined;

  async function survey(): Promise<string> {
    const stamp = stampOf(path);
    if (!read || read.stamp !== stamp) read = { stamp, sources: (await readManifest(path)).sources };
    const disk = { library, tree: diskTree(), absent: new AbsentSources(library, []) };
    const stamps = [stamp];
    for (const { source = '', kind } of read.sources) {
      const { paths } = await findSourceFiles(disk, source, kind);
      for (const file of paths) stamps.push(file, stampOf(resolve(library, file)));
    }
    return stamps.join('\n');
  }

  let handled: string | undefined;
  let previous = await survey();
  while (!signal.aborted) {
    const current = await survey();
    // A file that is still being copied is waited for.
    if (current === previous && current !== handled) {
      handled = current;
      await onChange();
    }
    previous = current;
    await sleep(POLL_MS);
  }
}
