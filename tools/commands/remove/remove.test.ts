import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPuzzleFile } from '../../library/open.ts';
import { gradient } from '../../picture/testing/pictures.ts';
import { snapshot, writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { list } from '../list/list.ts';
import { make } from '../make/make.ts';
import { remove, restore } from './remove.ts';

const jpeg = await gradient().jpeg().toBuffer();

/** "cat" and "twin" share their images. */
async function library() {
  const out = writeFiles(tempFolder(), { 'cat.jpg': jpeg });
  for (const name of ['cat', 'dog']) await make({ source: join(out, 'cat.jpg'), name, grid: 2, out });
  cpSync(join(out, 'puzzles/cat.puz'), join(out, 'puzzles/twin.puz'));
  return out;
}

const published = (out) => Object.keys(snapshot(out)).filter((path) => /^(puzzles|Images)\//.test(path));

test('a removal takes every file of its own, and undoing it puts back the same bytes', async () => {
  const out = await library();
  const before = snapshot(out);
  const { removed } = await remove(['dog', join(out, 'puzzles/dog.puz')], { out });
  expect(removed).toEqual([{ path: join(out, 'puzzles/dog.puz'), library: out, images: 7, spared: 0 }]);
  expect(published(out).join()).not.toContain('dog');
  expect(await restore([], { out })).toEqual({ restored: [removed[0].path] });
  expect(snapshot(out)).toEqual(before);
  await expect(restore([], { out })).rejects.toThrow(/Nothing has been removed/);
});

test.each([
  [
    [['cat'], ['twin']],
    [['cat'], ['twin']],
  ],
  [
    [['cat'], ['twin']],
    [[], []],
  ],
  [[['cat', 'twin']], [[]]],
  [[['twin', 'cat']], [['twin'], ['cat']]],
])(
  'shared images leave with their last user, and return with the first: %j, %j',
  async (removals, returns) => {
    const out = await library();
    const before = snapshot(out);
    const expectAllSound = async () =>
      expect((await list(out)).puzzles.filter(({ error }) => error)).toEqual([]);
    for (const names of removals) await remove(names, { out }).then(expectAllSound);
    expect(published(out).join()).not.toContain('cat');
    for (const names of returns) await restore(names, { out }).then(expectAllSound);
    expect(snapshot(out)).toEqual(before);
  },
);

test('one wrong name removes nothing', async () => {
  const out = await library();
  const before = snapshot(out);
  await expect(remove(['dog', 'cta'], { out })).rejects.toThrow(/Did you mean "cat"/);
  await expect(remove([join(out, 'cat.jpg')], { out })).rejects.toThrow(/no puzzle/);
  expect(snapshot(out)).toEqual(before);
});

test('a broken puzzle can be removed, and a picture outside Images/ stays', async () => {
  const puz = 'kind: jigsaw\nname: a\nimage: cat.jpg\nthumbnail: Images/a/small.jpg\nrows: x\n';
  const out = writeFiles(tempFolder(), {
    'cat.jpg': jpeg,
    'Images/a/small.jpg': jpeg,
    'a.puz': puz,
    'b.puz': '',
  });
  const { removed } = await remove(['a', 'b'], { out });
  expect(removed).toMatchObject([{ images: 1, spared: 1 }, { images: 0 }]);
  expect(Object.keys(snapshot(out)).filter((path) => !path.startsWith('.'))).toEqual(['cat.jpg']);
});

test('undoing never overwrites a newer puzzle or its images', async () => {
  const out = await library();
  await remove(['dog'], { out });
  const { path } = await make({ source: join(out, 'cat.jpg'), name: 'dog', grid: 3, out });
  await expect(restore(['dog'], { out })).rejects.toThrow(/another puzzles\/dog.puz now/);
  await expect(restore(['cat'], { out })).rejects.toThrow(/The latest are "dog"/);
  expect((await openPuzzleFile(path)).puzzle.number).toBe(9);
  rmSync(path);
  await expect(restore(['dog'], { out })).rejects.toThrow(/another Images\/dog/);
});
