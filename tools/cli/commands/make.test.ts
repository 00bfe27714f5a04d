import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../package-path.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { runCli, spawnCli } from '../../testing/cli.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { runHere } from '../testing/run.ts';

const jpeg = await gradient().jpeg().toBuffer();
const onPosix = test.runIf(process.platform !== 'win32');

const folderWith = (files) => writeFiles(tempFolder(), files);

const puzzlesIn = (cwd) => readdirSync(join(cwd, 'puzzles')).sort();

test('writes the classic layout byte for byte, and says what it made and how to play it', async () => {
  const cwd = folderWith({ 'My cat.JPG': jpeg });
  const run = await runCli(['make', 'My cat.JPG', '--grid', '2'], {
    cwd,
    env: { PUZZLE_TOOLS_COMMAND: 'npm start --' },
  });
  expect(run).toMatchObject({ code: 0, stderr: '' });
  expect(run.stdout.replaceAll('\\', '/')).toMatch(
    /^Made puzzles\/My-cat\.puz .*2×2.*\nPlay it: npm start -- play puzzles\/My-cat\.puz\n$/,
  );
  expect(readFileSync(join(cwd, 'puzzles/My-cat.puz'), 'utf8')).toBe(
    'name: My-cat\nnumber: 4\nsize: 110\nthumbnail: Images/My-cat/My-cat_thumbnail.gif\n' +
      '1: Images/My-cat/4.gif\n2: Images/My-cat/3.gif\n3: Images/My-cat/2.gif\n4: Images/My-cat/blank.gif\n',
  );
  expect(readdirSync(join(cwd, 'Images/My-cat')).sort().join(' ')).toMatch(
    /^1.gif 2.gif 3.gif 4.gif My-cat_thumbnail.gif blank.gif board-[\da-f]{8}\.jpg$/,
  );
  expect((await runCli(['validate', '--strict'], { cwd })).code).toBe(0);
});

onPosix.each(["-it's $HOME & co", 'two\nlines'])(
  'the printed command works as printed for the library %j',
  async (out) => {
    const cwd = folderWith({ 'a.jpg': jpeg });
    const { stdout } = await runCli(['make', 'a.jpg', `--out=${out}`], {
      cwd,
      env: { PUZZLE_TOOLS_COMMAND: '' },
    });
    const command = stdout.match(/^Play it: (.*)$/m)[1];
    expect(() =>
      execSync(command.replace(' play ', ' validate '), { cwd, shell: 'bash', stdio: 'pipe' }),
    ).not.toThrow();
  },
);

onPosix.each([
  ['bin', 'puzzle-tools play'],
  ['node_modules/.bin', 'npx puzzle-tools play'],
])('installed in %s, it suggests "%s"', async (bin, command) => {
  const cwd = folderWith({ 'a.jpg': jpeg });
  mkdirSync(join(cwd, bin), { recursive: true });
  symlinkSync(packagePath('dist/cli.cjs'), join(cwd, bin, 'puzzle-tools'));
  const env = { PUZZLE_TOOLS_COMMAND: '', PATH: join(cwd, bin) + delimiter + process.env.PATH };
  expect((await runCli(['make', 'a.jpg'], { cwd, env })).stdout).toContain(
    `Play it: ${command} puzzles/a.puz`,
  );
});

test('a batch goes on past bad files, skips what is no picture, and keeps same-named pictures apart', async () => {
  const cwd = folderWith({
    'trip/a.jpg': jpeg,
    'trip/a.png': jpeg,
    'trip/broken.jpg': jpeg.subarray(0, 1500),
    'trip/no extension': jpeg,
    'trip/notes.txt': 'hello',
    'trip/._a.jpg': 'resource fork',
    'home/A.jpg': jpeg,
  });
  const { code, stdout, stderr } = await runHere(['make', 'trip', 'home/*.JPG', 'trip/a.jpg', 'lost.jpg'], {
    cwd,
  });
  expect(code).toBe(1);
  expect(puzzlesIn(cwd)).toEqual(['A-3.puz', 'a-2.puz', 'a.puz', 'no-extension.puz']);
  expect(stdout).toContain('Made 4 of 6 puzzles.');
  expect(stderr.trimEnd().split('\n').sort()).toEqual([
    expect.stringMatching(/^error: lost\.jpg: there is no such file/),
    expect.stringMatching(/^error: trip.broken\.jpg: .*cut short/),
    'warning: trip: skipped what is not a picture: notes.txt.',
  ]);
});

test.each([
  [['empty.jpg'], 1, /empty\.jpg: the file is empty/],
  [['nothing'], 1, /holds no pictures or word lists/],
  [['a.jpg', '--out', 'empty.jpg/inner'], 1, /where a folder is needed/],
  [['bell\x07\n.jpg'], 1, /bell\\u0007\\u000a\.jpg/],
  [[], 2, /Which picture/],
  [
    ['a.jpg', '--grid', '3', '--pieces', '100'],
    2,
    /--grid is for --kind slider and --pieces is for --kind jigsaw/,
  ],
])('make %j exits %i with one line and writes nothing', async (args, code, message) => {
  const cwd = folderWith({ 'a.jpg': jpeg, 'empty.jpg': '', 'nothing/notes.pdf': 'hello' });
  const run = await runHere(['make', ...args], { cwd });
  expect(run).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^error: [^\n]+\n$/) });
  expect(run.stderr).toMatch(message);
  expect(readdirSync(cwd).sort()).toEqual(['a.jpg', 'empty.jpg', 'nothing']);
});

test('a kind that needs no source is made without one', async () => {
  const cwd = tempFolder();
  expect((await runHere(['make', '--kind', 'Wordless', '--board', '5 x 6'], { cwd })).code).toBe(0);
  expect(readFileSync(join(cwd, 'puzzles', puzzlesIn(cwd)[0]), 'utf8')).toMatch(/columns: 5\nrows: 6/);
});

test('a closed pipe does not stop the work', async () => {
  const cwd = folderWith({ 'a.jpg': jpeg, 'b.jpg': jpeg, 'c.jpg': jpeg, 'd.jpg': jpeg });
  const { child, ended } = spawnCli(['make', '.'], { cwd });
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
  expect(existsSync(join(cwd, 'puzzles/d.puz'))).toBe(true);
});
