import { expect, test } from 'vitest';
import { WORDS } from '../../schema/testing/library.ts';
import { grain } from '../picture/testing/pictures.ts';
import { snapshot, writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { runHere } from './testing/run.ts';

const FILES = {
  'My cat.png': await grain(400, 400).png().toBuffer(),
  'spelling.txt': 'because\nfriend\n',
  'space.txt': 'planet\ncomet\n',
  'puzzles/space.puz': WORDS,
};
const MEANT = /Did you mean "space"\?/;

test.each([
  [['make', 'My', 'cat.png'], 2, /needs quotes: .* make ['"]My cat\.png['"]/],
  [['make', 'My cat.png', '--out', 'gift.html'], 2, /--out takes a folder.*"export"/],
  [['make', 'My cat.png', '--title', 'x'.repeat(201)], 2, /--title has 201 characters.* 200/],
  [['make', '--kind', 'words', '--seed', '4294967296'], 2, /--seed must be from 0 to 4294967295/],
  [['make', 'puzzles/space.puz'], 1, /a puzzle already\. Play it: /],
  [['make', 'spelling.txt', '--kind', 'jigsaw'], 1, /spelling\.txt: it is not a picture. Leave out --kind/],
  [['make', 'https://example.org/cat.jpg?size=large'], 1, /web address\. Download/],
  [['export', 'My cat.png', '--out', 'gift.html'], 1, /is a picture, not a puzzle\. .* make ['"]My cat/],
  [['play', 'spelling.txt', '--no-open'], 1, /is a word list, not a puzzle\. .* make spelling/],
  [['print', 'space.txt', '--out', 'a.pdf'], 1, MEANT],
  [['export', 'spcae', '--out', 'gift.html'], 1, MEANT],
  [['play', 'spcae.puz', '--no-open'], 1, MEANT],
])('%j is told what to type, and writes nothing', async (args, code, advice) => {
  const cwd = writeFiles(tempFolder(), FILES);
  const run = await runHere(args, { cwd });
  expect(run.stdout + run.stderr).toMatch(advice);
  expect(run.code).toBe(code);
  expect(Object.keys(snapshot(cwd))).toEqual(Object.keys(FILES).sort());
});

test('--name may end in .puz', async () => {
  const cwd = tempFolder();
  await runHere(['make', '--kind', 'words', '--name', 'dad.PUZ'], { cwd });
  expect(snapshot(cwd)['puzzles/dad.puz']).toContain('name: dad\n');
});

test("making into a library's own puzzles folder is warned of", async () => {
  const cwd = tempFolder();
  const make = (...args) => runHere(['make', '--kind', 'words', ...args], { cwd });
  expect(await make()).toMatchObject({ code: 0, stderr: '' });
  expect((await make('--out', 'puzzles')).stderr).toMatch(/^warning: .*second library.*--out \.\n$/);
});
