import { mkdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { WORDS } from '../../../schema/testing/library.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { validate } from './validate.ts';

const folderOf = (paths) => writeFiles(tempFolder(), Object.fromEntries(paths.map((path) => [path, WORDS])));

async function checked(root, targets, options) {
  const { files } = await validate(
    targets.map((target) => target.replace(/^!?/, (mark) => `${mark}${root}/`)),
    options,
  );
  return files.map(({ path }) => relative(root, path));
}

const FILES = ['5 (A)/a.puz', '5 A/b.puz', 'drafts/deep/c.puz', 'old-d.puz'].map((path) => join(path));

test.each([
  [['5 (A)/*.puz'], [0]],
  [
    ['.', '!drafts'],
    [0, 1, 3],
  ],
  [
    ['!**/old-*.puz', '**/*.puz', '!5 (A)/*'],
    [1, 2],
  ],
  [
    ['.', '!drafts/**'],
    [0, 1, 3],
  ],
  [['old-d.puz', '5 A', '!old-d.puz', '!gone/*'], [1]],
])('%j', async (targets, indexes) => {
  expect(await checked(folderOf(FILES), targets)).toEqual(indexes.map((index) => FILES[index]));
});

test.each([[['*.txt']], [['.', '!*']]])(
  '%j finds nothing, which only allowEmpty lets pass',
  async (targets) => {
    const root = folderOf(FILES);
    await expect(checked(root, targets)).rejects.toThrow(/\.puz file/);
    expect(await checked(root, targets, { allowEmpty: true })).toEqual([]);
  },
);

test.each(['.', '**/*.puz', '*', '**'])(
  '%s checks each file once where folders link to each other',
  async (target) => {
    const names = [...'abcdefg'];
    const files = names.map((name) => join(name, `${name}.puz`));
    const root = folderOf(files);
    for (const from of names) {
      for (const to of names) symlinkSync(join(root, to), join(root, from, `to-${to}`), 'junction');
    }
    expect(await checked(root, [target])).toEqual(files);
  },
);

test.runIf(process.platform === 'linux').each(['.', '**/*.puz', '*/*.puz', '*'])(
  '%s names a folder whose name is not UTF-8 for what it is',
  async (target) => {
    const root = folderOf(FILES);
    mkdirSync(Buffer.from(`${root}/caf\xe9`, 'latin1'));
    await expect(checked(root, [target])).rejects.toThrow(/caf.*not valid Unicode/);
  },
);
