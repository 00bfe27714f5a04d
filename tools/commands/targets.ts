// What the words after a command mean. Each is a .puz file, a folder, a manifest, a puzzle's name or a pattern,
// and one that starts with "!" leaves out what it matches.

import { existsSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { SOURCE_NAMES } from '../../schema/make/recipe.ts';
import { printable, quote } from '../../schema/messages/wording.ts';
import { isPuzName } from '../../schema/puz/paths/file-tree.ts';
import { puzzleName } from '../../schema/puz/paths/puzzle-name.ts';
import { Library, recoverAround } from '../library/library.ts';
import { nameOfFile, puzPath } from '../library/names.ts';
import { checkPuzzleFile, isForeign, openPuzzleFile } from '../library/open.ts';
import { withoutUnlisted } from '../library/unlisted.ts';
import { pathIn, readCollection } from '../manifest/collection.ts';
import { readLock } from '../manifest/lock-file.ts';
import { commandLine, typedPath } from '../system/command-line.ts';
import { isFolder } from '../system/files.ts';
import { type Expansion, expandPattern } from '../system/patterns.ts';
import { select } from '../system/selection.ts';
import { asInputError } from '../system/system-error.ts';
import { checkOutsidePackage } from '../system/write.ts';

export const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

export function isManifest(path: string): boolean {
  return /\.ya?ml$/i.test(path) && !isFolder(path);
}

/** The path that a word means: its own, or else that of the puzzle of this name in the current folder's library. */
export async function pathOf(typed: string): Promise<string> {
  await recoverAround(typed);
  const exists = existsSync(typed);
  // A folder of photos, or a list with no ending, may have the name of the puzzle that was made from it.
  const isOnlyNamesake = basename(typed) === typed && !typed.includes('.') && !(await holdsPuzzles(typed));
  if (exists && !isOnlyNamesake) return typed;
  return new Library('.').find(typed).catch((error: unknown) => {
    if (!(error instanceof InputError) || error.code !== 'noSuchPuzzle') throw error;
    if (exists) return typed;
    const inPuzzles = join(dirname(typed), puzPath(nameOfFile(typed)));
    const elsewhere = [`${typed}.puz`, inPuzzles].find((path) => existsSync(path));
    if (elsewhere) return elsewhere;
    throw new InputError(
      error.code,
      `${printable(typed)}: there is no such file or folder. ${error.message}`,
    );
  });
}

/** A picture or a list is easily typed in place of its puzzle. */
async function refuseSource(path: string): Promise<string> {
  const [type] = Object.entries(SOURCE_NAMES).find(([, pattern]) => pattern.test(path)) ?? [];
  if (!type || isFolder(path) || (await checkPuzzleFile(path)).sound) return path;
  const name = puzzleName(parse(path).name);
  const advice = existsSync(puzPath(name))
    ? `Did you mean ${quote(name)}?`
    : `If you want a puzzle of it: ${commandLine('make', path)}`;
  throw new InputError('noSuchPuzzle', `${printable(path)} is a ${type}, not a puzzle. ${advice}`);
}

async function holdsPuzzles(path: string): Promise<boolean> {
  return isFolder(path) && (await new Library(path).list()).length > 0;
}

/** As `expandPattern`, but a pattern with no slash that matches no .puz file also matches the names of puzzles. */
export async function expandTarget(typed: string, library = '.'): Promise<Expansion> {
  const found = await expandPattern(typed);
  if (!found.isPattern || basename(typed) !== typed) return found;
  for (const path of found.paths) if (isPuzName(basename(path)) && !(await isForeign(path))) return found;
  const named = await expandPattern(puzPath(nameOfFile(typed)), library);
  return { ...found, paths: [...found.paths, ...named.paths.map((path) => join(library, path))] };
}

export interface FoundPuzzles {
  /** The absolute paths that each word gave: a collection in its order, and then by name. */
  groups: string[][];
  /** Other programs' .puz files, which a folder or a pattern gave. */
  passedOver: string[];
}

/** The puzzles that are to be passed on, so an unlisted upload counts only if it is named. */
export async function findPuzzles(
  typed: readonly string[],
  { allowEmpty = false } = {},
): Promise<FoundPuzzles> {
  const { wanted, isExcluded, checkUsed } = await select(typed);
  const groups: string[][] = [];
  const passedOver = new Set<string>();
  async function add(files: string[], areNamed: boolean): Promise<void> {
    const group: string[] = [];
    for (const file of areNamed ? files : withoutUnlisted(files)) {
      if (isExcluded(file)) continue;
      if (!areNamed && (await isForeign(file))) passedOver.add(file);
      else group.push(file);
    }
    groups.push(group);
  }
  async function addPath(path: string): Promise<void> {
    if (isManifest(path)) return add(builtFrom(path, allowEmpty), true);
    return isFolder(path) ? add(await filesIn(path, allowEmpty), false) : add([resolve(path)], true);
  }

  for (const word of wanted) {
    const { isPattern, paths, unreadable } = await expandTarget(word);
    for (const [folder, error] of unreadable) throw asInputError(`Cannot search ${typedPath(folder)}`, error);
    if (!isPattern) {
      await addPath(await refuseSource(await pathOf(paths[0] as string)));
      continue;
    }
    const folders = paths.filter(isFolder);
    const files = paths.filter((path) => !isFolder(path) && isPuzName(basename(path)));
    if (folders.length + files.length === 0)
      throw new InputError('noMatch', `No library or .puz file matches ${quote(word)}.`);
    await add(files.map((file) => resolve(file)).sort(inNaturalOrder), false);
    for (const folder of folders.filter((path) => !isExcluded(path)))
      await add(await filesIn(folder, true), false);
  }
  checkUsed();
  if (groups.flat().length === 0 && !allowEmpty) {
    const cause =
      passedOver.size > 0
        ? 'These .puz files are Across Lite crosswords. "puzzle-tools make" imports them.'
        : 'This leaves no puzzle. Name one, or a folder that has some.';
    throw new InputError('noPuzzles', cause);
  }
  return { groups, passedOver: [...passedOver] };
}

/** Puzzles by name, path or pattern, for a command that must not take a whole folder. */
export async function findNamed(typed: readonly string[], library: string): Promise<string[]> {
  const { wanted, isExcluded, checkUsed } = await select(typed, []);
  const names: string[] = [];
  for (const word of wanted) {
    const { isPattern, paths } = await expandTarget(word, library);
    const matched: string[] = [];
    for (const path of isPattern ? paths : [])
      if (isPuzName(basename(path)) && !(await isForeign(path))) matched.push(path);
    names.push(...(matched.length > 0 ? matched : [word]));
  }
  const files = (await new Library(library).findAll(names)).filter((file) => !isExcluded(file));
  if (files.length === 0) throw new InputError('noPuzzles', 'This leaves no puzzle. Name one.');
  checkUsed();
  return files;
}

async function filesIn(library: string, allowEmpty: boolean): Promise<string[]> {
  const files = await new Library(library).list();
  if (files.length === 0 && !allowEmpty) {
    const where = typedPath(library) === '.' ? 'this folder' : printable(library);
    throw new InputError(
      'noPuzzles',
      `There are no .puz files in ${where}. Name a puzzle or a library, or make a puzzle first:\n${commandLine('make', 'photo.jpg')}`,
    );
  }
  const collection = await readCollection(library);
  const rankOf = (file: string): number => collection.rankOf(pathIn(library, file));
  return files.sort(inNaturalOrder).sort((a, b) => rankOf(a) - rankOf(b));
}

/** The .puz files that were built from a manifest, in its order. */
export function builtFrom(manifest: string, allowEmpty = false): string[] {
  const files = readLock(manifest).puzzles.map(({ name }) => resolve(dirname(manifest), puzPath(name)));
  if (files.length > 0 || allowEmpty) return files;
  throw new InputError(
    'notBuilt',
    `Nothing is built from ${printable(manifest)} yet. First run: ${commandLine('build', manifest)}`,
  );
}

export interface Target {
  library: string;
  /** The .puz file, when one was named. */
  file?: string;
}

/** The library that one word means: a folder, the folder of its .puz files, its manifest, or one of its puzzles. */
export async function chooseLibrary(typed = '.'): Promise<Target> {
  const path = resolve(await refuseSource(await pathOf(typed)));
  const target = isFolder(path)
    ? { library: await libraryOfFolder(path) }
    : isManifest(path)
      ? { library: dirname(path) }
      : { library: await libraryOfFile(path), file: path };
  checkOutsidePackage(target.library);
  return target;
}

async function libraryOfFolder(folder: string): Promise<string> {
  for (const file of (await new Library(folder).list()).filter((found) => dirname(found) === folder)) {
    if (await isForeign(file)) continue;
    const { sound } = await checkPuzzleFile(file);
    return sound ? resolve(sound.library) : folder;
  }
  return folder;
}

/** A broken file has a library too, in whose log its fault belongs. */
function libraryOfFile(file: string): Promise<string> {
  const folder = dirname(file);
  return openPuzzleFile(file).then(
    ({ library }) => library,
    () => (basename(folder) === 'puzzles' ? dirname(folder) : folder),
  );
}
