import { join, resolve } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { listOf, printable, quote } from '../../../schema/messages/wording.ts';
import { filesNamed, findPuzzle, type Located, locate } from '../../library/locate.ts';
import { withLibraryLock } from '../../library/lock.ts';
import { nameOfFile } from '../../library/names.ts';
import { recoverLibrary } from '../../library/recover.ts';
import { findUnshared } from '../../library/sharing.ts';
import { LibrarySurvey } from '../../library/survey.ts';
import { type Change, swap, undoUnfinishedSwap } from '../../library/swap.ts';
import { checkOutsidePackage } from '../../library/writable.ts';
import { isBuiltFile } from '../../manifest/lock-file.ts';
import { checkArgument, checkOptions } from '../../system/calls.ts';
import { typedPath } from '../../system/command-line.ts';
import { isPresent, removeFolder } from '../../system/files.ts';
import { asInputError } from '../../system/system-error.ts';
import { planManifestRemoval, planManifestReturn } from './built.ts';
import { newRemoval, planRemoval, planReturn, type Removal, readTrash } from './trash.ts';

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

/** Moves puzzles, given by path or by name, into their library's trash. If one cannot be found, none is removed. */
export async function remove(
  puzzles: readonly string[],
  options: RemoveOptions = {},
): Promise<{ removed: RemovedPuzzle[] }> {
  checkArgument('puzzles', puzzles, 'a list of one or more paths');
  checkOptions(options, OPTIONS);
  const byLibrary = new Map<string, Map<string, Located>>();
  for (const typed of puzzles) {
    options.signal?.throwIfAborted();
    const file = await findPuzzle(typed, options.out ?? '.');
    const located = await locate(file);
    // Its pictures are not needed, and thousands of them would not fit in memory.
    located.reading.sound = undefined;
    checkOutsidePackage(located.library);
    byLibrary.set(located.library, (byLibrary.get(located.library) ?? new Map()).set(file, located));
  }
  const removed: RemovedPuzzle[] = [];
  for (const [library, located] of byLibrary)
    removed.push(...(await changing(library, () => moveToTrash(library, [...located.values()]))));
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
  await recoverLibrary(library);
  options.signal?.throwIfAborted();
  if (readTrash(library).length === 0)
    throw new InputError(
      'binEmpty',
      `Nothing has been removed from ${printable(library)}. --out names another library.`,
    );
  return changing(library, async () => {
    const trash = readTrash(library);
    const wanted = new Set(
      puzzles.length > 0
        ? puzzles.map((typed) => findRemoval(typed, trash, library))
        : trash.filter(({ time }) => time === trash[0]?.time).reverse(),
    );
    const changes = [...wanted].map((removal) => planReturn(library, removal, trash));
    swap(library, joined([...changes, ...(await planManifestReturn(library, [...wanted]))]));
    for (const { folder } of wanted) removeFolder(join(library, folder));
    return { restored: [...wanted].map(({ path }) => join(library, path)) };
  });
}

function changing<T>(library: string, work: () => Promise<T>): Promise<T> {
  return withLibraryLock(library, () => {
    undoUnfinishedSwap(library);
    return work();
  }).catch((error: unknown) => {
    throw asInputError(`Cannot change ${typedPath(library)}`, error);
  });
}

async function moveToTrash(library: string, puzzles: Located[]): Promise<RemovedPuzzle[]> {
  const time = new Date().toISOString();
  const survey = new LibrarySurvey(library);
  const built = puzzles.filter(({ path }) => isBuiltFile(library, path)).map(({ path }) => nameOfFile(path));
  const manifest = built.length > 0 ? await planManifestRemoval(library, built) : undefined;
  const changes: Change[] = manifest ? [manifest.change] : [];
  const removed: RemovedPuzzle[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const { path, imagePaths } = puzzle;
    if (!isPresent(join(library, path)))
      throw new InputError('alreadyRemoved', `${printable(path)} has just been removed.`);
    const leaving = await findUnshared(survey, puzzle);
    // An image that several of them share leaves with the last.
    survey.noteRemoval(path);
    const removal = { ...newRemoval(path, imagePaths, time, index), manifest: manifest?.undoFor(path) };
    changes.push(planRemoval(library, removal, leaving));
    const spared = imagePaths.length - leaving.length;
    removed.push({ path: join(library, path), library, images: leaving.length, spared });
  }
  swap(library, joined(changes));
  return removed;
}

function findRemoval(typed: string, trash: Removal[], library: string): Removal {
  const files = trash.map(({ path }) => join(library, path));
  const [file = ''] = filesNamed(typed, files, library);
  const removal = trash[files.indexOf(file)];
  if (removal) return removal;
  const names = [...new Set(files.map(nameOfFile))].slice(0, NAMES_SHOWN).map(quote);
  throw new InputError(
    'notInBin',
    `No removed puzzle is called ${quote(typed)}. The latest are ${listOf(names, 'and')}.`,
  );
}

/** One change of them all. A file that several bring to one place arrives once. */
function joined(changes: Change[]): Change {
  const remove = new Map(
    changes.flatMap(({ remove }) => remove).map((one) => [one.keepAt ?? `-${one.path}`, one]),
  );
  const add = changes.flatMap(({ add }) => [...add]).filter(([path]) => !remove.has(path));
  return { remove: [...remove.values()], add: new Map(add) };
}
