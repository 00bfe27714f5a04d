import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { allCodes } from '../../../schema/kinds/kinds.ts';
import { CLEAN, CORNERS, IMAGES, under, WORDS } from '../../../schema/testing/library.ts';
import { packagePath } from '../../package-path.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { runHere } from '../testing/run.ts';

const BAD = CLEAN.replace('number: 4', 'number: 12');
const LOOSE = CLEAN.replace('size', 'Size');

function validate(files, ...args) {
  const cwd = writeFiles(tempFolder(), { ...IMAGES, ...files });
  return runHere(['validate', ...args], { cwd, env: { GITHUB_WORKSPACE: cwd } });
}

const pathsOf = ({ stdout }) => JSON.parse(stdout).files.map(({ path }) => path);

describe('text', () => {
  test('shows each fault under its line, with a caret', async () => {
    expect(await validate({ 'puzzles/bad.puz': BAD, 'puzzles/good.puz': CLEAN })).toEqual({
      code: 1,
      stderr: '',
      stdout: `puzzles/bad.puz:2:9: "number" must be 4, 9 or 16, not 12. [value-invalid]
    2 | number: 12
      |         ^

Checked 2 files: 1 failed, with 1 error.
`,
    });
  });

  test('keeps the caret in place after tabs and wide letters, and in a long line', async () => {
    const { stdout } = await validate({
      'a.puz': `${WORDS}words:\t日本, ${'comet, '.repeat(50)}ox`,
      'b.puz': `${WORDS}words:\t日本, ox`,
    });
    expect(stdout).toContain('    5 | words: 日本, ox\n      |              ^\n');
    const [, line, caret] = stdout.match(/(.*….*ox)\n(.*\^)/);
    expect(caret.length).toBe(line.length - 1);
  });

  test('a warning passes, but not under --strict', async () => {
    const lenient = await validate({ 'a.puz': LOOSE });
    expect(lenient.code).toBe(0);
    expect(lenient.stdout).toMatch(/^a.puz:3:1: warning: .*\[classic-layout\][\s\S]*valid, with 1 warning/);
    expect((await validate({ 'a.puz': LOOSE }, '--strict')).code).toBe(1);
    expect((await validate({ 'a.puz': CLEAN }, '--strict')).code).toBe(0);
  });
});

test('JSON gives each file its verdict, puzzle and diagnostics', async () => {
  const { stdout } = await validate(
    { 'a.puz': CLEAN, 'b.puz': BAD, 'c.puz': LOOSE },
    '--format',
    'json',
    '--strict',
  );
  const message = '"number" must be 4, 9 or 16, not 12.';
  expect(JSON.parse(stdout).files).toEqual([
    { path: 'a.puz', valid: true, puzzle: CORNERS, diagnostics: [] },
    {
      path: 'b.puz',
      valid: false,
      puzzle: null,
      diagnostics: [{ line: 2, column: 9, severity: 'error', code: 'value-invalid', message }],
    },
    {
      path: 'c.puz',
      valid: false,
      puzzle: CORNERS,
      diagnostics: [expect.objectContaining({ severity: 'warning' })],
    },
  ]);
});

test('GitHub annotations name the file from the root of the checkout', async () => {
  const root = writeFiles(tempFolder(), under('class', { ...IMAGES, 'a,b.puz': CLEAN.replace('98', '9%') }));
  const { stdout } = await runHere(['validate', '--format', 'github'], {
    cwd: join(root, 'class'),
    env: { GITHUB_WORKSPACE: root },
  });
  expect(stdout.split('\n')[0]).toBe(
    '::error file=class/a%2Cb.puz,line=3,col=7,title=value-invalid::class/a,b.puz:3:7: "size" must be a whole number, not "9%25".',
  );
});

test('SARIF holds each result with its rule and place', async () => {
  const { stdout, code } = await validate({ 'my puzzles/é.puz': BAD }, '--format', 'sarif');
  const { version, runs } = JSON.parse(stdout);
  expect([code, version]).toEqual([1, '2.1.0']);
  expect(runs[0].tool.driver.rules.map(({ id }) => id)).toContain('value-invalid');
  for (const { shortDescription, fullDescription, help } of runs[0].tool.driver.rules) {
    expect(fullDescription.text).toMatch(/^\S.*\.$/);
    expect(help.text).not.toBe(shortDescription.text);
    expect(help.text + fullDescription.text).not.toContain('.md#');
  }
  const physicalLocation = {
    artifactLocation: { uri: 'my%20puzzles/%C3%A9.puz' },
    region: { startLine: 2, startColumn: 9 },
  };
  expect(runs[0].results).toMatchObject([
    { ruleId: 'value-invalid', level: 'error', locations: [{ physicalLocation }] },
  ]);
});

test.each(['text', 'github', 'json', 'sarif'])(
  "%s never passes on a file's control characters or commands",
  async (format) => {
    const text = `${WORDS}seed: "\\n::stop-commands::x"\n\x1b[2J\x9b\u202e ##[error]boo\n::warning::boo`;
    const { stdout, code } = await validate({ '::notice::\n\x1b.puz': text }, '--format', format);
    expect(code).toBe(1);
    expect(stdout).toContain('boo');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]|##\[/u);
    expect(stdout).not.toMatch(/^\s*::(?!error file=)/m);
  },
);

describe('targets', () => {
  const files = {
    'top.puz': CLEAN,
    'week 2/[1].puz': CLEAN,
    'week 10/ann/deep/a.PUZ': WORDS,
    'week 10/notes.txt': '',
    'node_modules/x/bad.puz': BAD,
    '__MACOSX/._top.puz': '\0',
  };

  test.each([
    [[], ['top.puz', 'week 2/[1].puz', 'week 10/ann/deep/a.PUZ']],
    [['week 10'], ['week 10/ann/deep/a.PUZ']],
    [['week 2/[1].puz'], ['week 2/[1].puz']],
    [['**/*.puz'], ['top.puz', 'week 2/[1].puz', 'week 10/ann/deep/a.PUZ']],
    [['week 1*/*'], ['week 10/ann/deep/a.PUZ']],
    [['./top.puz', '*.puz', 'top.puz'], ['./top.puz']],
  ])('%j', async (args, paths) => {
    const result = await validate(files, ...args, '--format', 'json');
    expect(pathsOf(result)).toEqual(paths);
    expect(result.code).toBe(0);
  });

  test.each([[[]], [['Images']], [['*.puz']], [['']]])('%j matching nothing fails', async (args) => {
    const result = await validate({}, ...args, '--format', 'json');
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('No .puz file') });
    expect(pathsOf(result)).toEqual([]);
  });

  test('one that matches nothing fails the run, and the rest are still checked', async () => {
    const { code, stdout, stderr } = await validate(files, 'gone/*.puz', 'top.puz');
    expect([code, stdout]).toEqual([1, 'Checked 1 file: valid.\n']);
    expect(stderr).toContain('"gone/*.puz"');
  });

  test('the command takes exclusions and --allow-empty', async () => {
    const args = ['!week*', '!top.puz', '--allow-empty'];
    expect(await validate(files, ...args)).toMatchObject({
      code: 0,
      stdout: 'There is no .puz file to check.\n',
    });
  });

  test('a named file that is absent is an error of that file', async () => {
    expect(await validate({}, 'gone.puz')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^gone.puz:1:1: .*no such file/),
    });
  });

  test('a linked folder is searched, and a loop ends', async () => {
    const root = writeFiles(tempFolder(), { 'elsewhere/a.puz': WORDS, 'class/b.puz': WORDS });
    symlinkSync(join(root, 'elsewhere'), join(root, 'class/linked'));
    symlinkSync(join(root, 'class'), join(root, 'class/loop'));
    expect(pathsOf(await runHere(['validate', 'class', '--format', 'json'], { cwd: root }))).toEqual([
      'class/b.puz',
      'class/linked/a.puz',
    ]);
  });
});

test('the samples pass under --strict', async () => {
  const { files } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const samples = files.filter((pattern) => pattern.startsWith('puzzles/'));
  const { stdout, code } = await runHere(['validate', '--strict', ...samples], { cwd: packagePath('') });
  expect(stdout).toMatch(/all valid\.\n$/);
  expect(code).toBe(0);
});

test('the manual lists exactly the codes that exist, each under its severity and with a fix', () => {
  const manual = readFileSync(packagePath('docs/reference/validate.md'), 'utf8');
  const listed = ['Errors', 'Warnings'].flatMap((heading) => {
    const section = manual.split(`\n## ${heading}\n`)[1].split('\n## ')[0];
    const rows = section.matchAll(/^\| `([a-z-]+)` \| \S.* \| \S.* \|$/gm);
    return [...rows].map(([, code]) => [code, heading.slice(0, -1).toLowerCase()]);
  });
  const existing = Object.entries(allCodes()).map(([code, [severity]]) => [code, severity]);
  expect(listed.sort()).toEqual(existing.sort());
});
