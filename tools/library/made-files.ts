import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { OptionsOf } from '../../schema/make/maker.ts';
import type { Kind } from '../../schema/puz/puzzle.ts';
import { sha256 } from '../system/sha256.ts';
import { STATE_FOLDER } from './state.ts';

/** What `make` remembers of one puzzle. */
export interface MadeRecord {
  /** The SHA-256 of each file that it wrote, by its path in the library. */
  files: Record<string, string>;
  /** The first release stored none. */
  recipe?: StoredRecipe;
}

export interface StoredRecipe {
  kind: Kind;
  options: OptionsOf;
  /** Absent when the source was no file. */
  source?: SourceNote;
}

/** Where a source was, and what it held. */
export interface SourceNote {
  /** From the library, with forward slashes. */
  relative: string;
  absolute: string;
  sha256: string;
}

export function recordPath(name: string): string {
  return `${STATE_FOLDER}/made/${name}.json`;
}

/** `make` writes only to `puzzles/`, but `edit` takes a .puz from anywhere in a library. */
export function recordNameOf(path: string): string {
  return /^puzzles\/([^/]+)\.puz$/.exec(path)?.[1] ?? `elsewhere/${path}`;
}

export function hashesOf(files: ReadonlyMap<string, Uint8Array>): MadeRecord['files'] {
  return Object.fromEntries([...files].map(([path, content]) => [path, sha256(content)]));
}

export function formatRecord(record: MadeRecord): Uint8Array {
  return Buffer.from(`${JSON.stringify({ version: 1, ...record }, undefined, 2)}\n`);
}

/** The files that `make` wrote for this puzzle and that nobody has changed since. Only these may be deleted. */
export function findOwnFiles(library: string, name: string): string[] {
  const isItsOwn = (path: string): boolean =>
    path === `puzzles/${name}.puz` ||
    (path.startsWith(`Images/${name}/`) && !path.split(/[\\/]/).includes('..'));
  return Object.entries(readRecord(library, name).files)
    .filter(([path, written]) => isItsOwn(path) && hashFile(join(library, path)) === written)
    .map(([path]) => path);
}

export function holds(file: string, content: Uint8Array): boolean {
  return hashFile(file) === sha256(content);
}

/** A record that is missing, damaged or newer counts as empty, so no file is deleted. */
export function readRecord(library: string, name: string): MadeRecord {
  try {
    const { version, files, recipe } = JSON.parse(readFileSync(join(library, recordPath(name)), 'utf8'));
    if (version !== 1) return { files: {} };
    return { files: { ...files }, ...(isRecipe(recipe) && { recipe }) };
  } catch {
    return { files: {} };
  }
}

/** The options are checked when they are used, like any others. */
function isRecipe(recipe: StoredRecipe | undefined): boolean {
  const { options, source } = recipe ?? {};
  const texts = source ? [source.relative, source.absolute, source.sha256] : [];
  return options instanceof Object && texts.every((text) => typeof text === 'string');
}

function hashFile(file: string): string | undefined {
  return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? sha256(readFileSync(file)) : undefined;
}
