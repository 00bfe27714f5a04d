import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { UsageError } from '../../schema/errors.ts';
import { printable } from '../../schema/text/wording.ts';
import type { Maker, Source } from '../makers/maker.ts';
import { isPictureFile } from '../picture/sniff.ts';
import { commandLine } from '../system/command-line.ts';
import { isFolder } from '../system/files.ts';

export interface Found {
  sources: Source[];
  warnings: string[];
  failures: string[];
}

/** A file named like a picture counts even if it is not one, so that a broken photo is reported and not passed over. */
const PICTURE_NAME = /\.(jpe?g|jfif|png|gif|webp|avif|hei[cf]|tiff?|bmp|svg)$/i;
const LIST_NAME = /\.(txt|csv|tsv)$/i;
const SYSTEM_FILE = /^(\.|thumbs\.db$|desktop\.ini$)/i;

const belongsInBatch: Record<Maker['source'], (path: string) => Promise<boolean>> = {
  picture: async (path) => PICTURE_NAME.test(path) || isPictureFile(path),
  'word list': async (path) => LIST_NAME.test(path),
};

/** Turns files, folders and patterns into sources, each once, in a stable order. */
export async function findSources(typed: string[], wanted: Maker['source']): Promise<Found> {
  const found: Found = { sources: [], warnings: [], failures: [] };
  const paths = new Map<string, string>();
  const joined = typed.join(' ');
  if (typed.length > 1 && existsSync(joined) && !typed.every((path) => existsSync(path))) {
    throw new UsageError(`A name with spaces needs quotes: ${commandLine('make', joined)}`);
  }
  for (const argument of typed) {
    const slip = await explainSlip(argument, wanted);
    if (slip) {
      found.failures.push(`${printable(argument)}: ${slip}`);
      continue;
    }
    for (const path of await expandPattern(argument)) {
      const files = isFolder(path) ? await searchFolder(path, wanted, found) : [path];
      for (const file of files) paths.set(resolve(file), file);
    }
  }
  found.sources = [...paths.values()].map((path) => ({ path, label: printable(path) }));
  return found;
}

async function explainSlip(path: string, wanted: Maker['source']): Promise<string | undefined> {
  if (/^https?:\/\//i.test(path)) return `it is a web address. Download the ${wanted}, and name that file.`;
  const isPuzzle = /\.puz$/i.test(path);
  const isList = wanted === 'picture' && LIST_NAME.test(path);
  if (!(isPuzzle || isList) || !existsSync(path) || isFolder(path) || (await isPictureFile(path)))
    return undefined;
  return isPuzzle
    ? `it is a puzzle already. Play it: ${commandLine('play', path)}`
    : 'it is not a picture. For a word list, add --kind words.';
}

/** Windows shells leave `*.jpg` to the program. */
async function expandPattern(path: string): Promise<string[]> {
  if (!/[*?]/.test(path) || existsSync(path)) return [path];
  const { glob } = await import('tinyglobby');
  const matches = await glob(path.replaceAll('\\', '/'), { caseSensitiveMatch: false });
  return matches.length > 0 ? matches.sort() : [path];
}

async function searchFolder(folder: string, wanted: Maker['source'], found: Found): Promise<string[]> {
  const label = printable(folder);
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => !SYSTEM_FILE.test(name));
  } catch {
    found.failures.push(`${label}: this folder cannot be read. Check its permissions.`);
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
    found.failures.push(
      `${label}: this folder holds no ${wanted}s. Folders inside it are not searched; name them too.`,
    );
  } else if (skipped.length > 0) {
    const more = skipped.length > 3 ? ` and ${skipped.length - 3} more` : '';
    found.warnings.push(
      `${label}: skipped what is not a ${wanted}: ${skipped.slice(0, 3).join(', ')}${more}.`,
    );
  }
  return files;
}
