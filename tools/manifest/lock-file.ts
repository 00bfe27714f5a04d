import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { aboutOf, type Collection, isCollection, type Member } from '../../schema/api/collection.ts';
import { decodeText } from '../../schema/decode.ts';
import { InputError } from '../../schema/errors.ts';
import { puzzleName } from '../../schema/puz/paths/puzzle-name.ts';
import { puzPath } from '../library/names.ts';
import type { Transaction } from '../library/transaction.ts';
import { typedPath } from '../system/command-line.ts';
import { isPresent } from '../system/files.ts';
import { entriesOf } from '../system/patterns.ts';

export const MANIFEST = 'puzzles.yaml';

/** What `build` made, and from what. It is committed, since a fresh clone has nothing else to go by. */
export interface Lock extends Collection {
  listed?: boolean;
  /** In the manifest's order. */
  puzzles: BuiltPuzzle[];
}

export interface BuiltPuzzle extends Member {
  /** For a clone without originals: the file of a folder or a pattern that gave it, and its source if that differs. */
  match?: string;
  source?: string;
  /** Absent while the name is only claimed, by a build that has not finished. */
  from?: Inputs;
  /** Each file's digest, by its path in the library. */
  files: Record<string, string>;
}

/** Digests of all that a puzzle is made from. They are apart because new texts need no new pictures. */
export interface Inputs {
  source?: string;
  options: string;
  texts: string;
}

/** What a lock file repeats of its manifest. */
interface Contents extends Omit<Lock, 'puzzles'> {
  puzzles: readonly Omit<BuiltPuzzle, 'from' | 'files'>[];
}

const VERSION = 1;

export function lockPathOf(manifest: string): string {
  return `${manifest.replace(/\.ya?ml$/i, '')}.lock.json`;
}

export function readLock(manifest: string): Lock {
  return readLockFile(lockPathOf(manifest));
}

export function readLockFile(file: string): Lock {
  if (!isPresent(file)) return { puzzles: [] };
  const { text } = decodeText(readFileSync(file));
  try {
    const stored = JSON.parse(text);
    const { version, listed, puzzles } = stored;
    if (version > VERSION)
      throw new InputError(
        'newerFormat',
        `${typedPath(file)} was written by a newer puzzle-tools. Update puzzle-tools.`,
      );
    if (version === VERSION && isCollection(stored) && puzzles.every(isSound))
      return { ...aboutOf(stored), listed, puzzles };
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  throw new InputError(
    'damagedRecord',
    `${typedPath(file)} is damaged. Restore it from git, taking either side of a merge conflict, and build again.`,
  );
}

/** A lock file may come from anyone, and `build` deletes the files that it lists. */
function isSound({ name, match = '', source = '', files }: BuiltPuzzle): boolean {
  const isItsOwn = (path: string): boolean =>
    path === `puzzles/${name}.puz` ||
    (path.startsWith(`Images/${name}/`) && !path.split(/[\\/]/).includes('..'));
  const arePaths = typeof match === 'string' && typeof source === 'string';
  return name === puzzleName(name) && arePaths && Object.keys(files).every(isItsOwn);
}

/** `manifest` lies in the transaction's library. A lock file that says the same already is left alone. */
export function writeLock(transaction: Transaction, manifest: string, lock: Lock): void {
  const text = formatLock(lock);
  if (text !== formatLock(readLock(manifest))) transaction.rewrite(basename(lockPathOf(manifest)), text);
}

function formatLock({ listed, puzzles, ...about }: Lock): string {
  const records = puzzles.map(({ name, opens, answer, match, source, from, files }) => ({
    name,
    opens,
    answer,
    match,
    source,
    from,
    files,
  }));
  return `${JSON.stringify({ version: VERSION, ...aboutOf(about), listed, puzzles: records }, undefined, 2)}\n`;
}

/** The built puzzles with the manifest's title, order and days. Those that it no longer lists come last. */
export function lockFor(manifest: Contents, built: ReadonlyMap<string, BuiltPuzzle>): Lock {
  const listed = manifest.puzzles.flatMap(({ name, opens, answer, match, source }) => {
    const puzzle = built.get(name);
    return puzzle ? [{ ...puzzle, opens, answer, match, source: source === match ? undefined : source }] : [];
  });
  return {
    ...aboutOf(manifest),
    listed: manifest.listed,
    puzzles: [...listed, ...unlisted(manifest, built)],
  };
}

/** Whether a lock file says all that `wanted` does. An older one is not out of date for recording no sources. */
export function isCurrent(lock: Lock, wanted: Lock): boolean {
  const isOlder = lock.puzzles.every(({ match, source }) => !match && !source);
  const puzzles = wanted.puzzles.map((puzzle) =>
    isOlder ? { ...puzzle, match: undefined, source: undefined } : puzzle,
  );
  return formatLock({ ...wanted, puzzles }) === formatLock(lock);
}

/** The lock files of all the manifests that were built here, whether or not those are still there. */
export function findLocks(library: string): string[] {
  // Other programs have files with this ending too.
  const isOurs = (file: string): boolean =>
    basename(file) === lockPathOf(MANIFEST) || /"puzzles": ?\[/.test(readFileSync(file, 'utf8'));
  return entriesOf(library, () => undefined)
    .filter(
      (entry) =>
        /^[^.].*\.lock\.json$/.test(entry.name) && (entry.isFile() || entry.name === lockPathOf(MANIFEST)),
    )
    .map(({ name }) => join(library, name))
    .filter(isOurs)
    .sort();
}

export function unlisted(manifest: Contents, built: ReadonlyMap<string, BuiltPuzzle>): BuiltPuzzle[] {
  const listed = byName(manifest.puzzles);
  return [...built.values()].filter(({ name }) => !listed.has(name));
}

export function byName<Named extends { name: string }>(puzzles: readonly Named[]): Map<string, Named> {
  return new Map(puzzles.map((puzzle) => [puzzle.name, puzzle]));
}

/** The paths of the .puz files that `build` made from the library's manifest. */
export function builtFiles(library: string): Set<string> {
  const manifest = join(library, MANIFEST);
  return new Set(isPresent(manifest) ? readLock(manifest).puzzles.map(({ name }) => puzPath(name)) : []);
}

export function isBuiltFile(library: string, path: string): boolean {
  return builtFiles(library).has(path);
}
