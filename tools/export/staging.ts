import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Runs `work` with a scratch folder inside `folder`. If it fails, a `folder` that was made for it is removed. */
export async function withStaging(folder: string, work: (staging: string) => Promise<void>): Promise<void> {
  const created = await mkdir(folder, { recursive: true });
  const staging = await mkdtemp(join(folder, '.export-'));
  try {
    await work(staging);
  } catch (error) {
    if (created) await rm(created, { recursive: true, force: true });
    throw error;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** Leaves either the old file or the whole new one. */
export function writeWhole(file: string, content: Uint8Array | string): Promise<void> {
  return withStaging(dirname(file), async (staging) => {
    await writeFile(join(staging, 'file'), content, { flush: true });
    await rename(join(staging, 'file'), file);
  });
}
