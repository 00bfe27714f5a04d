import { existsSync, lstatSync, readdirSync, realpathSync, rmdirSync, statSync, unlinkSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';

/** Also true of a link that leads nowhere. */
export function isPresent(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return false;
    throw error;
  }
}

/** False for a path that cannot be examined; whoever opens it says why. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Whether writing to `path`, which need not exist yet, would land in `folder` once links are followed. */
export function leadsInto(folder: string, path: string): boolean {
  return join(realpathSync(nearestExisting(path)), sep).startsWith(join(realpathSync(folder), sep));
}

/** The path itself, or else the last folder on the way to it that exists. */
export function nearestExisting(path: string): string {
  let existing = resolve(path);
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  return existing;
}

/**
 * Removes a file or a link, if it is there. This and `removeFolder` stand in for `rmSync`, which on Windows, in
 * Node 24.0 to 24.13, silently does nothing to a path that is not ASCII.
 */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

/** Removes a folder and all that it holds, if it is there. Links are not followed. */
export function removeFolder(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    for (const name of readdirSync(path)) removeFolder(join(path, name));
    rmdirSync(path);
  } else removeFile(path);
}
