// Visitors' uploads lie among the owner's puzzles, and only a site's database knows which are listed. So the site
// names the others in two .gitignore files, which git obeys and which exports and prints read.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { printable } from '../../schema/messages/wording.ts';
import { isPresent } from '../system/files.ts';
import { isUploadName, nameOfFile } from './names.ts';
import { isSite } from './state.ts';
import type { Transaction } from './transaction.ts';

const HEADING = '# puzzle-tools keeps unlisted uploads out of git.';

const LINES = {
  puzzles: (name: string): string => `/${name}.puz`,
  Images: (name: string): string => `/${name}/`,
};

/** Notes whether each of these uploads, by name, is unlisted. Any lines of the owner's stay. */
export function markUnlisted(transaction: Transaction, uploads: ReadonlyMap<string, boolean>): void {
  for (const [folder, lineOf] of Object.entries(LINES)) {
    const path = `${folder}/.gitignore`;
    const text = readIgnored(join(transaction.root, folder));
    const lines = text ? text.trimEnd().split(/\r?\n/) : [];
    // A file that is all ours ignores itself, so that an upload changes nothing that git sees.
    if (!lines.includes(HEADING)) lines.push(HEADING, ...(text === undefined ? ['/.gitignore'] : []));
    const wanted = new Map([...uploads].map(([name, isUnlisted]) => [lineOf(name), isUnlisted]));
    const kept = lines.filter((line) => wanted.get(line) !== false);
    for (const line of kept) wanted.delete(line);
    const added = [...wanted].flatMap(([line, isUnlisted]) => (isUnlisted ? line : []));
    const marked = [...kept, ...added, ''].join('\n');
    if (marked !== text) transaction.rewrite(path, marked);
  }
}

/** Those of these .puz files that may be passed on without being named. Throws if only unlisted uploads are there. */
export function withoutUnlisted(files: readonly string[]): string[] {
  const tests = new Map<string, (name: string) => boolean>();
  const shown = files.filter((file) => {
    const [folder, name] = [dirname(file), nameOfFile(file)];
    if (basename(folder) !== 'puzzles' || !isUploadName(name)) return true;
    const isUnlisted = tests.get(folder) ?? unlistedIn(folder);
    tests.set(folder, isUnlisted);
    return !isUnlisted(name);
  });
  const [first] = files;
  if (shown.length > 0 || first === undefined) return shown;
  throw new InputError(
    'noPuzzles',
    `${printable(dirname(first))} holds only visitors' unlisted uploads. List them on the site, or name their .puz files.`,
  );
}

function unlistedIn(folder: string): (name: string) => boolean {
  const lines = new Set(readIgnored(folder)?.split(/\r?\n/));
  // Until a site has said which of its uploads are listed, none is.
  const isUnknown = !lines.has(HEADING) && isSite(dirname(folder));
  return (name) => isUnknown || lines.has(LINES.puzzles(name));
}

function readIgnored(folder: string): string | undefined {
  const file = join(folder, '.gitignore');
  return isPresent(file) ? readFileSync(file, 'utf8') : undefined;
}
