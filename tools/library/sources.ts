import { existsSync, readdirSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { decodeText } from '../../schema/decode.ts';
import { InputError, UsageError } from '../../schema/errors.ts';
import { identify } from '../../schema/images/identify.ts';
import { sniffDocument } from '../../schema/images/sniff.ts';
import { factsOf, KINDS } from '../../schema/kinds/kinds.ts';
import { kindsForFile, kindsFrom, SOURCE_NAMES } from '../../schema/make/recipe.ts';
import { listOf, printable } from '../../schema/messages/wording.ts';
import { isAcrossLite } from '../../schema/puz/foreign.ts';
import type { Kind } from '../../schema/puz/puzzle.ts';
import type { Source } from '../../schema/source.ts';
import { commandLine, typedPath } from '../system/command-line.ts';
import { fileSource, stdinSource } from '../system/file-source.ts';
import { isFolder } from '../system/files.ts';
import { expandPattern } from '../system/patterns.ts';
import { select } from '../system/selection.ts';
import { sha256OfFile } from '../system/sha256.ts';
import { explainSystemError } from '../system/system-error.ts';
import type { FailedSource } from './made.ts';
import type { SourceNote } from './made-files.ts';
import { pathInLibrary } from './names.ts';

interface Found {
  sources: Source[];
  warnings: string[];
  failed: FailedSource[];
}

const SYSTEM_FILE = /^(\.|thumbs\.db$|desktop\.ini$)/i;

/** Enough of a file to tell what it is. */
const HEAD_BYTES = 4096;

/**
 * Turns files, folders and patterns into sources, each once, in a stable order.
 * A folder gives the files of the first of `kinds` that it has any for, so a note among photos is no word list.
 */
export async function findSources(typed: readonly string[], kinds: readonly Kind[]): Promise<Found> {
  const found: Found = { sources: [], warnings: [], failed: [] };
  const paths = new Map<string, string>();
  const joined = typed.join(' ');
  if (typed.length > 1 && existsSync(joined) && !typed.every((path) => existsSync(path))) {
    throw new UsageError('quotesNeeded', `A name with spaces needs quotes: ${commandLine('make', joined)}`);
  }
  const { wanted, isExcluded, checkUsed } = await select(typed);
  for (const argument of wanted) {
    const slip = await explainSlip(argument);
    if (slip) {
      found.failed.push(failure(argument, slip));
      continue;
    }
    for (const path of await pathsOf(argument, found)) {
      const files = isFolder(path) ? await searchFolder(path, kinds, found) : [path];
      for (const file of files) if (!isExcluded(file)) paths.set(resolve(file), file);
    }
  }
  checkUsed();
  if (typed.length > 0 && paths.size + found.failed.length === 0)
    throw new InputError('noMatch', 'Every source is left out.');
  found.sources = [...paths.values()].map(sourceAt);
  return found;
}

/** One file. Throws an InputError for what is plainly no source. */
export async function namedSource(path: string): Promise<Source> {
  const slip = await explainSlip(path);
  if (slip) throw new InputError('badSource', failure(path, slip).message);
  return sourceAt(path);
}

/**
 * Whether a batch of this kind takes a file that it comes across.
 * One named like a picture counts even if it is not, so that a broken photo is reported and not passed over.
 */
export async function isSourceFor(kind: Kind, path: string): Promise<boolean> {
  const { source, imports } = factsOf(kind);
  if (SYSTEM_FILE.test(basename(path)) || isFolder(path)) return false;
  if (imports?.test(path)) return !(await isOurPuzzle(path));
  return SOURCE_NAMES[source].test(path) || (source === 'picture' && isPicture(sourceAt(path)));
}

/** The kinds that may take a source, with the usual one first. Its content counts where its name does not tell. */
export async function kindsForSource(source: Source): Promise<Kind[]> {
  const { path = '' } = source;
  if (SOURCE_NAMES.picture.test(path) || (await isPicture(source))) return kindsFrom('picture');
  if (extname(path)) return kindsForFile(path);
  const head = await headOf(source);
  if (isAcrossLite(head)) return kindsForFile('.puz');

  const isText = head.length > 0 && /^\s*[^\s<{][^\0]*$/.test(decodeText(head).text) && !sniffDocument(head);
  return isText ? kindsFrom('word list') : KINDS;
}

function sourceAt(path: string): Source {
  return path === '-' ? stdinSource() : fileSource(path, printable(path));
}

function failure(source: string, reason: string): FailedSource {
  return { source, code: 'badSource', message: `${printable(source)}: ${reason}` };
}

async function explainSlip(path: string): Promise<string | undefined> {
  if (/^https?:\/\//i.test(path)) return 'it is a web address. Download it, and name that file.';
  return (await isOurPuzzle(path))
    ? `it is a puzzle already. Play it: ${commandLine('play', path)}`
    : undefined;
}

async function isOurPuzzle(path: string): Promise<boolean> {
  if (!/\.puz$/i.test(path) || !existsSync(path) || isFolder(path)) return false;
  return !isAcrossLite(await headOf(sourceAt(path))) && !(await isPicture(sourceAt(path)));
}

/** A pattern gives its files, or its folders if it matches no file. */
async function pathsOf(argument: string, found: Found): Promise<string[]> {
  const { paths, unreadable } = await expandPattern(argument);
  for (const [folder, error] of unreadable)
    found.failed.push(
      failure(typedPath(folder), `this folder cannot be searched: ${explainSystemError(error)}`),
    );
  if (paths.length === 0)
    found.failed.push(failure(argument, 'no such file, and nothing matches it as a pattern.'));
  const files = paths.filter((path) => !isFolder(path));
  return files.length > 0 ? files : paths;
}

async function searchFolder(folder: string, kinds: readonly Kind[], found: Found): Promise<string[]> {
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => !SYSTEM_FILE.test(name));
  } catch {
    found.failed.push(failure(folder, 'this folder cannot be read. Check its permissions.'));
    return [];
  }
  const paths = names.sort().map((name) => join(folder, name));
  for (const kind of kinds) {
    const files: string[] = [];
    const skipped: string[] = [];
    for (const path of paths) ((await isSourceFor(kind, path)) ? files : skipped).push(path);
    if (files.length === 0) continue;
    const some = skipped.slice(0, 3).map((path) => printable(basename(path)));
    const more = skipped.length > 3 ? ` and ${skipped.length - 3} more` : '';
    if (skipped.length > 0)
      found.warnings.push(
        `${printable(folder)}: skipped what is not a ${factsOf(kind).source}: ${some.join(', ')}${more}.`,
      );
    return files;
  }
  const wanted = listOf([...new Set(kinds.map((kind) => `${factsOf(kind).source}s`))], 'or');
  found.failed.push(
    failure(folder, `this folder holds no ${wanted}. Folders inside it are not searched; name them too.`),
  );
  return [];
}

/** Empty if it cannot be read, which its maker will report. */
function headOf({ read }: Source): Promise<Uint8Array> {
  return read(HEAD_BYTES).catch(() => new Uint8Array());
}

async function isPicture({ read }: Source): Promise<boolean> {
  return identify(read).then(
    (identity) => 'format' in identity,
    () => false,
  );
}

/** Undefined for bytes, a pipe, or a file that cannot be read. */
export function noteSource(library: string, source: Source | undefined): SourceNote | undefined {
  if (!source?.path) return undefined;
  const sha256 = sha256OfFile(source.path);
  const absolute = resolve(source.path);
  return sha256 ? { relative: pathInLibrary(library, absolute), absolute, sha256 } : undefined;
}

/** Where the source may be now: it either moved with the library, or stayed. */
export function placesOf(library: string, { relative, absolute }: SourceNote): string[] {
  return [...new Set([resolve(library, relative), absolute])];
}

/** The source as it was when the puzzle was made, or the start of a sentence that says why not. */
export function recallSource(library: string, note: SourceNote): Source | string {
  let changed: string | undefined;
  for (const place of placesOf(library, note)) {
    const [sha256, label] = [sha256OfFile(place), printable(typedPath(place))];
    if (sha256 === note.sha256) return fileSource(place, label);
    if (sha256) changed ??= label;
  }
  return changed
    ? `${changed} has changed since the puzzle was made`
    : `${printable(typedPath(note.absolute))} has moved or cannot be read`;
}
