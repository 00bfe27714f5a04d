import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where a library keeps the files of our own. */
export const STATE_FOLDER = '.puzzle-tools';

export function statePath(library: string, name: string): string {
  return join(library, STATE_FOLDER, name);
}

/** Call this before writing into the state folder. */
export function makeStateFolder(library: string): void {
  mkdirSync(join(library, STATE_FOLDER), { recursive: true });
  ignoreStateFolder(library);
}

/** Keeps the owner's secret and the database out of git, if the library has a state folder. */
export function ignoreStateFolder(library: string): void {
  const file = statePath(library, '.gitignore');
  try {
    // Git follows no links, and one here could lead anywhere.
    if (!lstatSync(join(library, STATE_FOLDER), { throwIfNoEntry: false })?.isDirectory()) return;
    const stats = lstatSync(file, { throwIfNoEntry: false });
    // A full disk leaves the file empty.
    if (!stats || (stats.isFile() && stats.size === 0)) writeFileSync(file, '*\n');
  } catch {
    // A library that cannot be written can still be read.
  }
}
