import { existsSync, readdirSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, posix, relative, resolve, sep } from 'node:path';
import { decodeText, splitLines } from '../../schema/decode.ts';
import { isTileKey, readEntries, readValue } from '../../schema/puz/entries.ts';
import { ALL_FIELDS } from '../../schema/puz/fields.ts';
import type { FileTree } from '../../schema/puz/paths/file-tree.ts';
import { foldName, isPuzName, mayHoldPuzzles } from '../../schema/puz/paths/file-tree.ts';
import { resolvePaths } from '../../schema/puz/paths/resolve.ts';
import { MAX_PUZ_BYTES } from '../../schema/puz/read.ts';
import { stampOf } from '../system/files.ts';
import { diskTree, toTreePath } from './disk-tree.ts';

/**
 * What installing needs to know of the rest of a library: which names it holds, and who uses which image.
 * A batch of different names shares one survey, so that the library is read once and not for each puzzle.
 * It is read again when anyone else adds, removes or replaces a file in `puzzles/`. It misses a file that is
 * edited in place, so drop it with the batch.
 */
export class LibrarySurvey {
  private readonly library: string;
  private readonly folder: string;
  private stamp: string | undefined;
  private listings = diskTree();
  /** The names in `puzzles/`, by their folded form. */
  private names: Map<string, string> | undefined;
  /** The .puz files that name each image, by its real path. */
  private users: Promise<Map<string, string[]>> | undefined;
  /** The .puz files replaced since `users` was read. A made puzzle uses no images but its own. */
  private readonly replaced = new Set<string>();

  constructor(library: string) {
    this.library = library;
    this.folder = join(library, 'puzzles');
  }

  /** For reading the puzzles that were there before the batch. It lists each folder once. */
  get tree(): FileTree {
    this.refresh();
    return this.listings;
  }

  /** The file in `puzzles/` that has this name in any letter case. */
  findTwin(fileName: string): string | undefined {
    this.refresh();
    this.names ??= new Map(
      (existsSync(this.folder) ? readdirSync(this.folder) : []).map((name) => [foldName(name), name]),
    );
    return this.names.get(foldName(fileName));
  }

  /** For each of `paths` that a puzzle uses, that puzzle's file, unless it `isExempt`. All are relative to the library. */
  async findImageUsers(
    paths: readonly string[],
    isExempt: (puz: string) => boolean,
  ): Promise<Map<string, string>> {
    if (paths.length === 0) return new Map();
    this.refresh();
    if (!this.users) this.replaced.clear();
    this.users ??= readImageUsers(this.library, this.listings);
    const users = await this.users;
    const pathOf = (file: string): string => relative(this.library, file).replaceAll(sep, '/');
    const isOther = (file: string): boolean => !this.replaced.has(file) && !isExempt(pathOf(file));
    const tree = diskTree();
    const found = new Map<string, string>();
    for (const path of paths) {
      const image = await tree.realPath(toTreePath(join(this.library, path)));
      const user = image && users.get(image)?.find(isOther);
      if (user) found.set(path, pathOf(user));
    }
    return found;
  }

  /** Runs `change`, which installs and removes these puzzles, and notes that without reading the library again. */
  follow(puzzles: ReadonlyMap<string, boolean>, change: () => void): void {
    this.refresh();
    change();
    for (const [path, isThere] of puzzles) {
      const { dir, base } = posix.parse(path);
      this.replaced.add(resolve(this.library, path));
      if (dir === 'puzzles' && isThere) this.names?.set(foldName(base), base);
      else if (dir === 'puzzles') this.names?.delete(foldName(base));
    }
    this.stamp = stampOf(this.folder);
  }

  forget(): void {
    this.listings = diskTree();
    this.names = undefined;
    this.users = undefined;
  }

  private refresh(): void {
    const stamp = stampOf(this.folder);
    if (stamp !== this.stamp) this.forget();
    this.stamp = stamp;
  }
}

/** A library's .puz files, beside `Images/` or one folder down: absolute and sorted. A missing folder has none. */
export async function findPuzzleFiles(library: string): Promise<string[]> {
  return (await search(resolve(library), 1)).sort();
}

async function search(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const found = entries.map(async (entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return isPuzName(entry.name) ? [path] : [];
    const isSearched = depth > 0 && mayHoldPuzzles(entry.name) && foldName(entry.name) !== 'images';
    return isSearched ? search(path, depth - 1) : [];
  });
  return (await Promise.all(found)).flat();
}

/** A server asks for each puzzle that it removes, so a .puz is read again only when it has changed. */
const remembered = new Map<string, { stamp: string; images: string[] }>();

/**
 * The .puz files that name each image of a library, by the image's real tree path.
 * A puzzle with faults counts too: its owner may yet mend it.
 */
export async function readImageUsers(library: string, tree = diskTree()): Promise<Map<string, string[]>> {
  const users = new Map<string, string[]>();
  for (const file of await findPuzzleFiles(library)) {
    for (const image of await imagesOf(file, tree)) {
      const files = users.get(image) ?? [];
      files.push(file);
      users.set(image, files);
    }
  }
  return users;
}

/** The real paths of the images that a .puz names. */
export async function imagesOf(file: string, tree: FileTree): Promise<string[]> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile() || stats.size > MAX_PUZ_BYTES) return [];
  const stamp = `${stats.ino} ${stats.ctimeMs} ${stats.size}`;
  const known = remembered.get(file);
  if (known?.stamp === stamp) return known.images;

  const { entries } = readEntries(splitLines(decodeText(await readFile(file)).text));
  const typed = entries
    .filter(({ key }) => isTileKey(key) || ALL_FIELDS.get(key) === 'path')
    .map((entry) => readValue(entry, 'path').text);
  const { library, resolutions } = await resolvePaths(toTreePath(file), typed, tree);
  const found = await Promise.all(resolutions.map(({ path }) => path && tree.realPath(`${library}/${path}`)));
  const images = found.filter((image) => image !== undefined);
  // A missing image may turn up without the .puz changing.
  if (images.length === typed.length) remembered.set(file, { stamp, images });
  return images;
}
