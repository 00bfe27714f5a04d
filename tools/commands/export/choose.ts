import { basename, resolve } from 'node:path';
import type { Place } from '../../../schema/api/collection.ts';
import { CLASSIC_DEFAULT, pathKey } from '../../../schema/api/matching.ts';
import { InputError } from '../../../schema/errors.ts';
import { quote } from '../../../schema/messages/wording.ts';
import { isPuzName } from '../../../schema/puz/paths/file-tree.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { Library, statTarget } from '../../library/library.ts';
import { type LibraryPuzzle, openPuzzleFile, PuzzleFileError } from '../../library/open.ts';
import { withoutUnlisted } from '../../library/unlisted.ts';
import { type Collection, pathIn, readCollection } from '../../manifest/collection.ts';
import { forEachWithProgress, type WorkOptions } from '../../system/calls.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { isFolder } from '../../system/files.ts';
import { expandPattern } from '../../system/patterns.ts';
import { asInputError } from '../../system/system-error.ts';

export interface ChosenPuzzle extends LibraryPuzzle {
  place?: Place;
}

/** The .puz files of each library, file or pattern. */
export async function findFiles(targets: readonly string[], allowsEmpty: boolean): Promise<string[][]> {
  const groups: string[][] = [];
  for (const target of targets) {
    const { isPattern, paths, unreadable } = await expandPattern(target);
    for (const [folder, error] of unreadable) throw asInputError(`Cannot search ${typedPath(folder)}`, error);
    const wanted = paths.filter((path) => !isPattern || isFolder(path) || isPuzName(basename(path)));
    if (wanted.length === 0)
      throw new InputError('noMatch', `No library or .puz file matches ${quote(target)}.`);
    for (const path of isPattern ? withoutUnlisted(wanted.map((one) => resolve(one))) : wanted)
      groups.push(await filesIn(path, allowsEmpty));
  }
  return groups;
}

/** Opens the puzzles, each once, the one to open on first. Any invalid one stops the export. */
export async function choosePuzzles(groups: string[][], options: WorkOptions): Promise<ChosenPuzzle[]> {
  const tree = diskTree();
  const opened = new Map<string, ChosenPuzzle>();
  const collections = new Map<string, Collection>();
  const faults: string[] = [];
  await forEachWithProgress([...new Set(groups.flat())], options, async (file) => {
    try {
      const puzzle = await openPuzzleFile(file, tree);
      const collection = collections.get(puzzle.library) ?? (await readCollection(puzzle.library));
      collections.set(puzzle.library, collection);
      const place = collection.placeOf(pathIn(puzzle.library, file));
      opened.set(file, { ...puzzle, place });
    } catch (error) {
      if (!(error instanceof PuzzleFileError)) throw error;
      faults.push(typedPath(file) + error.message.slice(basename(file).length));
    }
  });
  if (faults.length > 0) {
    const advice = 'Nothing was exported. Correct this, or name only the .puz files to export.';
    throw new InputError('invalidPuzzle', [...faults, advice].join('\n'));
  }
  return [
    ...new Set(groups.flatMap((files) => files.flatMap((file) => opened.get(file) ?? []).sort(byLanding))),
  ];
}

async function filesIn(target: string, allowsEmpty: boolean): Promise<string[]> {
  const path = resolve(target);
  if (!(await statTarget(target)).isDirectory()) return [path];
  const files = withoutUnlisted(await new Library(path).list());
  if (files.length > 0 || allowsEmpty) return files;
  const where = typedPath(path) === '.' ? 'this folder' : target;
  throw new InputError(
    'noPuzzles',
    `There are no .puz files in ${where}. Name a library, or make a puzzle first:\n${commandLine('make', 'photo.jpg')}`,
  );
}

/** As in `play`: a collection's first, else the original game's default, else the newest. */
function byLanding(a: ChosenPuzzle, b: ChosenPuzzle): number {
  const isDefault = ({ file }: LibraryPuzzle): number => Number(pathKey(basename(file)) === CLASSIC_DEFAULT);
  const rankOf = ({ place }: ChosenPuzzle): number => place?.index ?? Number.MAX_SAFE_INTEGER;
  return rankOf(a) - rankOf(b) || isDefault(b) - isDefault(a) || b.modified - a.modified;
}
