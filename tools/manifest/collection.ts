import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { type About, aboutOf, type Place, type Collection as Stored } from '../../schema/api/collection.ts';
import type { Course } from '../../schema/api/hunt.ts';
import { isError } from '../../schema/diagnostic.ts';
import { COLLECTION_FILE, parseCollection } from '../../schema/pack/collection-file.ts';
import { foldName } from '../../schema/puz/paths/file-tree.ts';
import { Library } from '../library/library.ts';
import { puzPath } from '../library/names.ts';
import { isPresent, stampOf } from '../system/files.ts';
import { byName, findLocks, type Lock, lockPathOf, MANIFEST, readLock, readLockFile } from './lock-file.ts';

/** How a library's manifest says that its puzzles are shown. Paths are a .puz file's in the library, with forward slashes. */
export class Collection {
  readonly about: About;
  /** Whether a site shows its puzzles to every visitor. */
  readonly listed: boolean;
  /** It is what the last build recorded, which the manifest may have changed since. */
  readonly isLastBuild: boolean;
  /** In order. */
  readonly paths: readonly string[];
  readonly hasDoors: boolean;
  /** Only for a hunt. Its steps go by their paths. */
  readonly course: Course | undefined;
  private readonly places: ReadonlyMap<string, Place>;

  constructor({ listed, puzzles, ...about }: Stored & Pick<Lock, 'listed'>, { isLastBuild = false } = {}) {
    this.isLastBuild = isLastBuild;
    this.about = aboutOf(about);
    this.listed = listed === true;
    this.paths = puzzles.map(({ name }) => puzPath(name));
    this.hasDoors = puzzles.some(({ opens }) => opens !== undefined);
    const steps = puzzles.map(({ name, opens, answer }) => ({ address: puzPath(name), opens, answer }));
    const { title, author, message, sequence } = about;
    this.course = sequence ? { title, author, message, steps } : undefined;
    this.places = new Map(
      puzzles.map(({ name, opens, answer }, index) => [
        foldName(puzPath(name)),
        { about: this.about, index, count: puzzles.length, opens, answer },
      ]),
    );
  }

  placeOf(path: string): Place | undefined {
    return this.places.get(foldName(path));
  }

  /** For a step of a hunt, how many come before it. */
  stepOf(path: string): number | undefined {
    return this.course && this.placeOf(path)?.index;
  }

  /** Sorts the collection's puzzles, in its order, before any others. */
  rankOf(path: string): number {
    return this.placeOf(path)?.index ?? this.paths.length;
  }
}

export const NO_COLLECTION = new Collection({ puzzles: [] });

/**
 * A manifest counts as soon as it is saved. While it has a fault, or is renamed or absent, the
 * last build counts instead, so that no slip opens a door. A damaged lock file rejects, for the same reason.
 */
export async function readCollection(library: string): Promise<Collection> {
  for (;;) {
    const stamp = stampOfCollection(library);
    const collection = await readOnce(library);
    // An edit moves both files away for a moment, or until its kill is undone.
    await new Library(library).recover();
    if (stampOfCollection(library) === stamp) return collection;
  }
}

/** Changes whenever the manifest or its lock file does. */
export function stampOfCollection(library: string): string {
  const manifest = join(library, MANIFEST);
  // A lock file of another name is found in the folder.
  const files = [
    lockPathOf(manifest),
    join(library, COLLECTION_FILE),
    isPresent(manifest) ? manifest : library,
  ];
  return files.map(stampOf).join();
}

async function readOnce(library: string): Promise<Collection> {
  const path = join(library, MANIFEST);
  if (!isPresent(path)) return readLastBuilds(library) ?? readUnzipped(library);
  const manifest = await (await import('./read.ts')).readManifest(path);
  const lock = readLock(path);
  if (manifest.diagnostics.some(isError)) return new Collection(lock, { isLastBuild: true });
  // These are still on the disk, until the next build.
  const names = new Set(manifest.puzzles.map(({ name }) => foldName(name)));
  const unlisted = lock.puzzles.filter(({ name }) => !names.has(foldName(name)));
  return new Collection({ ...manifest, puzzles: [...manifest.puzzles, ...unlisted] });
}

/** For a library with no `puzzles.yaml`. The lock file of a manifest that is still there, by another name, goes first. */
function readLastBuilds(library: string): Collection | undefined {
  const hasManifest = (lock: string): boolean =>
    ['.yaml', '.yml'].some((ending) => isPresent(lock.replace(/\.lock\.json$/, ending)));
  const locks = findLocks(library)
    .sort((a, b) => +hasManifest(b) - +hasManifest(a))
    .map(readLockFile);
  if (!locks[0]) return undefined;
  const all = locks.flatMap(({ puzzles }) => puzzles);
  const firsts = byName(all.toReversed());
  const puzzles = all.filter((puzzle) => firsts.get(puzzle.name) === puzzle);
  return new Collection(
    { ...locks[0], listed: locks.every(({ listed }) => listed), puzzles },
    { isLastBuild: true },
  );
}

/** What a zip from `export` says of its puzzles, once it is unpacked. */
function readUnzipped(library: string): Collection {
  const file = join(library, COLLECTION_FILE);
  return isPresent(file) ? new Collection(parseCollection(readFileSync(file))) : NO_COLLECTION;
}

/** A file's path as a `Collection` takes it. */
export function pathIn(library: string, file: string): string {
  return relative(library, file).replaceAll(sep, '/');
}
