import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { build, edit, exportPuzzles, make, print, remove, restore, validate } from '../../index.ts';
import { openPuzzleFile } from '../../library/open.ts';
import { gradient, paint } from '../../picture/testing/pictures.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { catalogueOf } from '../export/testing/library.ts';

const photo = await gradient().resize(1300).jpeg().toBuffer();

async function made(options = {}) {
  const out = writeFiles(tempFolder(), { 'photo.jpg': photo });
  const { path, puzzle } = await make({ source: join(out, 'photo.jpg'), grid: 3, out, ...options });
  return { out, path, puzzle, id: (await openPuzzleFile(path)).id };
}

/** As the releases before the sharp picture left it. */
async function madeWithout(options = {}) {
  const library = await made(options);
  rmSync(join(library.out, library.puzzle.picture));
  return library;
}

const picturesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.jpg'));

test('the reader finds it, though the file has no line for it and the identity no trace', async () => {
  const { out, path, puzzle, id } = await made();
  expect((await openPuzzleFile(path)).puzzle).toEqual({
    ...puzzle,
    picture: expect.stringMatching(/^Images\/photo\//),
  });
  expect(readFileSync(path, 'utf8')).not.toContain('.jpg');
  writeFileSync(join(out, puzzle.picture), 'damaged');
  const without = await openPuzzleFile(path);
  expect([without.id, without.puzzle.picture]).toEqual([id, undefined]);
  expect(await validate([out])).toMatchObject({ files: [{ diagnostics: [] }] });
});

test.each([
  ['a tile', (images) => copyFileSync(join(images, '2.gif'), join(images, '5.gif'))],
  ['the corner', (images) => copyFileSync(join(images, '2.gif'), join(images, '1.gif'))],
  [
    'the order',
    (_, path) =>
      writeFileSync(
        path,
        readFileSync(path, 'utf8').replace(/\/([89])\.gif/g, (_, n) => `/${17 - n}.gif`),
      ),
  ],
])('it is ignored once %s is changed by hand, and still leaves with the puzzle', async (_, change) => {
  const { out, path } = await made();
  change(join(out, 'Images/photo'), path);
  expect((await openPuzzleFile(path)).puzzle).not.toHaveProperty('picture');
  await remove(['photo'], { out });
  expect(existsSync(join(out, 'Images/photo'))).toBe(false);
});

test('it follows a text, a rename, a removal, a new grid and a zip', async () => {
  const { out } = await made();
  const { path, puzzle } = await edit('photo', { name: 'lake', message: 'Hello', out });
  expect(puzzle.picture).toMatch(/^Images\/lake\//);
  await remove(['lake'], { out });
  expect(existsSync(join(out, 'Images/lake'))).toBe(false);
  await restore([], { out });
  expect((await openPuzzleFile(path)).puzzle).toEqual(puzzle);

  const again = await edit('lake', { grid: 2, out });
  expect(picturesIn(join(out, 'Images/lake')).map((name) => `Images/lake/${name}`)).toEqual([
    again.puzzle.picture,
  ]);
  await exportPuzzles([path], { out: join(out, 'pack.zip') });
  const unpacked = writeFiles(
    tempFolder(),
    Object.fromEntries(
      Object.entries(unzipSync(readFileSync(join(out, 'pack.zip')))).filter(([name]) => !name.endsWith('/')),
    ),
  );
  expect((await openPuzzleFile(join(unpacked, 'puzzles/lake.puz'))).puzzle).toEqual(again.puzzle);
});

test('a gift holds it in place of the tiles', async () => {
  const { out, path, puzzle } = await made();
  await exportPuzzles([path], { out: join(out, 'gift.html') });
  const [{ images }] = catalogueOf(readFileSync(join(out, 'gift.html'), 'utf8')).puzzles;
  expect(Object.keys(images)).toEqual([puzzle.picture]);
});

test('the default puzzle prints on A4 with no warning, and one without it is told the cause', async () => {
  const warningsOf = async ({ out, path }) =>
    (await print([path], { out: join(out, 'a.pdf'), paper: 'a4' })).puzzles[0].warnings;
  expect(await warningsOf(await made())).toEqual([]);
  expect(await warningsOf(await madeWithout())).toEqual([expect.stringContaining('only small tiles')]);
});

test.each([
  [{}, ['picture']],
  [{ message: 'Hello' }, ['message', 'picture']],
])(
  'a puzzle without one gains it from its source on the edit %j, and keeps its identity',
  async (changes, changed) => {
    const { out, path, puzzle, id } = await madeWithout({ crop: 'auto' });
    expect(await edit('photo', { ...changes, out })).toMatchObject({ changed, newLeaderboard: false });
    expect(await openPuzzleFile(path)).toMatchObject({ id, puzzle: { picture: puzzle.picture } });
  },
);

test('so does one that has small tiles, a message and no recipe, but only from the same picture', async () => {
  const { out, path, id } = await madeWithout();
  rmSync(join(out, '.puzzle-tools'), { recursive: true });
  expect((await edit('photo', { message: 'Hello', out })).changed).toEqual(['message']);
  expect(await edit('photo', { source: photo, out })).toMatchObject({
    changed: ['source', 'picture'],
    warnings: [],
  });
  expect(await openPuzzleFile(path)).toMatchObject({
    id,
    puzzle: { picture: expect.any(String), message: 'Hello' },
  });

  const other = await paint(600, 600, (x, y) => [y / 3, 0, x / 3])
    .jpeg()
    .toBuffer();
  expect(await edit('photo', { source: other, out })).toMatchObject({ newLeaderboard: true });
});

test('a built puzzle without one is up to date, and gains one by an edit', async () => {
  const out = writeFiles(tempFolder(), {
    'photo.jpg': photo,
    'puzzles.yaml': 'puzzles: [{ source: photo.jpg, grid: 2 }]\n',
  });
  await build(join(out, 'puzzles.yaml'));
  const path = join(out, 'puzzles/photo.puz');
  const { id, puzzle } = await openPuzzleFile(path);
  const lock = JSON.parse(readFileSync(join(out, 'puzzles.lock.json'), 'utf8'));
  delete lock.puzzles[0].files[puzzle.picture];
  writeFileSync(join(out, 'puzzles.lock.json'), `${JSON.stringify(lock, null, 2)}\n`);
  rmSync(join(out, puzzle.picture));
  expect(await build(join(out, 'puzzles.yaml'))).toMatchObject({ made: [] });

  expect((await edit('photo', { out })).changed).toEqual(['picture']);
  expect(await openPuzzleFile(path)).toMatchObject({ id, puzzle });
  expect(await build(join(out, 'puzzles.yaml'), { check: true })).toMatchObject({ outOfDate: [] });
});
