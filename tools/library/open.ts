import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { mediaTypeOf } from '../../schema/images/sniff.ts';
import { type Diagnostic, isError, summariseErrors } from '../../schema/puz/diagnostic.ts';
import { identify } from '../../schema/puz/identity.ts';
import type { FileTree } from '../../schema/puz/paths/file-tree.ts';
import type { Puzzle } from '../../schema/puz/puzzle.ts';
import { type Reading, type Review, readPuz } from '../../schema/puz/read.ts';
import { sha256 } from '../system/sha256.ts';
import { diskTree, fromTreePath, toTreePath } from './disk-tree.ts';

export interface LibraryPuzzle {
  /** Absolute, like `library`. */
  file: string;
  library: string;
  /** Its image paths are spelled as on disk, relative to `library`. */
  puzzle: Puzzle;
  /** The media type of each of its images by path, with the kind's optional image if that is sound. */
  images: ReadonlyMap<string, string>;
  /** The identity hash. */
  id: string;
  /** When the .puz file last changed, in milliseconds since 1970. */
  modified: number;
}

/** A .puz file with errors. The message gives the file's name, the first error's line and its cause. */
export class PuzzleFileError extends InputError {
  /** Such as "mario.puz:2". */
  readonly location: string;

  readonly diagnostics: readonly Diagnostic[];

  constructor(name: string, diagnostics: readonly Diagnostic[]) {
    super('invalidPuzzle', summariseErrors(name, diagnostics));
    this.diagnostics = diagnostics;
    this.location = `${name}:${diagnostics.find(isError)?.line}`;
  }
}

/** Every fault of a file, and its puzzle if it is sound. Share one `tree` among many files. */
export function checkPuzzleFile(
  file: string,
  tree: FileTree = diskTree(),
  review?: Review,
): Promise<Reading> {
  return readPuz(toTreePath(file), tree, review);
}

export async function openPuzzleFile(file: string, tree?: FileTree): Promise<LibraryPuzzle> {
  // Taken first, so that a change during the read shows as a newer time on the next.
  const stats = await stat(file).catch(() => undefined);
  const { sound, diagnostics } = await checkPuzzleFile(file, tree);
  if (!sound) throw new PuzzleFileError(basename(file), diagnostics);
  return {
    file: resolve(file),
    library: fromTreePath(sound.library),
    puzzle: sound.puzzle,
    images: new Map([...sound.images].map(([path, { format }]) => [path, mediaTypeOf(format)])),
    id: identify(sound, sha256),
    modified: stats?.mtimeMs ?? 0,
  };
}
