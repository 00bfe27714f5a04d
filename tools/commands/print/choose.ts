import { InputError } from '../../../schema/errors.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { Library, recoverAround } from '../../library/library.ts';
import { type LibraryPuzzle, openPuzzleFile } from '../../library/open.ts';
import { withoutUnlisted } from '../../library/unlisted.ts';
import { pathIn, readCollection } from '../../manifest/collection.ts';
import { isFolder } from '../../system/files.ts';

/** The puzzles of a booklet, in the order of its pages. */
export async function choosePuzzles(targets: readonly string[]): Promise<LibraryPuzzle[]> {
  const tree = diskTree();
  const chosen = new Map<string, LibraryPuzzle>();
  for (const target of targets) {
    const files = isFolder(target) ? await filesOf(target) : [await new Library('.').find(target)];
    for (const file of files) {
      const opened = await openPuzzleFile(file, tree);
      chosen.set(opened.file, opened);
    }
  }
  return [...chosen.values()];
}

async function filesOf(library: string): Promise<string[]> {
  await recoverAround(library);
  const files = withoutUnlisted(await new Library(library).list());
  if (files.length === 0)
    throw new InputError('noPuzzles', `There are no .puz files in ${library}. Name a puzzle or a library.`);
  const collection = await readCollection(library);
  const rankOf = (file: string): number => collection.rankOf(pathIn(library, file));
  return files.sort(new Intl.Collator('en', { numeric: true }).compare).sort((a, b) => rankOf(a) - rankOf(b));
}
