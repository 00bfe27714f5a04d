import { renameSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { hasEnded, PROCESS_MARK, STOP_SIGNALS } from '../system/processes.ts';

const PREFIX = '.puzzle-tools-staging+';

/**
 * Runs `work` with a scratch folder inside `folder`. If it fails, a `folder` that was made for it is removed.
 * Ctrl-C waits for the work, and the scratch folder of a run that was killed goes with the next run.
 */
export function withStaging(folder: string, work: (staging: string) => void | Promise<void>): Promise<void> {
  return uninterrupted(async () => {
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
  });
}

/** Leaves either the old file or the whole new one. */
export function writeWhole(file: string, content: Uint8Array | string, mode?: number): Promise<void> {
  return withStaging(dirname(file), (staging) => {
    writeFileSync(join(staging, 'file'), content, { flush: true, mode });
    renameSync(join(staging, 'file'), file);
  });
}

async function uninterrupted(work: () => Promise<void>): Promise<void> {
  let held: NodeJS.Signals | undefined;
  function hold(signal: NodeJS.Signals): void {
    held = signal;
  }
  for (const signal of STOP_SIGNALS) process.on(signal, hold);
  try {
    await work();
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, hold);
    if (held) process.kill(process.pid, held);
  }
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
