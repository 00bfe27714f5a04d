import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The entries of a library's error log, each as `[time, cause, location]`. */
export function logOf(library) {
  const lines = readFileSync(join(library, '5001_puzzle.err'), { encoding: 'utf8', flag: 'a+' }).split('\n');
  return lines.slice(0, -1).map((line) => line.split('\t'));
}
