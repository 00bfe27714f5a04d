import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gradient } from '../../picture/testing/pictures.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { make } from '../make/make.ts';
import { list } from './list.ts';

const jpeg = await gradient().jpeg().toBuffer();

test('it gives each puzzle with its recipe, in the order of their numbers, and the images that none uses', async () => {
  const out = writeFiles(tempFolder(), { 'cat.jpg': jpeg });
  const source = join(out, 'cat.jpg');
  await make({ source, name: 'day-10', grid: 2, crop: 'contain', out });
  await make({ source: jpeg, name: 'day-9', kind: 'jigsaw', pieces: 12, seed: 1, title: 'Snow', out });
  await make({ source, name: 'torn', grid: 2, out });
  rmSync(join(out, 'Images/torn/2.gif'));
  writeFiles(out, {
    'Images/day-9/old.JPG': jpeg,
    'Images/gone/a.gif': '',
    'Images/notes.txt': '',
    'junk.puz': '?',
  });

  const { puzzles, unusedImages } = await list(out);
  expect(puzzles.slice(0, 2)).toEqual([
    {
      name: 'day-9',
      path: join(out, 'puzzles/day-9.puz'),
      kind: 'jigsaw',
      title: 'Snow',
      shape: '12 pieces',
      options: { cut: 'classic', pieces: 12, seed: 1, title: 'Snow' },
    },
    {
      name: 'day-10',
      path: join(out, 'puzzles/day-10.puz'),
      kind: 'slider',
      shape: '2×2',
      options: { grid: 2, crop: 'contain' },
      source,
    },
  ]);
  expect(puzzles.slice(2)).toMatchObject([
    { name: 'junk', error: expect.stringMatching(/no "key: value"/) },
    { name: 'torn', kind: 'slider', error: expect.stringMatching(/2\.gif/) },
  ]);
  expect(unusedImages).toEqual([join(out, 'Images/day-9/old.JPG'), join(out, 'Images/gone/a.gif')]);
});

test('an empty folder has nothing, and a missing one or a file is refused', async () => {
  const out = writeFiles(tempFolder(), { 'a.txt': '' });
  expect(await list(out)).toEqual({ puzzles: [], unusedImages: [] });
  await expect(list(join(out, 'nowhere'))).rejects.toThrow(/no such file or folder/);
  await expect(list(join(out, 'a.txt'))).rejects.toThrow(/is a file/);
});
