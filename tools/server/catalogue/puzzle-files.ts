import { stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { FileTree } from '../../../schema/paths/file-tree.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { findPuzzleFiles } from '../../library/find.ts';
import { type LibraryPuzzle, openPuzzleFile, PuzzleFileError } from '../../library/open.ts';
import { recoverLibrary } from '../../library/recover.ts';
import { HttpError } from '../http/http-error.ts';

/** Few enough that their images do not use up the files that a process may have open. */
const READ_AT_ONCE = 8;

/** The .puz files of one library, by their paths inside it, and what they held when last read. */
export class PuzzleFiles {
  readonly library: string;
  private readonly readings = new Map<string, { stamp: string; puzzle: LibraryPuzzle }>();

  constructor(library: string) {
    this.library = library;
  }

  /** With forward slashes on every system. */
  pathOf(file: string): string {
    return relative(this.library, file).split(sep).join('/');
  }

  async list(): Promise<string[]> {
    await recoverLibrary(this.library);
    return (await findPuzzleFiles(this.library)).map((file) => this.pathOf(file));
  }

  /** Rejects with an HttpError that names the cause. */
  async read(path: string, tree?: FileTree): Promise<LibraryPuzzle> {
    const stamp = await this.stampOf(path);
    this.readings.delete(path);
    try {
      const puzzle = await openPuzzleFile(join(this.library, path), tree);
      this.readings.set(path, { stamp, puzzle });
      return puzzle;
    } catch (error) {
      if (!(error instanceof PuzzleFileError)) throw error;
      throw new HttpError(422, error.message, error.location);
    }
  }

  /** As `read`, but only if the .puz file has changed. */
  async recall(path: string, tree?: FileTree): Promise<LibraryPuzzle> {
    const reading = this.readings.get(path);
    return reading && reading.stamp === (await this.stampOf(path)) ? reading.puzzle : this.read(path, tree);
  }

  /** Recalls many, in the order given, and leaves out those that are broken. */
  async recallSound(paths: readonly string[]): Promise<Map<string, LibraryPuzzle>> {
    const tree = diskTree();
    const sound = new Map<string, LibraryPuzzle>();
    for (const batch of batches(paths, READ_AT_ONCE)) {
      const results = await Promise.allSettled(batch.map((path) => this.recall(path, tree)));
      for (const result of results) {
        if (result.status === 'fulfilled') sound.set(this.pathOf(result.value.file), result.value);
        else if (!(result.reason instanceof HttpError)) throw result.reason;
      }
    }
    return sound;
  }

  /** When a .puz file last changed, without reading it. */
  async modified(path: string): Promise<number | undefined> {
    return (await stat(join(this.library, path)).catch(() => undefined))?.mtimeMs;
  }

  private async stampOf(path: string): Promise<string> {
    const stats = await stat(join(this.library, path)).catch(() => undefined);
    return `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
  }
}

export function* batches<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
