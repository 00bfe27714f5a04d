import { readFile } from 'node:fs/promises';
import { packagePath } from '../package-path.ts';

/** Reads a data file that the rules need, such as the dictionary. */
export function readAsset(name: string): Promise<Uint8Array> {
  return readFile(packagePath(`dist/data/${name}`));
}
