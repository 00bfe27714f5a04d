import { join } from 'node:path';

/** A file of our own in a library. */
export function statePath(library: string, name: string): string {
  return join(library, '.puzzle-tools', name);
}
