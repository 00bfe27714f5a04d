import { existsSync, mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { snapshot } from '../../testing/files.ts';
import { catalogueOf, library } from './testing/library.ts';

async function withPuzzles(...names) {
  const here = library();
  for (const [age, name] of names.entries()) {
    await here.make(name, '--grid', '2');
    utimesSync(here.path(`puzzles/${name}.puz`), 1e9 - age, 1e9 - age);
  }
  return here;
}

test('opens on the first file named, else on mario, else on the newest', async () => {
  const here = await withPuzzles('newest', 'mario', 'oldest');
  async function exported(...targets) {
    await here.cli('export', ...targets, '--out', 'gift.html');
    const { landing, puzzles } = catalogueOf(here.read('gift.html'));
    return [landing, puzzles.map(({ address }) => address).join()];
  }
  expect(await exported()).toEqual(['mario', 'newest,mario,oldest']);
  expect(await exported('puzzles/oldest.puz', '.')).toEqual(['oldest', 'newest,mario,oldest']);
  rmSync(here.path('puzzles/mario.puz'));
  expect(await exported('puzzles')).toEqual(['newest', 'newest,oldest']);
});

test('the ending of --out chooses the form', async () => {
  const here = await withPuzzles('cat');
  const { stdout } = await here.cli('export', '--out', 'new/folder/Gift.HTML');
  expect(stdout).toMatch(/^Exported 1 puzzle to new\/folder\/Gift\.HTML \(\d+ kB\)/);
  expect(Object.keys(snapshot(here.path('new')))).toEqual(['folder/Gift.HTML']);

  const mistyped = await here.attempt('export', '--out', 'example.org');
  expect(mistyped).toMatchObject({ code: 2, stderr: expect.stringContaining('end the name with a slash') });
  await here.cli('export', '--out', 'example.org/');
  await here.cli('export', '--out', 'example.org');
  expect(existsSync(here.path('example.org/index.html'))).toBe(true);
});

test('invalid puzzles stop every form of export with their causes, and change nothing', async () => {
  const here = await withPuzzles('cat', 'dog');
  await here.cli('export', '--out', 'gift.html');
  rmSync(here.path('Images/dog/3.gif'));
  writeFileSync(here.path('puzzles/odd.puz'), here.read('puzzles/cat.puz').replace('number: 4', 'number: 5'));
  const before = snapshot(here.folder);
  for (const out of ['gift.html', 'pack.zip', 'site']) {
    const { code, stdout, stderr } = await here.attempt('export', '--out', out);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/puzzles.dog\.puz, line \d+: "Images\/dog\/3\.gif" is missing/);
    expect(stderr).toMatch(/puzzles.odd\.puz, line 2: "number"/);
  }
  expect(snapshot(here.folder)).toEqual(before);
  expect(existsSync(here.path('site'))).toBe(false);
});

test('says what is wrong with a source or a destination, and leaves nothing behind', async () => {
  const here = await withPuzzles('cat');
  mkdirSync(here.path('empty'));
  mkdirSync(here.path('folder.html'));
  writeFileSync(here.path('file'), 'mine');
  const before = snapshot(here.folder);
  for (const [args, message] of [
    [['empty', '--out', 'x.zip'], 'There are no .puz files in empty'],
    [['lost.puz', '--out', 'x.zip'], 'lost.puz: there is no such file'],
    [['--out', 'folder.html'], 'Cannot export to folder.html: it is a folder'],
    [['--out', 'file'], 'Cannot export to file: a file of this name is in the way'],
  ]) {
    expect(await here.attempt('export', ...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
  }
  expect(snapshot(here.folder)).toEqual(before);
});

test('a gift is the same bytes each time', async () => {
  const here = library();
  await here.make('cat', '--grid', '2');
  for (const out of ['a.html', 'b.html']) await here.cli('export', '--out', out);
  expect(here.read('a.html') === here.read('b.html')).toBe(true);
});
