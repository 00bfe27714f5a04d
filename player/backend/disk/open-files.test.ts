import { join } from 'node:path';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { crc32 } from '../../../schema/images/crc32.ts';
import { CLEAN, CORNERS, IMAGES, JIGSAW, under, WORDS } from '../../../schema/testing/library.ts';
import { openPuzzleFile } from '../../../tools/library/open.ts';
import { writeFiles } from '../../../tools/testing/files.ts';
import { tempFolder } from '../../../tools/testing/folders.ts';
import { PlayerError, problems } from '../../errors.ts';
import { openFiles } from './open-files.ts';
import { reopen } from './stored-puzzles.ts';
import { entriesOf, rawZip } from './testing/zips.ts';

const GAME = { ...IMAGES, 'corners.puz': CLEAN };
const BAD = CLEAN.replace('number: 4', 'number: 12');

function open(files) {
  return openFiles(
    Object.entries(files).map(([path, content]) => ({
      path,
      file: new File([content], path.split('/').at(-1)),
    })),
  );
}

const titlesOf = async (files) => (await open(files)).map(({ title }) => title);

test.each([CLEAN, JIGSAW, `${WORDS}words: comet`])(
  'a puzzle is the same as in the CLI, identity and all',
  async (text) => {
    const files = {
      ...IMAGES,
      'puzzles/a.puz': Buffer.from(`\ufeff${text.replaceAll('Images/', 'images\\')}`, 'utf16le'),
    };
    const { id, puzzle } = await openPuzzleFile(join(writeFiles(tempFolder(), files), 'puzzles/a.puz'));
    const [card] = await open(under('game', files));
    expect(await reopen(card.address)).toMatchObject({ id, puzzle, fromDisk: true });
  },
);

test('its images come with their type, and an absent one has no address', async () => {
  const opened = await reopen((await open(GAME))[0].address);
  const image = await fetch(opened.imageUrl(CORNERS.tiles[1]));
  expect(image.headers.get('content-type')).toBe('image/gif');
  expect(Buffer.from(await image.arrayBuffer())).toEqual(IMAGES[CORNERS.tiles[1]]);
  expect(opened.imageUrl('Images/corners/1.gif')).toBe('');
});

test.each([
  ['loose files', ''],
  ["a .puz with its pictures' own folder", 'corners/'],
])('%s stand for the paths that it names', async (_, folder) => {
  const files = Object.entries(GAME).map(([path, content]) => [
    path.replace('Images/corners/', folder),
    content,
  ]);
  const [card] = await open(Object.fromEntries(files));
  expect((await reopen(card.address)).puzzle).toEqual(CORNERS);
});

test('a bad puzzle is listed last and tells its file, line and cause when chosen', async () => {
  const cards = await open(under('game', { 'bad.puz': BAD, ...GAME }));
  expect(cards.map(({ title, shape }) => [title, shape])).toEqual([
    ['corners', '2×2'],
    ['bad.puz', 'Has errors'],
  ]);
  await expect(reopen(cards[1].address)).rejects.toMatchObject({
    message: 'game/bad.puz, line 2: "number" must be 4, 9 or 16, not 12.',
    location: 'game/bad.puz:2',
  });
});

test('a bad zip beside a good puzzle is reported, and the puzzle opens', async () => {
  expect(await titlesOf({ ...GAME, 'broken.zip': 'PK' })).toEqual(['corners']);
  expect(problems.value).toContainEqual(expect.objectContaining({ location: 'broken.zip' }));
});

test.each([
  [{ 'photo.jpg': 'x' }, /no .puz file/],
  [{ 'corners.puz': CLEAN }, /line 4: .* is missing.*Choose the folder that holds both/],
  [
    Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}.puz`, ''])),
    /more than 1,000 puzzles/,
  ],
])('nothing playable is refused (%#)', async (files, message) => {
  await expect(open(files)).rejects.toThrow(message);
});

describe('a zip', () => {
  const withPuzzle = (changes) =>
    rawZip([...entriesOf(IMAGES), { name: 'a.puz', content: CLEAN, ...changes }]);
  const junk = {
    '__MACOSX/game/._corners.puz': '\0\x05',
    'game/._corners.puz': '\0\x05',
    'game/.DS_Store': '',
    'game/': '',
    '../evil.puz': WORDS,
  };

  test.each([
    ['from a library', zipSync({ ...IMAGES, 'puzzles/corners.puz': Buffer.from(CLEAN) })],
    ['stored', zipSync({ ...IMAGES, 'corners.puz': Buffer.from(CLEAN) }, { level: 0 })],
    ['of a nested folder from macOS', rawZip(entriesOf({ ...under('game/Zoë 5001', GAME), ...junk }))],
    [
      'with backslashes',
      rawZip(entriesOf(GAME).map((entry) => ({ ...entry, name: entry.name.replaceAll('/', '\\') }))),
    ],
    ['with a comment', rawZip(entriesOf(GAME), { comment: 'Have fun' })],
    ['in zip64', rawZip(entriesOf(GAME), { isZip64: true })],
  ])('%s opens', async (_, zip) => {
    expect(await titlesOf({ 'pack.ZIP': zip })).toEqual(['corners']);
  });

  function naming(word, hex) {
    const name = Buffer.concat([Buffer.from('Images/'), Buffer.from(hex, 'hex'), Buffer.from('.gif')]);
    const text = CLEAN.replace(CORNERS.thumbnail, `Images/${word}.gif`);
    return {
      'a.zip': rawZip([
        ...entriesOf({ ...IMAGES, 'a.puz': text }),
        { name, content: IMAGES[CORNERS.thumbnail] },
      ]),
    };
  }

  test.each([
    ['café', "the standard's code page", '63616682'],
    ['кот', 'UTF-8 with no flag', 'd0bad0bed182'],
  ])('finds %s in %s', async (word, _, hex) => {
    expect(await titlesOf(naming(word, hex))).toEqual(['corners']);
  });

  test('in another code page names that as the cause of a missing picture', async () => {
    await expect(open(naming('кот', 'aaaee2'))).rejects.toThrow(
      /is missing.*how its file names are encoded.*Unpack it/,
    );
  });

  test('prefers the Unicode name that some tools add', async () => {
    const unicode = Buffer.from('ž.puz');
    const extra = Buffer.from([0x75, 0x70, unicode.length + 5, 0, 1, 0, 0, 0, 0, ...unicode]);
    extra.writeUInt32LE(crc32(Buffer.from('?.puz')), 5);
    await expect(open({ 'a.zip': withPuzzle({ name: '?.puz', content: BAD, extra }) })).rejects.toThrow(
      'a.zip/ž.puz, line 2',
    );
  });

  test.each([
    ['cut short', withPuzzle({}).subarray(0, -30), /a.zip is damaged, cut short/],
    ['with a bad checksum', withPuzzle({ checksum: 1 }), /the zip is damaged/],
    [
      'that unpacks to more than it states',
      withPuzzle({ content: Buffer.alloc(2 ** 24), size: 100 }),
      /the zip is damaged/,
    ],
    ['with a password', withPuzzle({ flags: 1 }), /password/],
    ['in bzip2', withPuzzle({ method: 12 }), /rare compression/],
    ['that states over 1 GB', withPuzzle({ size: 2 ** 30 }), /more than 1 GB/],
    ['with an outsize .puz', withPuzzle({ size: 2 ** 20 }), /over 256 kB/],
    [
      'with an outsize image',
      rawZip([...entriesOf(GAME), { name: CORNERS.thumbnail, size: 2 ** 27 }]),
      /over 64 MB/,
    ],
    ['of too many files', rawZip(Array(20_001).fill({ name: 'a', method: 0 })), /more than 20,000 files/],
  ])('%s is refused', async (_, zip, message) => {
    await expect(open({ 'a.zip': zip })).rejects.toThrow(message);
  });

  test('with any bytes changed opens or is refused in our own words', async () => {
    const zip = rawZip(entriesOf({ 'é.puz': WORDS, 'b.puz': WORDS }), { isZip64: true });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { maxLength: 4 }),
        async (changes) => {
          const changed = Uint8Array.from(zip);
          for (const [at, byte] of changes) changed[at] = byte;
          await open({ 'a.zip': changed }).catch((error) => expect(error).toBeInstanceOf(PlayerError));
        },
      ),
      { numRuns: 300 },
    );
  });
});
