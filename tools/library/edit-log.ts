import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { STATE_FOLDER } from './state.ts';

/**
 * The edits that a site has not heard of yet. Its database knows a puzzle by its path, and cannot change in one
 * transaction with the library. So an edit adds to this file as it writes, and the server catches up when it next looks.
 */
export const EDIT_LOG = `${STATE_FOLDER}/edits.json`;

/** The paths of a .puz file in its library. They differ after a rename. */
export interface LoggedEdit {
  from: string;
  to: string;
}

interface EditLog {
  version: 1;
  edits: LoggedEdit[];
}

/** The log with more edits. The caller holds the library's lock. */
export function editLogWith(library: string, edits: LoggedEdit[]): string {
  const edited = new Set(edits.map(({ from }) => from));
  const isSuperseded = ({ from, to }: LoggedEdit): boolean => from === to && edited.has(to);
  return formatEdits([...readEdits(library).filter((earlier) => !isSuperseded(earlier)), ...edits]);
}

export function formatEdits(edits: LoggedEdit[]): string {
  const log: EditLog = { version: 1, edits };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}

export function readEdits(library: string): LoggedEdit[] {
  const file = join(library, EDIT_LOG);
  if (!existsSync(file)) return [];
  const text = readFileSync(file, 'utf8');
  try {
    const { version, edits }: EditLog = JSON.parse(text);
    if (version === 1 && edits.every(({ from, to }) => typeof from === 'string' && typeof to === 'string'))
      return edits;
  } catch {
    // Reported below, like a log from a newer release.
  }
  throw new InputError(
    'damagedRecord',
    `${file} lists renamed puzzles, and cannot be read. Update puzzle-tools, or delete it and a site gives them new links.`,
  );
}
