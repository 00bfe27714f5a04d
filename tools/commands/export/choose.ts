import { basename } from 'node:path';
import type { Place } from '../../../schema/api/collection.ts';
import { CLASSIC_DEFAULT, pathKey } from '../../../schema/api/matching.ts';
import { InputError } from '../../../schema/errors.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { type LibraryPuzzle, openPuzzleFile, PuzzleFileError } from '../../library/open.ts';
import { type Collection, pathIn, readCollection } from '../../manifest/collection.ts';
import { forEachWithProgress, type WorkOptions } from '../../system/calls.ts';
import { typedPath } from '../../system/command-line.ts';

export interface ChosenPuzzle extends LibraryPuzzle {
  place?: Place;
}

/** Opens the puzzles, each once, the one to open on first. Any invalid one stops the export. */
export async function choosePuzzles(groups: string[][], options: WorkOptions): Promise<ChosenPuzzle[]> {
  const tree = diskTree();
  const opened = new Map<string, ChosenPuzzle>();
  const collections = new Map<string, Collection>();
  const faults: PuzzleFileError[] = [];
  await forEachWithProgress([...new Set(groups.flat())], options, async (file) => {
    try {
      const puzzle = await openPuzzleFile(file, tree);
      const collection = collections.get(puzzle.library) ?? (await readCollection(puzzle.library));
      collections.set(puzzle.library, collection);
      const place = collection.placeOf(pathIn(puzzle.library, file));
      opened.set(file, { ...puzzle, place });
    } catch (error) {
      if (!(error instanceof PuzzleFileError)) throw error;
      faults.push(error);
    }
  });
  if (faults.length > 0) {
    const advice = 'Nothing was exported. Correct this, or name only the .puz files to export.';
    const lines = faults.map(({ file, message }) => typedPath(file) + message.slice(basename(file).length));
    const diagnostics = faults.flatMap((fault) => fault.diagnostics);
    throw new InputError('invalidPuzzle', [...lines, advice].join('\n'), { diagnostics });
  }
  return [
    ...new Set(groups.flatMap((files) => files.flatMap((file) => opened.get(file) ?? []).sort(byLanding))),
  ];
}

/** As in `play`: a collection's first, else the original game's default, else the newest. */
function byLanding(a: ChosenPuzzle, b: ChosenPuzzle): number {
  const isDefault = ({ file }: LibraryPuzzle): number => Number(pathKey(basename(file)) === CLASSIC_DEFAULT);
  const rankOf = ({ place }: ChosenPuzzle): number => place?.index ?? Number.MAX_SAFE_INTEGER;
  return rankOf(a) - rankOf(b) || isDefault(b) - isDefault(a) || b.modified - a.modified;
}
