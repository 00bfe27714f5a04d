import { basename, join, resolve } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { didYouMean, listOf, nearest, printable, quote } from '../../schema/messages/wording.ts';
import { foldName, isPuzName } from '../../schema/puz/paths/file-tree.ts';
import { puzzleName } from '../../schema/puz/paths/puzzle-name.ts';
import { resolvePaths } from '../../schema/puz/paths/resolve.ts';
import type { Reading } from '../../schema/puz/read.ts';
import { commandLine, typedPath } from '../system/command-line.ts';
import { isFolder, isPresent } from '../system/files.ts';
import { diskTree, fromTreePath, toTreePath } from './disk-tree.ts';
import { findPuzzleFiles } from './find.ts';
import { nameOfFile, pathInLibrary } from './names.ts';
import { checkPuzzleFile } from './open.ts';
import { recoverAround } from './recover.ts';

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

/** The absolute path of the .puz file that `typed` means: its path, or its name in `library`. */
export async function findPuzzle(typed: string, library: string): Promise<string> {
  await recoverAround(typed);
  await recoverAround(library);
  if (isPuzName(basename(typed)) && isPresent(typed) && !isFolder(typed)) return resolve(typed);
  const files = await findPuzzleFiles(library);
  const found = filesNamed(typed, files, library);
  if (found.length === 1) return found[0] as string;
  if (found.length > 1) {
    const paths = found.map((file) => printable(typedPath(file)));
    throw new InputError('ambiguousName', `${quote(typed)} could be ${listOf(paths, 'or')}. Give its path.`);
  }
  const hint =
    didYouMean(nearest(nameOfFile(typed).replace(/\.\w+$/, ''), files.map(nameOfFile))) ||
    (files.length > 0
      ? ` To see the names: ${commandLine('list', typedPath(library))}`
      : ' Give the path of a .puz file, or go to the folder that holds puzzles/.');
  throw new InputError(
    'noSuchPuzzle',
    `There is no puzzle ${quote(typed)} in ${printable(resolve(library))}.${hint}`,
  );
}

/** The files that a name fits best: exactly, else in any letter case, else as `make` would have spelled it. */
export function filesNamed(typed: string, files: readonly string[], library: string): string[] {
  const name = typed.replace(/\.puz$/i, '');
  const isPlain = basename(typed) === typed && /^[^.]*[\p{L}\p{N}][^.]*$/u.test(name);
  const tests: ((file: string) => boolean)[] = [
    (file) => nameOfFile(file) === name,
    (file) => [resolve(`${name}.puz`), resolve(library, `${name}.puz`)].includes(file),
    (file) => foldName(nameOfFile(file)) === foldName(name),
    (file) => isPlain && foldName(nameOfFile(file)) === foldName(puzzleName(name)),
  ];
  return tests.map((fits) => files.filter(fits)).find((found) => found.length > 0) ?? [];
}

export async function locate(file: string, tree = diskTree()): Promise<Located> {
  const reading = await checkPuzzleFile(file, tree);
  const { library, resolutions } = await resolvePaths(toTreePath(file), reading.named, tree);
  const paths = reading.sound
    ? [...reading.sound.images.keys()]
    : resolutions.flatMap(({ path }) => path ?? []);
  const root = fromTreePath(library);
  return {
    library: root,
    path: pathInLibrary(root, file),
    imagePaths: [...new Set(paths)].filter((path) => !isFolder(join(root, path))),
    reading,
  };
}
