import { basename, dirname, resolve } from 'node:path';
import { Library, statTarget } from '../library/library.ts';
import { checkPuzzleFile, openPuzzleFile } from '../library/open.ts';
import { checkOutsidePackage } from '../system/write.ts';

export interface Target {
  library: string;
  /** The .puz file, when one was named. */
  file?: string;
}

/** The library that a command's argument means: a folder, the folder of its .puz files, or one of those. */
export async function chooseLibrary(typed = '.'): Promise<Target> {
  const path = resolve(typed);
  const target = (await statTarget(typed)).isDirectory()
    ? { library: await libraryOfFolder(path) }
    : { library: await libraryOfFile(path), file: path };
  checkOutsidePackage(target.library);
  return target;
}

async function libraryOfFolder(folder: string): Promise<string> {
  const file = (await new Library(folder).list()).find((found) => dirname(found) === folder);
  const { sound } = file ? await checkPuzzleFile(file) : {};
  return sound ? resolve(sound.library) : folder;
}

/** A broken file has a library too, in whose log its fault belongs. */
function libraryOfFile(file: string): Promise<string> {
  const folder = dirname(file);
  return openPuzzleFile(file).then(
    ({ library }) => library,
    () => (basename(folder) === 'puzzles' ? dirname(folder) : folder),
  );
}
