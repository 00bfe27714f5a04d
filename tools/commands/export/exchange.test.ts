import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OAK } from '../../../schema/kinds/crossword/testing/contract.ts';
import { writePuz } from '../../../schema/puz/write.ts';
import { WORDS } from '../../../schema/testing/library.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { make } from '../make/make.ts';
import { exportPuzzles } from './export.ts';

function library() {
  const folder = writeFiles(tempFolder(), {
    'oak.puz': writePuz(OAK),
    'space.puz': WORDS,
    'theirs.ipuz': '{}',
  });
  const path = (name) => join(folder, name);
  return { path, write: (target, out) => exportPuzzles([path(target)], { out: path(out) }) };
}

test('a crossword is exported as ipuz, again over that file, and made from it with no kind given', async () => {
  const { path, write } = library();
  await write('oak.puz', 'oak.IPUZ');
  expect(await write('oak.puz', 'oak.IPUZ')).toMatchObject({ format: 'exchange', count: 1 });
  const { puzzle } = await make({ source: path('oak.IPUZ'), out: tempFolder() });
  expect(puzzle).toEqual({ ...OAK, title: 'oak' });
});

test('an ipuz file takes one crossword, and does not replace a file of another program', async () => {
  const { path, write } = library();
  await expect(write('.', 'all.ipuz')).rejects.toThrow(/holds one puzzle/);
  await expect(write('space.puz', 'space.ipuz')).rejects.toThrow(
    /Wordless, which cannot be written as .ipuz/,
  );
  await expect(write('oak.puz', 'theirs.ipuz')).rejects.toThrow(/--force/);
  expect(readFileSync(path('theirs.ipuz'), 'utf8')).toBe('{}');
});
