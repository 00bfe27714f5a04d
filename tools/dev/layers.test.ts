import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { packagePath } from '../package-path.ts';

const LAYERS = {
  schema: ['pack', 'kinds', 'print', 'api', 'make', 'lists', 'game', 'puz', 'images', 'messages'],
  tools: ['cli', 'server', 'commands', 'manifest', 'store', 'library', 'picture', 'system'],
  player: ['pages', 'game', 'share', 'kinds', 'backend', 'export', 'ui', 'storage'],
};
/** Generic code finds the kinds here. */
const REGISTRY = /^schema\/kinds\/kinds?\.ts$/;

const cases = Object.entries(LAYERS).flatMap(([top, names]) => {
  const folders = names.map((name) => `${top}/${name}/`);
  return folders.map((folder, place) => [folder, folders.slice(0, place)]);
});

test.each(cases)('%s imports no folder above it', (folder, above) => {
  const ignore = ['**/*.test.*', '**/testing/**'];
  const files = globSync(`${folder}**/*.{ts,tsx}`, { cwd: packagePath(''), ignore });
  const upward = files.flatMap((file) =>
    [...readFileSync(packagePath(file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)]
      .map(([, path]) => posix.join(file, '..', path))
      .filter((path) => above.some((other) => path.startsWith(other)) && !REGISTRY.test(path))
      .map((path) => `${file} imports ${path}`),
  );
  expect(files).not.toEqual([]);
  expect(upward).toEqual([]);
});
