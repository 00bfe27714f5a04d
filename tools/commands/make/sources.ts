import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { identify } from '../../../schema/images/identify.ts';
import type { SourceType } from '../../../schema/kinds/kind.ts';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import type { Source } from '../../../schema/make/pictures.ts';
import { printable } from '../../../schema/messages/wording.ts';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { fileSource, stdinSource } from '../../system/file-source.ts';
import { isFolder } from '../../system/files.ts';
import { expandPattern } from '../../system/patterns.ts';
import { explainSystemError } from '../../system/system-error.ts';
import type { FailedSource } from './options.ts';

interface Found {
  sources: Source[];
  warnings: string[];
  failed: FailedSource[];
}

/** A file named like a picture counts even if it is not one, so that a broken photo is reported and not passed over. */
const PICTURE_NAME = /\.(jpe?g|jfif|png|gif|webp|avif|hei[cf]|tiff?|bmp|svg)$/i;
const LIST_NAME = /\.(txt|csv|tsv)$/i;
const SYSTEM_FILE = /^(\.|thumbs\.db$|desktop\.ini$)/i;

const belongsInBatch: Record<SourceType, (path: string) => Promise<boolean>> = {
  picture: async (path) => PICTURE_NAME.test(path) || isPicture(sourceAt(path)),
  'word list': async (path) => LIST_NAME.test(path),
};

/** Turns files, folders and patterns into sources, each once, in a stable order. */
export async function findSources(typed: readonly string[], kind: Kind): Promise<Found> {
  const wanted = factsOf(kind).source;
  const found: Found = { sources: [], warnings: [], failed: [] };
  const paths = new Map<string, string>();
  const joined = typed.join(' ');
  if (typed.length > 1 && existsSync(joined) && !typed.every((path) => existsSync(path))) {
    throw new UsageError('quotesNeeded', `A name with spaces needs quotes: ${commandLine('make', joined)}`);
  }
  for (const argument of typed) {
    const slip = await explainSlip(argument, wanted);
    if (slip) {
      found.failed.push(failure(argument, slip));
      continue;
    }
    for (const path of await pathsOf(argument, found)) {
      const files = isFolder(path) ? await searchFolder(path, wanted, found) : [path];
      for (const file of files) paths.set(resolve(file), file);
    }
  }
  found.sources = [...paths.values()].map(sourceAt);
  return found;
}

/** One file. Throws an InputError for what is plainly not a source of this kind. */
export async function namedSource(path: string, kind: Kind): Promise<Source> {
  const slip = await explainSlip(path, factsOf(kind).source);
  if (slip) throw new InputError('badSource', failure(path, slip).message);
  return sourceAt(path);
}

/** Whether a batch of this kind takes a file that it comes across. */
export async function isSourceFor(kind: Kind, path: string): Promise<boolean> {
  return !SYSTEM_FILE.test(basename(path)) && !isFolder(path) && belongsInBatch[factsOf(kind).source](path);
}

function sourceAt(path: string): Source {
  return path === '-' ? stdinSource() : fileSource(path, printable(path));
}

function failure(source: string, reason: string): FailedSource {
  return { source, message: `${printable(source)}: ${reason}` };
}

async function explainSlip(path: string, wanted: SourceType): Promise<string | undefined> {
  if (/^https?:\/\//i.test(path)) return `it is a web address. Download the ${wanted}, and name that file.`;
  const isPuzzle = /\.puz$/i.test(path);
  const isList = wanted === 'picture' && LIST_NAME.test(path);
  if (!(isPuzzle || isList) || !existsSync(path) || isFolder(path) || (await isPicture(sourceAt(path))))
    return undefined;
  return isPuzzle
    ? `it is a puzzle already. Play it: ${commandLine('play', path)}`
    : `it is not a picture. For a word list, add --kind ${KINDS.find((kind) => factsOf(kind).source === 'word list')}.`;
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

async function searchFolder(folder: string, wanted: SourceType, found: Found): Promise<string[]> {
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => !SYSTEM_FILE.test(name));
  } catch {
    found.failed.push(failure(folder, 'this folder cannot be read. Check its permissions.'));
    return [];
  }
  const files: string[] = [];
  const skipped: string[] = [];
  for (const name of names.sort()) {
    const path = join(folder, name);
    if (!isFolder(path) && (await belongsInBatch[wanted](path))) files.push(path);
    else skipped.push(printable(name));
  }
  if (files.length === 0) {
    found.failed.push(
      failure(folder, `this folder holds no ${wanted}s. Folders inside it are not searched; name them too.`),
    );
  } else if (skipped.length > 0) {
    const more = skipped.length > 3 ? ` and ${skipped.length - 3} more` : '';
    found.warnings.push(
      `${printable(folder)}: skipped what is not a ${wanted}: ${skipped.slice(0, 3).join(', ')}${more}.`,
    );
  }
  return files;
}

async function isPicture({ read }: Source): Promise<boolean> {
  return identify(read).then(
    (identity) => 'format' in identity,
    () => false,
  );
}
