import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from './package-path.ts';

const LAYERS = ['cli', 'server', 'commands', 'manifest', 'store', 'library', 'picture', 'system'];

test.each(LAYERS)('tools/%s imports no folder above it', (layer) => {
  const above = LAYERS.slice(0, LAYERS.indexOf(layer));
  const files = readdirSync(packagePath(`tools/${layer}`), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !/\.test\.|testing[\\/]/.test(file))
    .map((file) => join(layer, file));
  const upward = files.flatMap((file) =>
    [...readFileSync(packagePath(`tools/${file}`), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)]
      .filter(([, path]) => above.includes(join(dirname(file), path).split(sep)[0]))
      .map(([, path]) => `${file} imports ${path}`),
  );
  expect(files).not.toEqual([]);
  expect(upward).toEqual([]);
});
