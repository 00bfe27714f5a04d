import { statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { FileTree } from '../../schema/puz/paths/file-tree.ts';
import { stampOf } from '../system/files.ts';
import { diskTree } from './disk-tree.ts';
import { Library } from './library.ts';
import { type LibraryPuzzle, PuzzleFileError } from './open.ts';

/** Files are examined synchronously, which is several times quicker, so other requests get a turn this often. */
const TURN_MS = 10;

/** The .puz files of one library, by their paths inside it, and what they held when last read. */
export class PuzzleFiles {
  readonly library: string;
  private readonly readings = new Map<string, { stamp: string; puzzle: LibraryPuzzle }>();
  private readonly imageStamps = new WeakMap<LibraryPuzzle, string>();

  constructor(library: string) {
    this.library = library;
  }

  /** With forward slashes on every system. */
  pathOf(file: string): string {
    return relative(this.library, file).split(sep).join('/');
  }

  /** When each .puz file last changed, by path. It reads none of them. */
  async list(): Promise<Map<string, number>> {
    const times = new Map<string, number>();
    const pause = pacer();
    for (const file of await new Library(this.library).list()) {
      const path = this.pathOf(file);
      times.set(path, this.modified(path));
      await pause();
    }
    return times;
  }

  /** Rejects with a PuzzleFileError that names the cause. */
  async read(path: string, tree?: FileTree): Promise<LibraryPuzzle> {
    const file = join(this.library, path);
    this.readings.delete(path);
    const stamp = stampOf(file);
    const puzzle = await new Library(this.library).get(path, tree);
    this.readings.set(path, { stamp, puzzle });
    return puzzle;
  }

  /** As `read`, but only if the .puz file has changed. */
  async recall(path: string, tree?: FileTree): Promise<LibraryPuzzle> {
    const reading = this.readings.get(path);
    return reading?.stamp === stampOf(join(this.library, path)) ? reading.puzzle : this.read(path, tree);
  }

  /** As `read`, but only if the .puz file, one of its images or a folder of those has changed. */
  async recheck(path: string): Promise<LibraryPuzzle> {
    const known = await this.recall(path);
    const stamp = stampOfImages(known);
    if (this.imageStamps.get(known) === stamp) return known;
    // The stamp is taken first, so that a change during the reading shows the next time.
    const puzzle = await this.read(path);
    this.imageStamps.set(puzzle, stamp);
    return puzzle;
  }

  /** Zero for a file that cannot be examined. Reading it says why. */
  modified(path: string): number {
    try {
      return statSync(join(this.library, path)).mtimeMs;
    } catch {
      return 0;
    }
  }

  wasSound(path: string): boolean {
    return this.readings.has(path);
  }

  /** Recalls many, in the order given and only as far as the caller goes, and leaves out those that are broken. */
  async *recallSound(paths: Iterable<string>): AsyncGenerator<[path: string, puzzle: LibraryPuzzle]> {
    const tree = diskTree();
    const pause = pacer();
    for (const path of paths) {
      const puzzle = await this.recall(path, tree).catch((error: unknown) => {
        if (!(error instanceof PuzzleFileError)) throw error;
      });
      if (puzzle) yield [path, puzzle];
      await pause();
    }
  }
}

function stampOfImages({ library, images }: LibraryPuzzle): string {
  const files = [...images.keys()].map((path) => join(library, path));
  return [...files, ...new Set(files.map((file) => dirname(file)))].map(stampOf).join();
}

/** Gives a function for a long loop to await at each step. */
function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MS) return;
    await setImmediate();
    since = performance.now();
  };
}
