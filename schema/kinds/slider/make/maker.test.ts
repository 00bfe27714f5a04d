import sharp from 'sharp';
import { expect, test } from 'vitest';
import { toPixels } from '../../../../tools/picture/pixels.ts';
import {
  colourAt,
  expectColour,
  gradient,
  paint,
  quarters,
  save,
  WHITE,
} from '../../../../tools/picture/testing/pictures.ts';
import { tempFolder } from '../../../../tools/testing/folders.ts';
import { runMaker } from '../../../../tools/testing/makers.ts';
import { UsageError } from '../../../errors.ts';
import { readOptions } from '../../../make/options.ts';

async function make(image, options = {}) {
  return runMaker(
    'slider',
    await save(tempFolder(), 'a.jpg', image.jpeg({ quality: 95 }).toBuffer()),
    options,
  );
}

test.each([
  [{}, 'gif', 4, 110],
  [{ grid: 3, size: 50 }, 'gif', 3, 50],
  [{ extended: true, grid: 5 }, 'webp', 5, 96],
])(
  '%j gives %s tiles in reading order, with the corner kept beside the blank',
  async (options, format, grid, size) => {
    const { puzzle, files, warnings } = await make(gradient(), options);
    expect(puzzle).toMatchObject({ number: grid * grid, size });
    expect(puzzle.tiles.at(-1)).toBe(`Images/a/blank.${format}`);
    expect(warnings).toEqual([]);
    for (const [cell, path] of puzzle.tiles.with(-1, `Images/a/1.${format}`).entries()) {
      const tile = sharp(files.get(path));
      expect(await tile.metadata()).toMatchObject({ format, width: size, height: size });
      const middle = [cell % grid, Math.floor(cell / grid)].map((place) => ((place + 0.5) * 255) / grid);
      expectColour(colourAt(await toPixels(tile), 0.5, 0.5), middle);
    }
  },
);

test.each([
  [2, 512],
  [4, 300],
  [10, 120],
])('an extended %i-grid of a large photo has %i px tiles', async (grid, size) => {
  expect((await make(gradient().resize(1600), { extended: true, grid })).puzzle.size).toBe(size);
});

test('a dedication makes a puzzle extended, and a blank one does not', async () => {
  expect((await make(gradient(), { message: ' Our #1 dad ' })).puzzle).toMatchObject({
    version: 1,
    message: 'Our #1 dad',
  });
  expect(Object.keys((await make(gradient(), { title: ' ' })).puzzle)).not.toContain('version');
});

test.each([false, true])('no metadata reaches the output (extended: %s)', async (extended) => {
  const tagged = gradient()
    .withExif({
      IFD0: { Artist: 'Secret Name' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' },
    })
    .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Secret Place</x:xmpmeta>')
    .withIccProfile('p3');
  for (const bytes of (await make(tagged, { extended })).files.values()) {
    const { exif, xmp, icc } = await sharp(bytes).metadata();
    expect([exif, xmp, icc, bytes.includes('Secret')]).toEqual([undefined, undefined, undefined, false]);
  }
});

test('warns when the picture, or the chosen square, is enlarged', async () => {
  expect((await make(gradient().resize(200))).warnings).toEqual([
    expect.stringMatching(/^a\.jpg: .*enlarged from 200 to 440/),
  ]);
  expect((await make(gradient(), { crop: { left: 0, top: 0, side: 400 } })).warnings).toEqual([
    expect.stringMatching(/from 400 to 440/),
  ]);
});

test('names the tiles of a plain, grainy sky as alike', async () => {
  const sky = (x, y) => [120, 170, 230].map((value) => value + ((x * 7 + y * y * 13) % 17));
  const scene = paint(480, 480, (x, y) => (y < 160 ? sky(x, y) : [x / 2, y / 2, 0]));
  expect((await make(scene, { grid: 3 })).warnings).toEqual([
    expect.stringMatching(/tiles 1, 2 and 3 look alike/),
  ]);
});

test('a small mark tells tiles apart, and the covered corner does not count', async () => {
  const marked = paint(480, 480, (x, y) =>
    x % 280 < 12 && y % 300 < 12 && (x < 240 || y < 240) ? [0, 0, 0] : WHITE,
  );
  expect((await make(marked, { grid: 2 })).warnings).toEqual([]);
  const sameCorner = quarters(480, 480, [WHITE, [0, 0, 0], [255, 0, 0], WHITE]);
  expect((await make(sameCorner, { grid: 2 })).warnings).toEqual([]);
});

test.each([
  [{ grid: 5 }, /--extended/],
  [{ size: 49 }, /--extended/],
  [{ size: 111 }, /--extended/],
  [{ grid: 1 }, /from 2 to 4/],
  [{ extended: true, grid: 11 }, /from 2 to 10/],
  [{ title: 'T', size: 513 }, /from 16 to 512/],
])('%j is a usage error', async (options, message) => {
  await expect(readOptions('slider', options)).rejects.toThrow(UsageError);
  await expect(readOptions('slider', options)).rejects.toThrow(message);
});
