import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../system/sha256.ts';
import { STATE_FOLDER } from './state.ts';

/** What `make` wrote for one puzzle: each file's SHA-256, by its path in the library. */
interface MadeFiles {
  version: 1;
  files: Record<string, string>;
}

export function recordPath(name: string): string {
  return `${STATE_FOLDER}/made/${name}.json`;
}

export function formatRecord(files: Map<string, Uint8Array>): Uint8Array {
  const hashes = [...files].map(([path, content]) => [path, sha256(content)]);
  const record: MadeFiles = { version: 1, files: Object.fromEntries(hashes) };
  return Buffer.from(`${JSON.stringify(record, undefined, 2)}\n`);
}

/** The files that `make` wrote for this puzzle and that nobody has changed since. Only these may be deleted. */
export function findOwnFiles(library: string, name: string): string[] {
  const isItsOwn = (path: string): boolean =>
    path === `puzzles/${name}.puz` ||
    (path.startsWith(`Images/${name}/`) && !path.split(/[\\/]/).includes('..'));
  return Object.entries(readHashes(library, name))
    .filter(([path, written]) => isItsOwn(path) && hashFile(join(library, path)) === written)
    .map(([path]) => path);
}

export function holds(file: string, content: Uint8Array): boolean {
  return hashFile(file) === sha256(content);
}

/** A record that is missing, damaged or newer counts as empty, so no file is deleted. */
function readHashes(library: string, name: string): MadeFiles['files'] {
  try {
    const { version, files }: MadeFiles = JSON.parse(readFileSync(join(library, recordPath(name)), 'utf8'));
    return version === 1 ? { ...files } : {};
  } catch {
    return {};
  }
}

function hashFile(file: string): string | undefined {
  return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? sha256(readFileSync(file)) : undefined;
}
