import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The files that the release at `commit` wrote. */
export function storedBy(commit) {
  const storedPath = (path) => fileURLToPath(new URL(`${commit}/${path}`, import.meta.url));
  return {
    storedPath,
    readStored: (path) => JSON.parse(readFileSync(storedPath(path), 'utf8')),
    /** Copies a stored folder's contents into `folder`, and returns that. */
    copyStored(path, folder) {
      cpSync(storedPath(path), folder, { recursive: true });
      return folder;
    },
  };
}

export const { storedPath, readStored, copyStored } = storedBy('a8b11f9');
