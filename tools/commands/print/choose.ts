import { InputError } from '../../../schema/errors.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { findPuzzleFiles } from '../../library/find.ts';
import { findPuzzle } from '../../library/locate.ts';
import { type LibraryPuzzle, openPuzzleFile } from '../../library/open.ts';
import { recoverAround } from '../../library/recover.ts';
import { pathIn, readCollection } from '../../manifest/collection.ts';
import { isFolder } from '../../system/files.ts';

/** The puzzles of a booklet, in the order of its pages. */
export async function choosePuzzles(targets: readonly string[]): Promise<LibraryPuzzle[]> {
  const tree = diskTree();
  const chosen = new Map<string, LibraryPuzzle>();
  for (const target of targets) {
    const files = isFolder(target) ? await filesOf(target) : [await findPuzzle(target, '.')];
    for (const file of files) {
      const opened = await openPuzzleFile(file, tree);
      chosen.set(opened.file, opened);
    }
  }
  return [...chosen.values()];
}

async function filesOf(library: string): Promise<string[]> {
  await recoverAround(library);
  const files = await findPuzzleFiles(library);
  if (files.length === 0)
    throw new InputError('noPuzzles', `There are no .puz files in ${library}. Name a puzzle or a library.`);
  const collection = await readCollection(library);
  const rankOf = (file: string): number => collection.rankOf(pathIn(library, file));
  return files.sort(new Intl.Collator('en', { numeric: true }).compare).sort((a, b) => rankOf(a) - rankOf(b));
}
