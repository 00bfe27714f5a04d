import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gradient, save } from '../picture/testing/pictures.ts';
import { snapshot, writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { runMaker } from '../testing/makers.ts';
import { isNameTaken, NameTakenError } from './names.ts';
import { openPuzzleFile } from './open.ts';
import { installPuzzle, removePuzzle } from './testing/library.ts';

const FORCE = { force: true };

async function made({ blue = 0, ...options } = {}) {
  const source = await save(tempFolder(), 'photo', gradient(blue).jpeg().toBuffer());
  return runMaker('slider', source, { name: 'cat', grid: 3, ...options });
}

async function libraryWithCat() {
  const library = tempFolder();
  await installPuzzle(library, await made());
  return library;
}

const write = (library, path, content) => writeFiles(library, { [path]: content });
const read = (library, path) => readFileSync(join(library, path), 'utf8');

function contentOf(library) {
  const { '.puzzle-tools/.gitignore': _, ...content } = snapshot(library);
  return content;
}

async function expectRefusal(library, install, message) {
  const before = contentOf(library);
  await expect(install()).rejects.toThrow(message);
  expect(contentOf(library)).toEqual(before);
}

test('installs a puzzle that the reader accepts, in a library that need not exist', async () => {
  const cat = await made();
  const { file } = await installPuzzle(join(tempFolder(), 'new/library'), cat);
  expect((await openPuzzleFile(file)).puzzle).toEqual(cat.puzzle);
});

test('validates before it writes anything', async () => {
  const library = tempFolder();
  const { puzzle, ...rest } = await made({ extended: true });
  await expect(
    installPuzzle(library, { ...rest, puzzle: { ...puzzle, title: 'x'.repeat(201) } }),
  ).rejects.toThrow(/"title" is too long/);
  expect(contentOf(library)).toEqual({});
});

test('a name is taken in any letter case, and replaced only by force', async () => {
  const library = await libraryWithCat();
  expect(['cat', 'CAT', 'dog'].map((name) => isNameTaken(library, name))).toEqual([true, true, false]);
  for (const name of ['cat', 'Cat']) {
    await expectRefusal(library, async () => installPuzzle(library, await made({ name })), NameTakenError);
  }
});

test('force leaves no stale tile, and no file of anyone else is touched', async () => {
  const [library, fresh] = [await libraryWithCat(), tempFolder()];
  const smaller = await made({ grid: 2, blue: 200 });
  for (const folder of [library, fresh]) write(folder, 'Images/cat/original.jpg', 'mine');
  expect((await installPuzzle(library, smaller, FORCE)).setAside).toBeUndefined();
  await installPuzzle(fresh, smaller);
  expect(snapshot(library)).toEqual(snapshot(fresh));
  expect(read(library, 'Images/cat/original.jpg')).toBe('mine');
});

test('force keeps retouched tiles: in place, or set aside when they are in the way', async () => {
  const library = await libraryWithCat();
  for (const tile of [2, 9]) write(library, `Images/cat/${tile}.gif`, 'retouched');
  const { file, setAside } = await installPuzzle(library, await made({ grid: 2 }), FORCE);
  await openPuzzleFile(file);
  expect(Object.keys(snapshot(setAside))).toEqual(['Images/cat/2.gif']);
  expect([read(setAside, 'Images/cat/2.gif'), read(library, 'Images/cat/9.gif')]).toEqual([
    'retouched',
    'retouched',
  ]);
});

test('force destroys nothing of a puzzle that came from elsewhere', async () => {
  const library = await libraryWithCat();
  rmSync(join(library, '.puzzle-tools'), { recursive: true });
  const before = Object.values(snapshot(library));
  await installPuzzle(library, await made({ grid: 2, blue: 200 }), FORCE);
  expect(Object.values(snapshot(library))).toEqual(expect.arrayContaining(before));
});

test('a file in the way that belongs to no puzzle is never replaced', async () => {
  const library = tempFolder();
  write(library, 'Images/cat/1.gif', 'mine');
  await expectRefusal(
    library,
    async () => installPuzzle(library, await made(), FORCE),
    /1\.gif is in the way/,
  );
});

test.each([
  ['puzzles/copy.puz', (puz) => puz],
  ['beside.puz', (puz) => Buffer.from(`\ufeff${puz.toUpperCase().replaceAll('/', '\\')}`, 'utf16le')],
  ['puzzles/broken.puz', () => 'name: broken\nnumber: 7\n1: "Images/cat/5.gif" # borrowed\n'],
])('force does not change images that %s uses', async (other, retype) => {
  const library = await libraryWithCat();
  write(library, other, retype(read(library, 'puzzles/cat.puz')));
  const replace = async () => installPuzzle(library, await made({ blue: 200 }), FORCE);
  await expectRefusal(library, replace, /is used by .*\.puz\. Choose another --name/);
});

test('shared images outlive a replacement that does not need their place, and a removal', async () => {
  const library = await libraryWithCat();
  write(library, 'puzzles/copy.puz', read(library, 'puzzles/cat.puz'));
  const images = snapshot(join(library, 'Images'));
  await installPuzzle(library, await made({ extended: true }), FORCE);
  await removePuzzle(library, 'cat');
  expect(snapshot(join(library, 'Images'))).toEqual(images);
  expect(readdirSync(join(library, 'puzzles'))).toEqual(['copy.puz']);
});

test('removal leaves nothing of the puzzle, and frees its name', async () => {
  const library = await libraryWithCat();
  await removePuzzle(library, 'cat');
  expect(contentOf(library)).toEqual({});
  expect(isNameTaken(library, 'cat')).toBe(false);
});

test('writes nothing through a link that leaves the library', async () => {
  const [library, elsewhere] = [tempFolder(), tempFolder()];
  symlinkSync(elsewhere, join(library, 'Images'), 'junction');
  await expect(installPuzzle(library, await made())).rejects.toThrow(/leads out of the library/);
  expect(readdirSync(elsewhere)).toEqual([]);
});

test('overlapping calls all succeed', async () => {
  const library = tempFolder();
  const puzzles = await Promise.all(
    ['a', 'b', 'a', 'c'].map((name, blue) => made({ name, blue: blue * 50 })),
  );
  const installed = await Promise.all(puzzles.map((puzzle) => installPuzzle(library, puzzle, FORCE)));
  for (const { file } of installed) await openPuzzleFile(file);
});

test('an old claim from another computer does not hold the library', async () => {
  const library = tempFolder();
  const claim = '.puzzle-tools/locks/1@elsewhere';
  write(library, claim, '');
  utimesSync(join(library, claim), 0, 0);
  await installPuzzle(library, await made());
  expect(existsSync(join(library, claim))).toBe(false);
});
