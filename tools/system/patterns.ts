// Searches folders, and expands what a shell may leave to the program: `~` and patterns such as `photos/*.jpg`.
import { type Dirent, existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { quote } from '../../schema/messages/wording.ts';
import { mayHoldPuzzles } from '../../schema/puz/paths/file-tree.ts';
import { isFolder } from './files.ts';

export interface Expansion {
  /** False for a plain path, which is then the only one of `paths`, whether it exists or not. */
  isPattern: boolean;
  /** Files and folders, sorted. They are relative if what was typed is. */
  paths: string[];
  /** The error of each folder that might hold matches and cannot be listed. */
  unreadable: Map<string, unknown>;
}

/** Told of a folder that cannot be listed, so that what it holds is not passed over in silence. */
export type OnUnreadable = (folder: string, error: unknown) => void;

/** Outside Windows, a backslash may also escape a bracket. */
const BACKSLASH = sep === '\\' ? /\\/g : /\\(?![()[\]{}])/g;
/** Each further star in a name, each `**` and each choice multiplies the ways in which a long path can fail to match. */
const MAX_FURTHER_STARS = 3;
const MAX_CHOICES = 6;

export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, homedir);
}

/**
 * Finds what `*`, `**`, `?`, `[a-z]` and `{a,b}` match, in any letter case, starting from the folder `from`.
 * A name that exists is never a pattern, and parentheses are ordinary characters. Paths among `also` count as files.
 */
export async function expandPattern(
  typed: string,
  from = '.',
  also: readonly string[] = [],
): Promise<Expansion> {
  const exists = (path: string): boolean => existsSync(resolve(from, path));
  const path = exists(typed) ? typed : expandHome(typed);
  const unreadable = new Map<string, unknown>();
  if (exists(path) || !/[*?[{]/.test(path)) return { isPattern: false, paths: [path], unreadable };

  const whole = path.replace(BACKSLASH, '/');
  const start = existingStart(whole, from);
  const pattern = simplified(whole.slice(start.length), typed);
  const cwd = resolve(from, start);
  const listings = listingsOf(also.map((file) => resolve(from, file)));
  async function match(...patterns: string[]): Promise<string[]> {
    const forms = patterns.flatMap((one) => [one.normalize(), one.normalize('NFD')]);
    const found = await search([...new Set(forms)], cwd, (folder, error) => unreadable.set(folder, error), {
      listings,
    });
    return found
      .filter((one) => !pattern.endsWith('/') || isFolder(join(cwd, one)))
      .map((one) => join(start, one));
  }

  const plain = pattern.replace(/(?<!\\)[()|]|^!/g, '\\$&');
  // Brackets may be a choice of characters, or part of a name.
  let paths = await match(plain, plain.replace(/(?<!\\)[[\]]/g, '\\$&'));
  // Where no name has such parentheses, `*.(jpg|png)` and `!(draft).puz` are groups. None may repeat.
  if (paths.length === 0 && /\(/.test(pattern) && !/[*+]\(|^![^(]/.test(pattern))
    paths = await match(pattern.replace(/(?<![?@!\\])\([^()]*\|/g, '@$&'));
  return { isPattern: true, paths: [...new Set(paths)].sort(), unreadable };
}

/** `start` and the folders under it at any depth, but for those that programs fill. */
export async function foldersUnder(start: string, onUnreadable: OnUnreadable): Promise<string[]> {
  const found = await search(['**'], resolve(start), onUnreadable, { onlyDirectories: true });
  return [start, ...found.map((folder) => join(start, folder))];
}

export function entriesOf(folder: string, onUnreadable: OnUnreadable): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    onUnreadable(folder, error);
    return [];
  }
}

export function leadsToFolder(folder: string, entry: Dirent): boolean {
  return entry.isDirectory() || (entry.isSymbolicLink() && isFolder(join(folder, entry.name)));
}

/** The longest start of a pattern that names a folder as it stands, with its closing slash. */
function existingStart(pattern: string, from: string): string {
  const [plain = ''] = pattern.split(/[*?]/);
  const starts = [...plain.matchAll(/\//g)].map(({ index }) => plain.slice(0, index + 1));
  return starts.findLast((start) => isFolder(resolve(from, start))) ?? '';
}

/** Joins stars that stand together, and refuses a pattern that could take hours to match. */
function simplified(pattern: string, typed: string): string {
  const names = pattern
    .split('/')
    .map((name) => (name === '**' ? name : name.replace(/\*+/g, '*')))
    .filter((name, index, all) => name !== '**' || all[index + 1] !== '**');
  const plain = names.filter((name) => name !== '**');
  const further = plain.reduce((sum, name) => sum + Math.max(0, name.split(/\*|!\(/).length - 2), 0);
  const choices = pattern.split(/[{(]/).length - 1;
  if (Math.max(further, names.length - plain.length) > MAX_FURTHER_STARS || choices > MAX_CHOICES)
    throw new InputError(
      'patternTooComplex',
      `The pattern ${quote(typed)} has too many stars or choices. Write a simpler one, such as "photos/*.jpg", or several.`,
    );
  // The library would take the first folder's name in its exact letter case.
  return names.join('/').replace(/^[\p{L}\p{N}](?!\p{M})/u, '{$&,$&}');
}

/**
 * The library does the walking, and is shown each folder as we want it searched. It would hide a folder that cannot
 * be read, and follow links that lead to each other in every possible order.
 */
async function search(
  patterns: string[],
  cwd: string,
  onUnreadable: OnUnreadable,
  { onlyDirectories = false, listings = new Map<string, Map<string, boolean>>() },
): Promise<string[]> {
  const isDeep = patterns.some((pattern) => pattern.includes('**'));
  const followed = [realPathOf(cwd)];
  /** At any depth, a folder comes once, and by its own path if it has one. */
  function isNew(link: string): boolean {
    const real = realPathOf(link);
    const isReached = (folder: string): boolean => relative(folder, real).split(sep).every(mayHoldPuzzles);
    return !followed.some(isReached) && followed.push(real) > 0;
  }
  const listed = new Set<string>();
  function list(path: string): object[] {
    const folder = resolve(path);
    if (isDeep && listed.size === listed.add(realPathOf(folder)).size) return [];
    const isFolderByName = new Map(listings.get(folder));
    const isImagined = isFolderByName.size > 0 && !existsSync(folder);
    for (const entry of isImagined ? [] : entriesOf(folder, onUnreadable)) {
      const isFolder = leadsToFolder(folder, entry);
      if (isFolder && !entry.name.startsWith('.') && !mayHoldPuzzles(entry.name)) continue;
      if (isFolder && isDeep && entry.isSymbolicLink() && !isNew(join(folder, entry.name))) continue;
      isFolderByName.set(entry.name, isFolder);
    }
    return [...isFolderByName].map(([name, isFolder]) => ({
      name,
      isFile: () => !isFolder,
      isDirectory: () => isFolder,
      isSymbolicLink: () => false,
    }));
  }
  const { globSync } = await import('tinyglobby');
  const found = globSync(patterns, {
    cwd,
    onlyFiles: false,
    onlyDirectories,
    expandDirectories: false,
    caseSensitiveMatch: false,
    fs: { readdirSync: list as unknown as typeof readdirSync },
  });
  return found.map((path) => path.replace(/\/$/, '')).filter((path) => path !== '.');
}

/** The folders that would hold these files, each with its names and whether they are folders. */
function listingsOf(files: string[]): Map<string, Map<string, boolean>> {
  const listings = new Map<string, Map<string, boolean>>();
  for (const file of files) {
    for (let path = file; path !== dirname(path); path = dirname(path))
      listings.set(
        dirname(path),
        (listings.get(dirname(path)) ?? new Map()).set(basename(path), path !== file),
      );
  }
  return listings;
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}
