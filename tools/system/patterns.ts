// Expands what a shell may leave to the program: `~` and patterns such as `photos/*.jpg`.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import type { ParseReturnFiltered } from 'minimatch';
import { isFolder } from './files.ts';
import { entriesOf, foldersUnder, leadsToFolder, type OnUnreadable } from './folders.ts';

export interface Expansion {
  /** False for a plain path, which is then the only one of `paths`, whether it exists or not. */
  isPattern: boolean;
  /** Files and folders, sorted. They are relative if what was typed is. */
  paths: string[];
  /** The error of each folder that might hold matches and cannot be listed. */
  unreadable: Map<string, unknown>;
}

/** Outside Windows, a backslash may also escape a bracket. */
const BACKSLASH = sep === '\\' ? /\\/g : /\\(?![()[\]{}])/g;
/** Patterns pass these by, unless they start inside one. */
const FILLED_BY_PROGRAMS = ['node_modules', '__MACOSX'];

export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, homedir);
}

/**
 * Finds what `*`, `**`, `?`, `[a-z]` and `{a,b}` match, in any letter case, starting from the folder `from`.
 * A name that exists is never a pattern, and parentheses are ordinary characters.
 */
export async function expandPattern(typed: string, from = '.'): Promise<Expansion> {
  const exists = (path: string): boolean => existsSync(resolve(from, path));
  const path = exists(typed) ? typed : expandHome(typed);
  const unreadable = new Map<string, unknown>();
  if (exists(path) || !/[*?[{]/.test(path)) return { isPattern: false, paths: [path], unreadable };

  const whole = path.replace(BACKSLASH, '/');
  const start = existingStart(whole, from);
  const pattern = whole.slice(start.length).normalize();
  const { Minimatch } = await import('minimatch');
  function match(text: string, hasGroups: boolean): string[] {
    const { set } = new Minimatch(text, { nocase: true, nonegate: true, nocomment: true, noext: !hasGroups });
    return set.flatMap((parts) =>
      follow(start, parts, from, (folder, error) => unreadable.set(folder, error)),
    );
  }

  // Brackets may be a choice of characters, or part of a name.
  const readings = new Set([pattern, pattern.replace(/(?<!\\)[[\]]/g, '\\$&')]);
  let paths = [...readings].flatMap((reading) => match(reading, false));
  // Where no name has such parentheses, `*.(jpg|png)` and `!(draft).puz` are groups.
  if (paths.length === 0 && pattern.includes('('))
    paths = match(pattern.replace(/(?<![?*+@!\\])\([^()]*\|/g, '@$&'), true);
  return { isPattern: true, paths: [...new Set(paths)].sort(), unreadable };
}

/** The longest start of a pattern that names a folder as it stands, with its closing slash. */
function existingStart(pattern: string, from: string): string {
  const [plain = ''] = pattern.split(/[*?]/);
  const starts = [...plain.matchAll(/\//g)].map(({ index }) => plain.slice(0, index + 1));
  return starts.findLast((start) => isFolder(resolve(from, start))) ?? '';
}

/** The paths that a pattern's parts lead to. A part is a name, a name's pattern, or the symbol for `**`. */
function follow(
  start: string,
  parts: ParseReturnFiltered[],
  from: string,
  onUnreadable: OnUnreadable,
): string[] {
  let reached = [start];
  for (const [index, part] of parts.entries()) {
    const mayBeFile = index === parts.length - 1;
    const step = (path: string): string[] => {
      const folder = resolve(from, path);
      if (typeof part === 'symbol')
        return foldersUnder(folder, onUnreadable).map((found) => join(path, relative(folder, found)));
      if (part === '' || part === '.' || part === '..') return [join(path, part)];
      return entriesOf(folder, onUnreadable)
        .filter(({ name }) =>
          typeof part === 'string' ? part === name.normalize() : part.test(name.normalize()),
        )
        .filter(
          (entry) => !FILLED_BY_PROGRAMS.includes(entry.name) && (mayBeFile || leadsToFolder(folder, entry)),
        )
        .map(({ name }) => join(path, name));
    };
    reached = [...new Set(reached.flatMap(step))];
  }
  // A closing `**` takes in the files too.
  if (typeof parts.at(-1) !== 'symbol') return reached;
  return [...reached, ...reached.flatMap((folder) => follow(folder, [/^[^.]/], from, onUnreadable))];
}
