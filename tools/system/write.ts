import { chmodSync, closeSync, fsyncSync, lstatSync, openSync, renameSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { packagePath } from '../package-path.ts';
import { isPresent, leadsInto } from './files.ts';

export type Content = Uint8Array | string;

type WriteOptions = { flush?: boolean; mode?: number };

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

/** Leaves either the old file or the whole new one. A link in its place is replaced, so this is for our own files. */
export function writeWhole(file: string, content: Content | Content[], mode?: number): Promise<void> {
  return withStaging(dirname(file), (staging) => {
    stage(join(staging, 'file'), content, { mode });
    renameSync(join(staging, 'file'), file);
  });
}

/** Writes a file that is about to be renamed into place. It has exactly this `mode`, whatever the umask. */
export function stage(
  file: string,
  content: Content | Content[],
  { flush = true, mode }: WriteOptions = {},
): void {
  const handle = openSync(file, 'w', mode);
  try {
    for (const part of [content].flat()) writeFileSync(handle, part);
    if (flush) fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
  if (mode !== undefined && modeOf(file) !== mode) chmodSync(file, mode);
}

/** The permissions of a plain file. */
export function modeOf(file: string): number | undefined {
  const stats = isPresent(file) ? lstatSync(file) : undefined;
  return stats?.isFile() ? stats.mode & 0o777 : undefined;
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

/** Refuses a place inside the installed package, where an update would wipe what was written. */
export function checkOutsidePackage(path: string): void {
  const root = packagePath('');
  if (root.split(sep).includes('node_modules') && leadsInto(root, path)) {
    throw new InputError(
      'insidePackage',
      `${path} is inside the installed puzzle-tools package. Use a folder of your own.`,
    );
  }
}

const HOST = encodeURIComponent(hostname());

/** Names this process in a file's name, so that what it leaves behind when killed can be told from work in progress. */
export const PROCESS_MARK = `${process.pid}@${HOST}`;

/** Whether the process of a mark is known to be gone, which one on another computer never is. */
export function hasEnded(mark: string): boolean {
  const [pid, host] = mark.split('@');
  return host === HOST && !isRunning(Number(pid));
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
