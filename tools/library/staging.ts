import { renameSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { hasEnded, PROCESS_MARK } from '../system/processes.ts';

const PREFIX = '.puzzle-tools-staging+';

/**
 * Runs `work` with a scratch folder inside `folder`. If it fails, a `folder` that was made for it is removed.
 * The next run removes the scratch folder of one that was killed.
 */
export async function withStaging(
  folder: string,
  work: (staging: string) => void | Promise<void>,
): Promise<void> {
  const created = await mkdir(folder, { recursive: true });
  await clearLeftovers(folder);
  const staging = await mkdtemp(join(folder, `${PREFIX}${PROCESS_MARK}+`));
  try {
    await work(staging);
  } catch (error) {
    if (created) await remove(created);
    throw error;
  } finally {
    await remove(staging);
  }
}

/** Leaves either the old file or the whole new one. */
export function writeWhole(file: string, content: Uint8Array | string, mode?: number): Promise<void> {
  return withStaging(dirname(file), (staging) => {
    writeFileSync(join(staging, 'file'), content, { flush: true, mode });
    renameSync(join(staging, 'file'), file);
  });
}

/** A folder that cannot be listed, or another user's leftover, is no reason to fail. */
async function clearLeftovers(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const [, mark = ''] = name.split('+');
    if (name.startsWith(PREFIX) && hasEnded(mark)) await remove(join(folder, name)).catch(() => undefined);
  }
}

function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
