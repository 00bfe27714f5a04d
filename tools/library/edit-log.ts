// The changes that a site has not heard of yet. Its database knows a puzzle by its path, and cannot change in one
// transaction with the library. So each transaction leaves a note, and the server catches up when it next looks.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { STATE_FOLDER } from './state.ts';

export const NOTES = `${STATE_FOLDER}/edits`;
/** The single note of earlier releases. */
const OLD_NOTE = `${NOTES}.json`;

/** The paths of a .puz file in its library. They differ after a rename, and on its way into or out of the bin. */
export interface LoggedEdit {
  from: string;
  to: string;
  /** No file was at `to`, so a link that leads there may be another puzzle's. */
  isNew?: boolean;
}

interface Note {
  version: 1;
  edits: LoggedEdit[];
}

/** Orders the notes of one millisecond. */
let count = 0;

export function newNote(edits: LoggedEdit[]): [path: string, text: string] {
  const note: Note = { version: 1, edits };
  return [`${NOTES}/${Date.now()}-${String(++count).padStart(9, '0')}.json`, `${JSON.stringify(note)}\n`];
}

export function hasNotes(library: string): boolean {
  return [NOTES, OLD_NOTE].some((path) => existsSync(join(library, path)));
}

/** Absolute, and oldest first. */
export function listNotes(library: string): string[] {
  const names = existsSync(join(library, NOTES)) ? readdirSync(join(library, NOTES)).sort() : [];
  return [OLD_NOTE, ...names.filter((name) => /^\d.*\.json$/.test(name)).map((name) => `${NOTES}/${name}`)]
    .map((path) => join(library, path))
    .filter((file) => existsSync(file));
}

export function readNote(file: string): LoggedEdit[] {
  const text = readFileSync(file, 'utf8');
  try {
    const { version, edits }: Note = JSON.parse(text);
    if (version === 1 && edits.every(({ from, to }) => typeof from === 'string' && typeof to === 'string'))
      return edits;
  } catch {
    // Reported below, like a note from a newer release.
  }
  throw new InputError(
    'damagedRecord',
    `${file} lists renamed puzzles, and cannot be read. Update puzzle-tools, or delete it and a site gives them new links.`,
  );
}
