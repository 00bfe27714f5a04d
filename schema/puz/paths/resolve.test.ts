import { describe, expect, test } from 'vitest';
import { CLEAN, CORNERS, IMAGES, placesOf, read, readAmong, under, WORDS } from '../../testing/library.ts';

const GIF = IMAGES[CORNERS.thumbnail];
const withThumbnail = (path) => CLEAN.replace(CORNERS.thumbnail, path);

describe('the library', () => {
  const flat = Object.fromEntries(
    Object.entries(IMAGES).map(([path, bytes]) => [path.split('/').at(-1), bytes]),
  );

  test.each([
    ['holds the file beside Images', 'a/x.puz', CLEAN, under('a', IMAGES), '/a'],
    ['holds the file in a subfolder', 'a/mine/x.puz', CLEAN, under('a', IMAGES), '/a'],
    ['is the nearer of two', 'a/b/x.puz', CLEAN, { ...under('a', IMAGES), ...under('a/b', IMAGES) }, '/a/b'],
    [
      'is not misled by other Images beside the file',
      'a/b/x.puz',
      CLEAN,
      { ...under('a', IMAGES), 'a/b/Images/z.gif': GIF },
      '/a',
    ],
    [
      'is not misled by other Images above it',
      'a/b/x.puz',
      CLEAN.replaceAll('Images/corners/', ''),
      { ...under('a/b', flat), 'a/Images/z.gif': GIF },
      '/a/b',
    ],
    ['of a puzzle with no images is above puzzles/', 'a/puzzles/x.puz', WORDS, {}, '/a'],
    ['of a puzzle with no images is otherwise its folder', 'a/b/x.puz', WORDS, under('a', IMAGES), '/a/b'],
  ])('%s', async (_, file, text, files, library) => {
    expect((await readAmong(file, { ...files, [file]: text })).sound.library).toBe(library);
  });

  test("a path is tried in the file's own folder first", async () => {
    const { sound } = await read(withThumbnail('small.gif'), { 'puzzles/small.gif': GIF, 'small.gif': GIF });
    expect(sound.puzzle).toEqual({ ...CORNERS, thumbnail: 'puzzles/small.gif' });
  });
});

test.each([
  '../secret.gif',
  'Images/../../secret.gif',
  '..\\secret.gif',
  '/secret.gif',
  '~/secret.gif',
  'C:\\secret.gif',
  'c:secret.gif',
  '\\\\server\\share\\secret.gif',
  'https://example.org/secret.gif',
  'file:///secret.gif',
  'data:image/gif;base64,R0lGOD',
])('%s leaves the library', async (path) => {
  const files = { ...under('a', IMAGES), 'a/x.puz': withThumbnail(path), 'secret.gif': GIF };
  expect(placesOf(await readAmong('a/x.puz', files))).toEqual(['4:12 path-outside']);
});

test('a folder with no Images cannot reach up to a parent that is no library', async () => {
  const text = 'kind: jigsaw\nname: a\nimage: ../p.gif\nthumbnail: ../p.gif\nrows: 2\ncolumns: 2\nseed: 1';
  const reading = await readAmong('a/b/x.puz', { 'a/b/x.puz': text, 'a/p.gif': GIF });
  expect(placesOf(reading)).toEqual(['3:8 path-outside', '4:12 path-outside']);
});

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('a path typed in %s finds a file named in %s', async (typed, onDisk) => {
  const path = 'Images/café.gif';
  const { sound, diagnostics } = await read(withThumbnail(path.normalize(typed)), {
    [path.normalize(onDisk)]: GIF,
  });
  expect(sound.puzzle.thumbnail).toBe(path.normalize(onDisk));
  expect(diagnostics).toMatchObject([
    { code: 'path-spelling', message: expect.stringContaining('Unicode form') },
  ]);
});

test('of names that differ only in case, the exact one wins and any other is ambiguous', async () => {
  const twins = { 'Images/a.gif': GIF, 'Images/A.gif': GIF };
  expect((await read(withThumbnail('Images/A.gif'), twins)).sound.puzzle.thumbnail).toBe('Images/A.gif');
  expect(placesOf(await read(withThumbnail('Images/a.GIF'), twins))).toEqual(['4:12 path-ambiguous']);
});

test.each([
  ['Images/corners/corners_thumbnial.gif', /missing. Did you mean "corners_thumbnail.gif"\?/],
  ['Images/corners/4.png', /Did you mean "4.gif"\?/],
  ['Images/corners/5.gif', /is missing\.$/],
  ['Images/corner/4.gif', /no folder "Images\/corner". Did you mean "corners"\?/],
  ['Images/corners', /it is a folder/],
  ['.', /names no file/],
])('%s is explained', async (path, message) => {
  expect((await read(withThumbnail(path))).diagnostics).toMatchObject([
    { message: expect.stringMatching(message) },
  ]);
});

test.each(['Images/why?.gif', 'Images/aux/a.gif'])('%s is warned of for Windows', async (path) => {
  expect(placesOf(await read(withThumbnail(path), { [path]: GIF }))).toEqual(['4:12 path-unportable']);
});
