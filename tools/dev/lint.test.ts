import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../package-path.ts';
import { writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';

const importing = (path) => `import type { A as B } from '${path}';\nexport type A = B[];\n`;

test('the linter refuses a cycle of types, and each import that goes the wrong way', () => {
  const wrong = {
    'schema/one.ts': importing('./other.ts'),
    'schema/other.ts': importing('./one.ts'),
    'schema/up.ts': importing('../tools/leaf.ts'),
    'tools/across.ts': importing('../player/pages/leaf.ts'),
    'player/across.ts': importing('../tools/leaf.ts'),
    'player/kinds/board.ts': importing('../pages/leaf.ts'),
  };
  const cwd = writeFiles(tempFolder(), {
    ...wrong,
    'tools/leaf.ts': importing('../schema/leaf.ts'),
    'player/pages/leaf.ts': importing('../../schema/leaf.ts'),
    'schema/leaf.ts': 'export type A = 1;\n',
    'biome.json': readFileSync(packagePath('biome.json')),
    '.gitignore': 'dist',
  });
  const biome = packagePath('node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github'], {
    cwd,
    encoding: 'utf8',
  });
  const refused = [
    ...stdout.replaceAll('\\', '/').matchAll(/^::error .*?file=.*?((?:schema|tools|player)\/[\w/]+\.ts),/gm),
  ];
  expect(refused.map(([, file]) => file).sort()).toEqual(Object.keys(wrong).sort());
});
