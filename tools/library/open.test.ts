import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../schema/errors.ts';
import { CLEAN, CORNERS, IMAGES, JIGSAW, placesOf, under, WORDS } from '../../schema/testing/library.ts';
import { writeFiles } from '../testing/files.ts';
import { tempFolder } from '../testing/folders.ts';
import { Library } from './library.ts';
import { checkPuzzleFile, openPuzzleFile } from './open.ts';

test("a library's puzzles lie beside Images or one folder down", async () => {
  const names = ['B.PUZ', 'a.puz', 'puzzles/c.puz'];
  const others = [
    '._a.puz',
    '.git/d.puz',
    'node_modules/e.puz',
    '__MACOSX/f.puz',
    'Images/g.puz',
    'x/y/h.puz',
    'i.txt',
  ];
  const library = writeFiles(
    tempFolder(),
    Object.fromEntries([...names, ...others].map((name) => [name, ''])),
  );
  expect((await new Library(library).list()).map((file) => relative(library, file))).toEqual(
    names.map((name) => join(name)),
  );
  expect(await new Library(join(library, 'absent')).list()).toEqual([]);
});

test('a puzzle opens with its library and the type of each image', async () => {
  const library = writeFiles(tempFolder(), {
    ...IMAGES,
    'puzzles/a.puz': CLEAN.replaceAll('Images', 'images'),
  });
  const opened = await openPuzzleFile(join(library, 'puzzles/a.puz'));
  expect(opened).toMatchObject({ library, puzzle: CORNERS });
  expect(opened.images).toEqual(new Map(Object.keys(IMAGES).map((path) => [path, 'image/gif'])));
});

test('a malformed or absent puzzle is refused by file, line and cause', async () => {
  const library = writeFiles(tempFolder(), { 'a.puz': CLEAN.replace('number: 4', 'number: 12') });
  const error = await openPuzzleFile(join(library, 'a.puz')).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^a.puz, line 2: "number" must be 4, 9 or 16, not 12.*5 more/);
  expect(error.location).toBe('a.puz:2');
  await expect(openPuzzleFile(join(library, 'b.puz'))).rejects.toThrow(/no such file/);
});

describe('a link', () => {
  async function check(target, link, text = CLEAN.replace(CORNERS.thumbnail, 'Images/link.gif')) {
    const root = writeFiles(tempFolder(), {
      ...under('a', IMAGES),
      ...under('a2', IMAGES),
      'a/x.puz': text,
      secret: 'name: a\nhunter2',
    });
    symlinkSync(join(root, target), join(root, link));
    return checkPuzzleFile(join(root, link.endsWith('.puz') ? link : link === 'b' ? 'b/x.puz' : 'a/x.puz'));
  }

  test('may lead to an image inside the library', async () => {
    expect(placesOf(await check(`a/${CORNERS.thumbnail}`, 'a/Images/link.gif'))).toEqual([]);
  });

  test('may lead to the library itself', async () => {
    expect(placesOf(await check('a', 'b', CLEAN))).toEqual([]);
  });

  test('may not lead out, even to a folder of a like name', async () => {
    expect(placesOf(await check(`a2/${CORNERS.thumbnail}`, 'a/Images/link.gif'))).toEqual([
      '4:12 path-outside',
    ]);
  });

  test.each(['4.gif', 'absent.gif'])('to a folder outside tells nothing of %s there', async (name) => {
    const text = CLEAN.replace(CORNERS.thumbnail, `Images/out/${name}`);
    expect(placesOf(await check('a2/Images/corners', 'a/Images/out', text))).toEqual(['4:12 path-outside']);
  });

  test('to nothing is a missing image', async () => {
    expect(placesOf(await check('a/gone', 'a/Images/link.gif'))).toEqual(['4:12 image-missing']);
  });

  test('in place of the .puz shows nothing of a file outside', async () => {
    const reading = await check('secret', 'a/y.puz');
    expect(placesOf(reading)).toEqual(['1:1 path-outside']);
    expect(JSON.stringify(reading)).not.toContain('hunter2');
  });
});

describe('identity', () => {
  async function idOf(text, files = IMAGES) {
    return (await openPuzzleFile(join(writeFiles(tempFolder(), { ...files, 'a.puz': text }), 'a.puz'))).id;
  }

  test('is the same in every release, since scores hang on it', async () => {
    // The first half of the SHA-256 of ["words",[11,7,null,[]],[]]
    expect(await idOf(WORDS)).toBe('d5b524316b396f390e0ac8914b265478');
  });

  test('of a slider and a jigsaw follows the documented formula', async () => {
    const sha256 = (content) => createHash('sha256').update(content).digest('hex');
    const documented = (kind, values, paths) =>
      sha256(JSON.stringify([kind, values, paths.map((path) => sha256(IMAGES[path]))])).slice(0, 32);
    const [rows, columns, image] = ['rows', 'columns', 'image'].map(
      (key) => JIGSAW.match(`\n${key}: (.*)`)[1],
    );
    expect(await idOf(CLEAN)).toBe(documented('slider', [4, 3], CORNERS.tiles));
    expect(await idOf(JIGSAW)).toBe(documented('jigsaw', [Number(rows), Number(columns), 7], [image]));
  });

  test('ignores names, texts, paths and the thumbnail', async () => {
    const moved = Object.fromEntries(
      Object.entries(IMAGES).map(([path, bytes]) => [path.replace('corners', 'moved'), bytes]),
    );
    moved['Images/moved/corners_thumbnail.gif'] = IMAGES[CORNERS.tiles[0]];
    const text = `kind: slider\ntitle: Mine\n${CLEAN.replace(/corners\b/g, 'moved')}`;
    expect(await idOf(text, moved)).toBe(await idOf(CLEAN));
  });

  test('follows shape and pictures', async () => {
    const ids = await Promise.all([
      idOf(CLEAN),
      idOf(CLEAN, { ...IMAGES, [CORNERS.tiles[0]]: IMAGES[CORNERS.thumbnail] }),
      idOf(CLEAN.replace('1:', '2 :').replace('2:', '1:')),
      idOf(JIGSAW),
      idOf(JIGSAW.replace('seed: 7', 'seed: 8')),
      idOf(JIGSAW.replace('rows: 4', 'rows: 5')),
      idOf(`${WORDS}seed: 0`),
      idOf(`${WORDS}words: comet`),
      idOf(WORDS),
    ]);
    expect(new Set(ids).size).toBe(ids.length);
  });
});
