import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { type FileTree, foldName } from '../../schema/puz/paths/file-tree.ts';
import { isFolder } from '../system/files.ts';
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

  /** For each of `paths` that a puzzle other than `except` uses, that puzzle's file. All are relative to the library. */
  async findImageUsers(paths: string[], except: string): Promise<Map<string, string>> {
    this.refresh();
    if (!this.users) this.replaced.clear();
    this.users ??= import('./image-users.ts').then(({ readImageUsers }) =>
      readImageUsers(this.library, this.listings),
    );
    const users = await this.users;
    const isOther = (file: string): boolean =>
      file !== resolve(this.library, except) && !this.replaced.has(file);
    const tree = diskTree();
    const found = new Map<string, string>();
    for (const path of paths) {
      const image = await tree.realPath(toTreePath(join(this.library, path)));
      const user = image && users.get(image)?.find(isOther);
      if (user) found.set(path, relative(this.library, user));
    }
    return found;
  }

  /** Runs `write`, which puts a made puzzle into `puzzles/`, and notes that without reading the library again. */
  noteInstall(fileName: string, write: () => void): void {
    this.refresh();
    write();
    this.names?.set(foldName(fileName), fileName);
    this.replaced.add(resolve(this.folder, fileName));
    this.stamp = stampOf(this.folder);
  }

  /** Counts a .puz file, by its path in the library, as gone already. Call it after `findImageUsers`. */
  noteRemoval(path: string): void {
    this.replaced.add(resolve(this.library, path));
  }

  /** Like `noteInstall`, for `remove`, which takes a puzzle out of `puzzles/`. */
  noteUninstall(fileName: string, remove: () => void): void {
    this.noteInstall(fileName, remove);
    this.names?.delete(foldName(fileName));
  }

  private refresh(): void {
    const stamp = stampOf(this.folder);
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    this.listings = diskTree();
    this.names = undefined;
    this.users = undefined;
  }
}

function stampOf(folder: string): string | undefined {
  if (!isFolder(folder)) return undefined;
  const { ino, mtimeNs } = statSync(folder, { bigint: true });
  return `${ino} ${mtimeNs}`;
}
