import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WORDS } from '../schema/testing/library.ts';
import * as api from './index.ts';
import { packagePath } from './package-path.ts';
import { grain } from './picture/testing/pictures.ts';
import { writeFiles } from './testing/files.ts';
import { tempFolder } from './testing/folders.ts';

const { cut, exportPuzzles, InputError, solve, UsageError, validate } = api;
const JIGSAW = packagePath('puzzles/life-jigsaw.puz');
const manual = readFileSync(packagePath('docs/reference/api.md'), 'utf8');
const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
const node = (cwd, ...args) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

test('exports only what is promised', () => {
  expect(Object.keys(api).sort().join(' ')).toBe(
    'InputError UsageError build copyDatabase cut edit exportPuzzles init list make makeAll print remove restore scores solve validate',
  );
});

test("the manual's examples print what their comments say, and nothing else", async () => {
  const project = tempFolder();
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(packagePath(''), join(project, 'node_modules/puzzle-tools'), 'junction');
  await grain(640, 480).toFile(join(project, 'photo.jpg'));
  expect(examples).toHaveLength(3);
  for (const code of examples) {
    const stdout = [...code.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
    expect(node(project, '--input-type=module', '--eval', code)).toMatchObject({
      status: 0,
      stdout,
      stderr: '',
    });
  }
});

test.each([
  ['nodenext', 'nodenext'],
  ['bundler', 'preserve'],
])('the examples type-check under %s resolution, with no other package', (moduleResolution, module) => {
  const compilerOptions = {
    module,
    moduleResolution,
    target: 'es2022',
    strict: true,
    noEmit: true,
    types: [],
  };
  const project = writeFiles(tempFolder(), {
    ...Object.fromEntries(examples.map((code, index) => [`${index}.mts`, code])),
    'wrong.mts':
      "import { make } from 'puzzle-tools';\n// @ts-expect-error\nmake({ kind: 'jigsaw', grid: 3 });",
    'typed.mts': `import { InputError, make, makeAll } from 'puzzle-tools';
      const rows: number = (await make({ kind: 'jigsaw', source: 'a.jpg' })).puzzle.rows;
      const image: string | undefined = (await makeAll(['.'], { kind: 'jigsaw' })).made[0]?.puzzle.image;
      // @ts-expect-error
      (await make({ source: 'a.jpg', pieces: 50 })).puzzle.rows;
      const line: number | undefined = new InputError('code', 'message').diagnostics[0]?.line;`,
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  for (const path of ['package.json', 'dist/types']) {
    cpSync(packagePath(path), join(project, 'node_modules/puzzle-tools', path), { recursive: true });
  }
  expect(node(project, packagePath('node_modules/typescript/bin/tsc'))).toMatchObject({
    status: 0,
    stdout: '',
  });
});

test.each([
  () => validate('puzzles'),
  () => validate([]),
  () => validate(['.'], { stirct: true }),
  () => validate(['.'], { strict: 'no' }),
  () => solve([1, 2, 3, 0]),
  () => solve('1 2/3 0', null),
  () => exportPuzzles([JIGSAW]),
  () => cut(JIGSAW, {}),
  () => api.copyDatabase('.', {}),
  () => api.copyDatabase('.', { to: 'copy.sqlite' }),
])('%s is a UsageError', (call) => expect(call()).rejects.toThrow(UsageError));

test('an error has a name, a code and the places of its faults', async () => {
  const folder = writeFiles(tempFolder(), {
    'a.puz': `${WORDS}colour: red\n`,
    'puzzles.yaml': 'puzzles: [lost.jpg]',
  });
  const inPuzzle = {
    code: 'invalidPuzzle',
    diagnostics: [{ path: join(folder, 'a.puz'), code: 'key-unknown', column: 1 }],
  };
  const inManifest = {
    code: 'invalidManifest',
    diagnostics: [{ path: join(folder, 'puzzles.yaml'), line: 1, column: 11 }],
  };
  for (const [call, expected] of [
    [() => exportPuzzles([folder], { out: join(folder, 'out.zip') }), inPuzzle],
    [() => api.print([folder], { out: join(folder, 'out.pdf') }), inPuzzle],
    [() => api.edit(join(folder, 'a.puz'), { title: 'A' }), inPuzzle],
    [() => api.build(folder), inManifest],
    [() => solve('1 2/3 3'), { code: 'badBoard', diagnostics: [] }],
    [() => api.make({ grid: 99 }), { name: 'UsageError', code: 'badOption' }],
  ]) {
    await expect(call()).rejects.toMatchObject({ name: 'InputError', ...expected });
  }
});

test('validate rejects a target that matches nothing', async () => {
  const folder = writeFiles(tempFolder(), { 'a.puz': WORDS });
  await expect(validate([folder, join(folder, 'gone/*.puz')])).rejects.toThrow(InputError);
});

test.each([
  (folder, options) => validate([folder], options),
  (folder, options) => exportPuzzles([folder], { out: join(folder, 'out.zip'), ...options }),
  (folder, options) => cut(JIGSAW, { out: join(folder, 'out'), ...options }),
])('%s stops midway and writes nothing', async (call) => {
  const folder = writeFiles(tempFolder(), { 'a.puz': WORDS, 'b.puz': WORDS });
  const controller = new AbortController();
  const onProgress = ({ done }) => controller.abort(new Error(`Stopped at ${done}`));
  await expect(call(folder, { signal: controller.signal, onProgress })).rejects.toThrow('Stopped at 1');
  expect(readdirSync(folder)).toEqual(['a.puz', 'b.puz']);
});

test('a deep search can be stopped, and the next one works', async () => {
  const deep = solve('0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1', { signal: AbortSignal.timeout(300) });
  await expect(deep).rejects.toMatchObject({ name: 'TimeoutError' });
  expect(await solve('1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15')).toMatchObject({ moves: 'L', optimal: true });
});
