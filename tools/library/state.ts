import { existsSync, lstatSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { removeFile } from '../system/files.ts';
import { hasEnded, PROCESS_MARK } from '../system/write.ts';

/** Where a library keeps the files of our own. */
export const STATE_FOLDER = '.puzzle-tools';

export function statePath(library: string, name: string): string {
  return join(library, STATE_FOLDER, name);
}

/** Holds the secret of a site's owner. */
export const OWNER_FILE = 'owner.json';

/** Whether `serve` has ever run on this library. */
export function isSite(library: string): boolean {
  return existsSync(statePath(library, OWNER_FILE));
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

/** A turn takes milliseconds. A claim this old is a leftover, even if its process number is in use again. */
const STALE_AFTER_MS = 60_000;

const inTurn = pLimit(1);

/**
 * Runs `work` while no other process, and no other caller in this one, changes the library.
 *
 * A process writes a claim under its own name and goes ahead if it then sees no other live one. Of two
 * that claim at once, at least one sees the other. Unlike a single lock file, a dead process's claim can
 * be cleared at once and without a race.
 */
export function withLibraryLock<T>(library: string, work: () => T | Promise<T>): Promise<T> {
  return inTurn(async () => {
    makeStateFolder(library);
    const claim = await acquire(statePath(library, 'locks'));
    try {
      return await work();
    } finally {
      removeFile(claim);
    }
  });
}

async function acquire(folder: string): Promise<string> {
  mkdirSync(folder, { recursive: true });
  for (;;) {
    writeFileSync(join(folder, PROCESS_MARK), '');
    const others = readdirSync(folder).filter((claim) => claim !== PROCESS_MARK && /^\d+@/.test(claim));
    const stale = others.filter((claim) => isStale(folder, claim));
    if (stale.length === others.length) {
      for (const claim of stale) removeFile(join(folder, claim));
      return join(folder, PROCESS_MARK);
    }
    removeFile(join(folder, PROCESS_MARK));
    await sleep(5 + Math.random() * 30);
  }
}

function isStale(folder: string, claim: string): boolean {
  if (hasEnded(claim)) return true;
  const written = statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs;
  // A claim that has just been withdrawn may be written again, so it is not ours to clear.
  return written !== undefined && Math.abs(Date.now() - written) > STALE_AFTER_MS;
}
