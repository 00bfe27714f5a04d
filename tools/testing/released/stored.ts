import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export function storedPath(path) {
  return fileURLToPath(new URL(`a8b11f9/${path}`, import.meta.url));
}

export function readStored(path) {
  return JSON.parse(readFileSync(storedPath(path), 'utf8'));
}

/** Copies a stored folder's contents into `folder`, and returns that. */
export function copyStored(path, folder) {
  cpSync(storedPath(path), folder, { recursive: true });
  return folder;
}
