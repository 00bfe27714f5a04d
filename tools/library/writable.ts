import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { packagePath } from '../package-path.ts';

/** Refuses a place inside the installed package, where an update would wipe what was written. */
export function checkOutsidePackage(path: string): void {
  const root = packagePath('');
  if (!root.split(sep).includes('node_modules')) return;
  let existing = resolve(path);
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  if (join(realpathSync(existing), sep).startsWith(root)) {
    throw new InputError(`${path} is inside the installed puzzle-tools package. Use a folder of your own.`);
  }
}
