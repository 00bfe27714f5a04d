import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findSources } from '../library/sources.ts';
import { writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { expandPattern } from './patterns.ts';

const folderOf = (paths) => writeFiles(tempFolder(), Object.fromEntries(paths.map((path) => [path, ''])));

const FILES = [
  'Photos (2024)/a.jpg',
  'Photos 2024/b.JPG',
  'Best [1]/c (1).jpg',
  'Best 1/d.png',
  'Best 1/e\u0301/e.jpg',
  'Best 1/.hidden.jpg',
  'node_modules/x/f.jpg',
];

test.each([
  ['Photos (2024)/*.jpg', [0]],
  ['Photos (2024)\\*.jpg', [0]],
  ['* (2024)/*.jpg', [0]],
  ['photos*/?.jpg', [0, 1]],
  ['Best [1]/*', [2]],
  ['* [1]/*.*', [3, 2]],
  ['**/*(1).jpg', [2]],
  ['**/*.jpg', [4, 2, 0, 1]],
  ['*/é/*', [4]],
  ['{Photos (2024)/a,Best 1/d}.*', [3, 0]],
  ['Best 1/*.(jpg|png)', [3]],
  ['Photos*/!(a).jpg', [1]],
  ['./Best 1/../Photos 2*/*', [1]],
  ['Photos (1)/*', []],
  ['BEST 1/*.png', [3]],
  ['**/**/d***.png', [3]],
  ['Best 1/.*', [5]],
  ['node_modules/*/*', [6]],
])('%s', async (pattern, indexes) => {
  const { paths, unreadable } = await expandPattern(pattern, folderOf(FILES));
  expect(paths).toEqual(indexes.map((index) => join(FILES[index])));
  expect(unreadable.size).toBe(0);
});

test.each([`${'*a'.repeat(15)}b`, '*a*a*/*a*a*/b', `${'{a,a}'.repeat(30)}b`, '**/a/'.repeat(5)])(
  '%s, which could take hours, is refused',
  (pattern) =>
    expect(expandPattern(pattern, folderOf(['a'.repeat(200)]))).rejects.toThrow('too many stars or choices'),
);

test('a folder is found whatever marks its name has', () => {
  const name = fc.string({ unit: fc.constantFrom(...'a ()[]{},!+@#$^-'), minLength: 1 });
  return fc.assert(
    fc.asyncProperty(name, async (marks) => {
      const folder = join(folderOf([`${marks}x/a.jpg`]), `${marks}x`);
      expect((await expandPattern(join(folder, '*.jpg'))).paths).toEqual([join(folder, 'a.jpg')]);
    }),
  );
});

test('make expands ~ in a pattern and in a plain path, and says when nothing matches', async () => {
  const home = folderOf(FILES);
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  onTestFinished(() => vi.unstubAllEnvs());
  const { sources, failed } = await findSources(['~/Photos (2024)/*', '~/Best 1/d.png', '~/*.gif'], 'slider');
  expect(sources.map(({ path }) => join(path))).toEqual([join(home, FILES[0]), join(home, FILES[3])]);
  expect(failed).toMatchObject([{ source: '~/*.gif', message: expect.stringContaining('nothing matches') }]);
});
