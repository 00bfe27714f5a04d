import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

/** A hash of every file in a folder, hidden ones too, by path. */
export function snapshot(folder) {
  const paths = globSync('**', { cwd: folder, dot: true }).sort();
  const hash = (path) =>
    createHash('md5')
      .update(readFileSync(join(folder, path)))
      .digest('hex');
  return Object.fromEntries(paths.map((path) => [path, hash(path)]));
}
