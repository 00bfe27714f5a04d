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

/** Whether two paths lead to one file that exists. */
export function isSameFile(one: string, other: string): boolean {
  return existsSync(one) && existsSync(other) && realpathSync.native(one) === realpathSync.native(other);
}

/** Changes whenever the file does, even if its time of modification is then set back. Empty if there is none. */
export function stampOf(file: string): string {
  try {
    // A server asks with every request for a manifest that is seldom there, and an exception is slow.
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
  } catch {
    return '';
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
