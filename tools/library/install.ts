import { join, resolve } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import type { Made } from '../../schema/make/maker.ts';
import { checkPuzzle } from '../../schema/puz/check.ts';
import { isError } from '../../schema/puz/diagnostic.ts';
import { MAX_PUZ_BYTES } from '../../schema/puz/read.ts';
import { writePuz } from '../../schema/puz/write.ts';
import { isPresent } from '../system/files.ts';
import { withLibraryLock } from './lock.ts';
import { findOwnFiles, formatRecord, hashesOf, holds, recordPath, type StoredRecipe } from './made-files.ts';
import { checkName, puzPath, taken } from './names.ts';
import { STATE_FOLDER } from './state.ts';
import { LibrarySurvey } from './survey.ts';
import { type Change, swap, undoUnfinishedSwap } from './swap.ts';
import { checkOutsidePackage } from './writable.ts';

interface InstallOptions {
  force?: boolean;
  survey?: LibrarySurvey;
  /** To be remembered for `edit`. */
  recipe?: StoredRecipe;
  /** Files that may be deleted, beside those that `make` remembers writing here. */
  own?: readonly string[];
}

export interface Installed {
  /** The absolute path of the .puz file. */
  file: string;
  /** The folder that now holds replaced files which `make` had not written, if there were any. */
  setAside?: string;
}

/** Validates a puzzle, then writes all of it into the library or none of it. Calls may overlap, and a batch shares a `survey`. */
export async function installPuzzle(
  library: string,
  made: Made,
  { force = false, survey = new LibrarySurvey(library), recipe, own }: InstallOptions = {},
): Promise<Installed> {
  const { name } = made.puzzle;
  // The .puz arrives last and leaves first, so whoever finds it also finds its images.
  const files = new Map([...made.files, [puzPath(name), validatedPuz(made)]]);
  checkOutsidePackage(library);
  return withLibraryLock(library, async () => {
    undoUnfinishedSwap(library);
    checkName(library, name, force, survey);
    const remove = await planRemoval(library, name, files, survey, own);
    const add = new Map([[recordPath(name), formatRecord({ files: hashesOf(files), recipe })], ...files]);
    survey.noteInstall(`${name}.puz`, () => swap(library, { remove, add }));
    return { file: resolve(library, puzPath(name)), setAside: setAsideBy(library, remove) };
  });
}

/**
 * Removes `puzzles/<name>.puz`, and the images that `make` wrote for it unless another puzzle uses them.
 * Resolves to the folder that now holds the .puz, if someone had changed it.
 */
export function removePuzzle(
  library: string,
  name: string,
  { survey = new LibrarySurvey(library), own }: Pick<InstallOptions, 'survey' | 'own'> = {},
): Promise<string | undefined> {
  return withLibraryLock(library, async () => {
    undoUnfinishedSwap(library);
    const remove = await planRemoval(library, name, new Map(), survey, own);
    survey.noteUninstall(`${name}.puz`, () => swap(library, { remove, add: new Map() }));
    return setAsideBy(library, remove);
  });
}

function setAsideBy(library: string, remove: Change['remove']): string | undefined {
  const kept = remove.find(({ keepAt }) => keepAt)?.keepAt;
  return kept && resolve(library, ...kept.split('/').slice(0, 3));
}

function validatedPuz({ puzzle }: Made): Uint8Array {
  const faults = checkPuzzle(puzzle).filter(isError);
  if (faults.length > 0)
    throw new InputError('invalidPuzzle', faults.map(({ message }) => message).join('\n'));
  const puz = Buffer.from(writePuz(puzzle));
  if (puz.length > MAX_PUZ_BYTES) {
    throw new InputError(
      'puzTooLarge',
      `${puzPath(puzzle.name)} would be over ${MAX_PUZ_BYTES / 1024} kB. Use less text.`,
    );
  }
  return puz;
}

/** What must leave so that `arriving` can take the place of the puzzle of this name. */
async function planRemoval(
  library: string,
  name: string,
  arriving: Map<string, Uint8Array>,
  survey: LibrarySurvey,
  alsoOwn: readonly string[] = [],
): Promise<Change['remove']> {
  const puz = puzPath(name);
  const present = (path: string): boolean => isPresent(join(library, path));
  const own = new Set([...findOwnFiles(library, name), ...alsoOwn]);
  const leaving = [...new Set([puz, ...own, ...arriving.keys()])].filter(present);
  const record = present(recordPath(name)) ? [{ path: recordPath(name) }] : [];
  if (leaving.length === 0) return record;

  const users = await survey.findImageUsers(leaving, puz);
  const aside = `${STATE_FOLDER}/replaced/${name}-${new Date().toISOString().replaceAll(':', '.')}`;

  function plan(path: string): Change['remove'] {
    const content = arriving.get(path);
    if (content && holds(join(library, path), content)) return [{ path }];
    if (content && users.has(path)) throw taken(`${path} is used by ${users.get(path)}.`);
    // A puzzle that shares some images may rely on others that it does not name, such as the covered corner.
    if (!content && users.size > 0 && path !== puz) return [];
    if (own.has(path)) return [{ path }];
    if (present(puz)) return [{ path, keepAt: `${aside}/${path}` }];
    throw taken(`${path} is in the way, and make did not write it.`);
  }
  return [...leaving.flatMap(plan), ...record];
}
