import { expect, test } from 'vitest';
import { tempFolder } from '../testing/folders.ts';
import { openPicture } from './picture.ts';
import {
  BLUE,
  colourAt,
  expectColour,
  expectQuarters,
  GREEN,
  quarters,
  RED,
  save,
  WHITE,
  YELLOW,
} from './testing/pictures.ts';
import { read } from './testing/read.ts';
import { tiff } from './testing/tiff.ts';

const colours = [RED, GREEN, BLUE, YELLOW];
const GREYS = [0, 80, 160, 255];
const greys = (white) => GREYS.map((grey) => [(grey * white) / 255]);
const LAB = [
  [46, 65, 47],
  [58, -52, 40],
  [33, 30, -70],
  [83, -7, 78],
];
const lab8 = LAB.map(([lightness, a, b]) => [lightness * 2.55, a, b]);
const preview = { colours: [WHITE, WHITE, WHITE, WHITE], width: 12, height: 8, tags: { 254: 1 } };

test.each(
  Object.entries({
    '8-bit Lab': () => tiff({ colours: lab8, tags: { 262: 8 } }),
    '16-bit Lab': () =>
      tiff({ colours: LAB.map(([l, a, b]) => [l * 655, a * 256, b * 256]), bits: 16, tags: { 262: 8 } }),
    'a saved selection': () => tiff({ colours: colours.map((colour) => [...colour, 0]), tags: { 338: 0 } }),
    'a thumbnail first': () => tiff(preview, { colours }),
    BigTIFF: () => quarters().tiff({ bigtiff: true, compression: 'lzw' }).toBuffer(),
    ...Object.fromEntries(
      ['jpeg', 'deflate', 'packbits', 'webp'].map((compression) => [
        compression,
        () => quarters().tiff({ compression, tile: true }).toBuffer(),
      ]),
    ),
  }),
)('reads %s', async (_, bytes) => {
  const { pixels, warnings } = await read(bytes());
  expectQuarters(pixels, colours, 34);
  expect(warnings).toEqual([]);
});

test.each([1, 4000])('reads floating-point grey whose white is %i, with a warning', async (white) => {
  const { pixels, warnings } = await read(tiff({ colours: greys(white), bits: 32, format: 3 }));
  expectQuarters(
    pixels,
    GREYS.map((grey) => [grey, grey, grey]),
  );
  expect(warnings).toEqual([expect.stringMatching(/^a: .*floating-point/)]);
});

test.each([
  [{ 282: 200, 283: 100 }, [96, 128]],
  [{ 282: 100, 283: 200 }, [192, 64]],
  [{ 282: 200, 283: 100, 274: 6 }, [128, 96]],
  [{ 282: 300, 283: 1 }, [96, 64]],
  [{ 282: 0, 283: 0 }, [96, 64]],
])('the resolutions %j give square pixels', async (tags, size) => {
  const { width, height } = await openPicture(await save(tempFolder(), 'a', tiff({ colours, tags })));
  expect([width, height]).toEqual(size);
});

test('a fax is padded by its true shape', async () => {
  const { pixels } = await read(tiff({ colours, tags: { 282: 200, 283: 100 } }), {
    width: 100,
    height: 100,
    fit: 'contain',
  });
  expectColour(colourAt(pixels, 0.05, 0.3), WHITE);
  expectColour(colourAt(pixels, 0.3, 0.05), RED);
});

test.each([
  [{ tags: { 259: 50000 } }, /ZSTD compression/],
  [{ tags: { 259: 34925 } }, /LZMA compression/],
  [{ tags: { 259: 12345 } }, /type 12345 compression/],
  [{ tags: { 262: 9 } }, /colour space/],
  [{ bits: 32 }, /32-bit samples/],
  [{ bits: 16, format: 2 }, /signed 16-bit/],
  [{ bits: 64, format: 3 }, /64-bit floating-point/],
  [
    { colours: lab8.map((colour) => [...colour, 255]), tags: { 262: 8, 338: 2 } },
    /Lab colour and transparency/,
  ],
])('names what it cannot read: %j', async (page, cause) => {
  await expect(read(tiff({ colours, ...page }))).rejects.toThrow(cause);
});

test.each(
  Object.entries({
    DNG: [{ colours, tags: { 50706: 0x401 } }],
    NEF: [
      { ...preview, tags: { 254: 1, 330: 0 } },
      { colours: greys(255), tags: { 262: 32803 } },
    ],
    ARW: [
      { ...preview, tags: { 259: 6, 330: 0 } },
      { colours: greys(255), tags: { 259: 32767 } },
    ],
    PEF: [{ colours: greys(255), tags: { 259: 65535 } }],
    'an unknown camera': [{ ...preview, tags: { 254: 1, 330: 0 } }, { colours }],
  }),
)('refuses the RAW file of %s', async (_, pages) => {
  await expect(read(tiff(...pages))).rejects.toThrow(/^a: .*camera's RAW file/);
});

test('a strip that cannot be decoded is damage, and not black', async () => {
  await expect(read(tiff({ colours, tags: { 259: 8 } }))).rejects.toThrow(/damaged/);
});
