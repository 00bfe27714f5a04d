import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { codeCachePath } from './code-cache.ts';
import { packagePath } from './package-path.ts';
import { runCli } from './testing/cli.ts';
import { tempFolder } from './testing/folders.ts';

const PICTURE = packagePath('docs/screenshot.webp');

const REPORT_CACHES = `
  const vm = require('node:vm');
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      console.log(this.cachedDataRejected === false ? 'accepted' : 'rejected', options.filename);
    }
  };
  require(process.argv[1]);`;

test('V8 accepts the code that the build compiled', () => {
  const args = ['-e', REPORT_CACHES, packagePath('dist/cli.cjs'), 'make', PICTURE];
  const printed = execFileSync(process.execPath, args, {
    cwd: tempFolder(),
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(printed).toMatch(/^accepted cli-.*\.cjs$/m);
  expect(printed).toMatch(/^accepted sharp\.cjs$/m);
  expect(printed).not.toContain('rejected');
});

test('the compiled code does not name the folder that it was built in', () => {
  const caches = dirname(codeCachePath(packagePath('dist/cli.cjs')));
  const telling = readdirSync(caches).filter((name) =>
    readFileSync(join(caches, name)).includes(packagePath('dist')),
  );
  expect(telling).toEqual([]);
});

test.each([
  ['missing, as under another Node', (file) => rmSync(file)],
  ['cut short', (file) => truncateSync(file, 100)],
])('make works when the compiled code is %s', async (_, spoil) => {
  const [copy, cwd] = [tempFolder(), tempFolder()];
  cpSync(packagePath('dist'), join(copy, 'dist'), { recursive: true });
  symlinkSync(packagePath('node_modules'), join(copy, 'node_modules'));
  const cli = join(copy, 'dist/cli.cjs');
  const caches = dirname(codeCachePath(cli));
  for (const name of readdirSync(caches)) spoil(join(caches, name));

  expect(await runCli(['make', PICTURE], { cwd, cli })).toMatchObject({ code: 0 });
  expect(existsSync(join(cwd, 'puzzles/screenshot.puz'))).toBe(true);
});
