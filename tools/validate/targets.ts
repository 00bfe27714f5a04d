import { type Dirent, existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { isPuzName, mayHoldPuzzles } from '../../schema/paths/file-tree.ts';
import { quote } from '../../schema/text/wording.ts';
import { recoverAround, recoverLibrary } from '../library/recover.ts';
import { typedPath } from '../system/command-line.ts';
import { isFolder } from '../system/files.ts';
import { explainSystemError } from '../system/system-error.ts';

export interface Targets {
  /** Each file once, spelled as typed or else from the current folder. */
  files: string[];
  /** What could not be searched or matched nothing. Any of these fails the run. */
  failures: string[];
}

const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Expands files, folders and globs. Folders are searched to any depth, so that no puzzle passes unseen. */
export async function findTargets(typed: readonly string[]): Promise<Targets> {
  const files = new Map<string, string>();
  const failures: string[] = [];
  for (const target of typed) {
    const found = await expand(target, failures);
    if (found.length === 0) {
      const where =
        target === '.' ? 'is in this folder. Name a file, folder or glob' : `matches ${quote(target)}`;
      failures.push(`No .puz file ${where}.`);
    }
    for (const file of found) if (!files.has(resolve(file))) files.set(resolve(file), file);
  }
  return { files: [...files.values()], failures };
}

async function expand(target: string, failures: string[]): Promise<string[]> {
  if (target === '') return [];
  await recoverAround(target);
  // A name that exists is never a pattern, even with brackets in it.
  const isGlob = !existsSync(target) && /[*?[{]/.test(target);
  if (!isGlob && !isFolder(target)) return [target];
  const found: string[][] = [];
  for (const path of isGlob ? await matchGlob(target) : [target]) {
    if (isFolder(path)) found.push(await search(path, [], failures));
    else if (/\.puz$/i.test(path)) found.push([path]);
  }
  return found.flat().map(typedPath).sort(inNaturalOrder);
}

async function matchGlob(pattern: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const paths = await glob(pattern.replaceAll(sep, '/'), {
    absolute: true,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: false,
    ignore: ['**/node_modules/**', '**/__MACOSX/**'],
  });
  for (const path of paths) await recoverAround(path);
  return paths;
}

async function search(folder: string, ancestors: readonly string[], failures: string[]): Promise<string[]> {
  const real = realpathSync.native(folder);
  // A link back up would never end.
  if (ancestors.includes(real)) return [];
  await recoverLibrary(folder);
  const found: string[][] = [];
  for (const entry of entriesOf(folder, failures)) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() || (entry.isSymbolicLink() && isFolder(path))) {
      if (mayHoldPuzzles(entry.name)) found.push(await search(path, [...ancestors, real], failures));
    } else if (isPuzName(entry.name)) found.push([path]);
  }
  return found.flat();
}

function entriesOf(folder: string, failures: string[]): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    failures.push(`The folder ${quote(typedPath(folder))} cannot be searched: ${explainSystemError(error)}`);
    return [];
  }
}
