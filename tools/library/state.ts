import { join } from 'node:path';

/** Where a library keeps the files of our own. */
export const STATE_FOLDER = '.puzzle-tools';

export function statePath(library: string, name: string): string {
  return join(library, STATE_FOLDER, name);
}
