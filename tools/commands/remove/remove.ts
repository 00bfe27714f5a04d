import { join, resolve } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { listOf, printable, quote } from '../../../schema/messages/wording.ts';
import { moveToBin, type Removal, readBin, takeFromBin } from '../../library/bin.ts';
import { diskTree } from '../../library/disk-tree.ts';
import { Library } from '../../library/library.ts';
import { nameFinder, nameOfFile } from '../../library/names.ts';
import { locate } from '../../library/open.ts';
import type { Transaction } from '../../library/transaction.ts';
import type { Undo } from '../../manifest/edit.ts';
import { builtFiles } from '../../manifest/lock-file.ts';
import { checkArgument, checkOptions, forEachWithProgress } from '../../system/calls.ts';
import { typedPath } from '../../system/command-line.ts';
import { removeFolder } from '../../system/files.ts';
import { asInputError } from '../../system/system-error.ts';
import { checkOutsidePackage } from '../../system/write.ts';
import { findNamed } from '../targets.ts';

interface RemoveOptions {
  /** The library in which names are looked up. The default is the current folder. */
  out?: string;
  signal?: AbortSignal;
}

export interface RemovedPuzzle {
  /** The absolute path that its .puz file had. */
  path: string;
  library: string;
  /** How many images left with it. */
  images: number;
  /** How many stayed, because another puzzle uses them or they lie outside `Images/`. */
  spared: number;
}

const OPTIONS = { out: 'a path', signal: 'an AbortSignal' } as const;
const NAMES_SHOWN = 10;

/** Moves puzzles, given by path or by name, into their library's bin. If one cannot be found, none is removed. */
export async function remove(
  puzzles: readonly string[],
  options: RemoveOptions = {},
): Promise<{ removed: RemovedPuzzle[] }> {
  checkArgument('puzzles', puzzles, 'a list of one or more paths');
  checkOptions(options, OPTIONS);
  const byLibrary = new Map<string, Map<string, string[]>>();
  const tree = diskTree();
  const files = await findNamed(puzzles, options.out ?? '.');
  await forEachWithProgress(files, options, async (file) => {
    const { library, path, imagePaths } = await locate(file, tree);
    checkOutsidePackage(library);
    byLibrary.set(library, (byLibrary.get(library) ?? new Map()).set(path, imagePaths));
  });
  const removed: RemovedPuzzle[] = [];
  for (const [library, found] of byLibrary)
    removed.push(...(await changing(library, (transaction) => removeAll(transaction, found))));
  return { removed };
}

/** Undoes `remove` for these puzzles or, if none is named, for the last that were removed together. */
export async function restore(
  puzzles: readonly string[] = [],
  options: RemoveOptions = {},
): Promise<{ restored: string[] }> {
  checkArgument('puzzles', puzzles, 'a list of paths');
  checkOptions(options, OPTIONS);
  const library = resolve(options.out ?? '.');
  await new Library(library).recover();
  options.signal?.throwIfAborted();
  if (readBin(library).length === 0)
    throw new InputError(
      'binEmpty',
      `Nothing has been removed from ${printable(library)}. --out names another library.`,
    );
  const removals = await changing(library, async (transaction) => {
    const bin = readBin<Undo>(library);
    const wanted = findRemovals(puzzles, bin, library);
    for (const removal of wanted) takeFromBin(transaction, removal, bin);
    const undos = new Map(
      wanted.flatMap(({ path, manifest }) => (manifest ? [[path, manifest] as const] : [])),
    );
    if (undos.size > 0) await (await import('../../manifest/edit.ts')).restoreEntries(transaction, undos);
    return wanted;
  });
  for (const { folder } of removals) removeFolder(join(library, folder));
  return { restored: removals.map(({ path }) => join(library, path)) };
}

function changing<Result>(
  library: string,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return new Library(library).transact(work).catch((error: unknown) => {
    throw asInputError(`Cannot change ${typedPath(library)}`, error);
  });
}

/** `puzzles` has the images of each .puz file. A built one leaves the manifest too, or the next build would bring it back. */
async function removeAll(transaction: Transaction, puzzles: Map<string, string[]>): Promise<RemovedPuzzle[]> {
  const { root: library } = transaction;
  const time = new Date().toISOString();
  const gone = [...puzzles.keys()].find((path) => !transaction.has(path));
  if (gone) throw new InputError('alreadyRemoved', `${printable(gone)} has just been removed.`);
  const built = [...builtFiles(library)].filter((path) => puzzles.has(path)).map(nameOfFile);
  const undos =
    built.length > 0
      ? await (await import('../../manifest/edit.ts')).removeEntries(transaction, built)
      : undefined;
  const removed: RemovedPuzzle[] = [];
  for (const [path, images] of puzzles) {
    const { length } = await moveToBin(
      transaction,
      { time, path, images, manifest: undos?.get(path) },
      removed.length,
    );
    removed.push({ path: join(library, path), library, images: length, spared: images.length - length });
  }
  return removed;
}

/** The latest removal of each name or, if there are no names, all that were removed last. */
function findRemovals(names: readonly string[], bin: Removal<Undo>[], library: string): Removal<Undo>[] {
  if (names.length === 0) return bin.filter(({ time }) => time === bin[0]?.time).reverse();
  const files = bin.map(({ path }) => join(library, path));
  const filesNamed = nameFinder(files, library);
  const found = names.map((typed) => {
    const removal = bin[files.indexOf(filesNamed(typed)[0] ?? '')];
    if (removal) return removal;
    const latest = [...new Set(files.map(nameOfFile))].slice(0, NAMES_SHOWN).map(quote);
    throw new InputError(
      'notInBin',
      `No removed puzzle is called ${quote(typed)}. The latest are ${listOf(latest, 'and')}.`,
    );
  });
  return [...new Set(found)];
}
