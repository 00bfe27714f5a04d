import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { quote } from '../../schema/messages/wording.ts';
import { expandPattern } from './patterns.ts';

export interface Selection {
  wanted: string[];
  isExcluded(path: string): boolean;
  /** Throws if a plain name has left nothing out, since a typo would pass on what was meant to stay behind. */
  checkUsed(): void;
}

/**
 * Sets apart the words that start with "!". One with no slash also matches the names of files in any folder.
 * `alone` is what they are left out of when nothing else is typed.
 */
export async function select(typed: readonly string[], alone = ['.']): Promise<Selection> {
  const exclusions = typed.filter((word) => /^![^(]/.test(word) && !existsSync(word));
  const paths = new Set<string>();
  const names: RegExp[] = [];
  const unused = new Map<RegExp | undefined, string>();
  for (const word of exclusions) {
    const pattern = word.slice(1);
    const { isPattern, paths: matched } = await expandPattern(pattern);
    const found = matched.filter((path) => existsSync(path));
    for (const path of found) paths.add(resolve(path));
    const isName = basename(pattern) === pattern;
    const name =
      (isName &&
        (await import('minimatch')).makeRe(pattern.normalize(), {
          nocase: true,
          noext: true,
          nonegate: true,
          nocomment: true,
        })) ||
      undefined;
    if (name) names.push(name);
    if (!isPattern && found.length === 0) unused.set(name, word);
  }
  const wanted = typed.filter((word) => !exclusions.includes(word));
  const isInside = (path: string): boolean =>
    paths.has(path) || (path !== dirname(path) && isInside(dirname(path)));
  return {
    wanted: wanted.length === 0 && exclusions.length > 0 ? alone : wanted,
    isExcluded(path): boolean {
      const own = basename(path).normalize();
      const matching = names.filter((name) => name.test(own) || name.test(own.replace(/\.puz$/i, '')));
      for (const name of matching) unused.delete(name);
      return matching.length > 0 || isInside(resolve(path));
    },
    checkUsed(): void {
      for (const word of unused.values())
        throw new InputError('noMatch', `${quote(word)} leaves nothing out. Check its spelling.`);
    },
  };
}
