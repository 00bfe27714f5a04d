import { stat } from 'node:fs/promises';
import { basename, join, posix, resolve } from 'node:path';
import { type Diagnostic, isError, summariseErrors } from '../../schema/diagnostic.ts';
import { InputError, locatedIn } from '../../schema/errors.ts';
import { mediaTypeOf } from '../../schema/images/sniff.ts';
import type { Existing } from '../../schema/make/maker.ts';
import { isAcrossLite } from '../../schema/puz/foreign.ts';
import { identify } from '../../schema/puz/identity.ts';
import type { LoadedImage } from '../../schema/puz/load-images.ts';
import type { FileTree } from '../../schema/puz/paths/file-tree.ts';
import { resolvePaths } from '../../schema/puz/paths/resolve.ts';
import type { Puzzle } from '../../schema/puz/puzzle.ts';
import type { Reading } from '../../schema/puz/read.ts';
import { puzzleAsTyped, type Review, readPuz } from '../../schema/puz/read.ts';
import { fileSource } from '../system/file-source.ts';
import { isFolder } from '../system/files.ts';
import { sha256, sha256OfFile } from '../system/sha256.ts';
import { diskTree, fromTreePath, toTreePath } from './disk-tree.ts';
import { type MadeRecord, readRecord, recordNameOf } from './made-files.ts';
import { pathInLibrary } from './names.ts';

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

  readonly file: string;

  constructor(file: string, diagnostics: readonly Diagnostic[]) {
    const name = basename(file);
    super('invalidPuzzle', summariseErrors(name, diagnostics), {
      diagnostics: locatedIn(resolve(file), diagnostics),
    });
    this.file = file;
    this.location = `${name}:${diagnostics.find(isError)?.line}`;
  }
}

/** Enough of a file to tell what it is. */
const HEAD_BYTES = 4096;

/** Whether it is another program's .puz file. */
export function isForeign(file: string): Promise<boolean> {
  return fileSource(file, file)
    .read(HEAD_BYTES)
    .then(isAcrossLite, () => false);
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
  if (!sound) throw new PuzzleFileError(file, diagnostics);
  return {
    file: resolve(file),
    library: fromTreePath(sound.library),
    puzzle: sound.puzzle,
    images: new Map([...sound.images].map(([path, { format }]) => [path, mediaTypeOf(format)])),
    id: identify(sound, sha256),
    modified: stats?.mtimeMs ?? 0,
  };
}

/** A .puz file, sound or not, and its place in its library. */
export interface Located {
  /** Absolute. */
  library: string;
  /** Relative to the library, with forward slashes, like `imagePaths`. */
  path: string;
  /** The images of it that exist. */
  imagePaths: string[];
  reading: Reading;
}

export async function locate(file: string, tree = diskTree()): Promise<Located> {
  const reading = await checkPuzzleFile(file, tree);
  const { library, resolutions } = await resolvePaths(toTreePath(file), reading.named, tree);
  const paths = reading.sound
    ? [...reading.sound.images.keys()]
    : resolutions.flatMap(({ path }) => path ?? []);
  const root = fromTreePath(library);
  const path = pathInLibrary(root, file);
  // What was made for it counts though it is out of use, such as a sharp picture that no longer matches the tiles.
  const unused = Object.entries(readRecord(root, recordNameOf(path)).files)
    .filter(
      ([made, hash]) =>
        posix.dirname(made) === posix.dirname(paths[0] ?? '/') &&
        !paths.includes(made) &&
        sha256OfFile(join(root, made)) === hash,
    )
    .map(([made]) => made);
  return {
    library: root,
    path,
    imagePaths: [...new Set([...paths, ...unused])].filter((path) => !isFolder(join(root, path))),
    reading,
  };
}

/** A puzzle on disk, with what is remembered of its making. */
export interface ExistingFile extends Existing, Located {
  images: ReadonlyMap<string, LoadedImage>;
  record: MadeRecord;
}

/** Missing or broken images do not matter here. Any other error rejects with a PuzzleFileError. */
export async function openExisting(file: string, tree?: FileTree): Promise<ExistingFile> {
  const located = await locate(file, tree);
  const existing = existingAt(located);
  if (!existing) throw new PuzzleFileError(file, located.reading.diagnostics);
  return existing;
}

export function existingAt(located: Located): ExistingFile | undefined {
  const { library, path, reading } = located;
  const puzzle = reading.sound?.puzzle ?? puzzleAsTyped(reading);
  if (!puzzle) return undefined;
  const images = reading.sound?.images ?? new Map<string, LoadedImage>();
  const { files, recipe } = readRecord(library, recordNameOf(path));
  // Another puzzle may have taken the file's place, through git or by hand.
  const written = new Set(Object.values(files));
  const isItsRecipe =
    recipe?.kind === puzzle.kind && [...images.values()].every(({ bytes }) => written.has(sha256(bytes)));
  const record = isItsRecipe ? { files, recipe } : { files };
  return { ...located, puzzle, images, record, asked: record.recipe?.options };
}
