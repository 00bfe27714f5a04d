import { sep } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { packagePath } from '../package-path.ts';
import { leadsInto } from '../system/files.ts';

/** Refuses a place inside the installed package, where an update would wipe what was written. */
export function checkOutsidePackage(path: string): void {
  const root = packagePath('');
  if (root.split(sep).includes('node_modules') && leadsInto(root, path)) {
    throw new InputError(
      'insidePackage',
      `${path} is inside the installed puzzle-tools package. Use a folder of your own.`,
    );
  }
}
