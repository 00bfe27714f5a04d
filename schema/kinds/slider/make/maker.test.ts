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
import { cutTiles } from '../../../images/pixels.ts';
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
  [{ grid: 5 }, 'webp', 5, 96],
  [{ grid: 2, size: 111 }, 'webp', 2, 111],
  [{ grid: 2, size: 49 }, 'webp', 2, 49],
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

/** Plain on the left, with a busy subject towards the right. */
const scene = () =>
  paint(1800, 1300, (x, y) =>
    x > 1100 && x < 1600 && (x + y) % 200 < 100 ? [230, 40, 30] : [x / 8, y / 6, 90],
  );

test.each([
  [{ grid: 3 }, 1],
  [{ grid: 3, crop: 'attention' }, 1],
  [{ grid: 3, crop: 'attention' }, 6],
  [{ grid: 2, crop: 'contain' }, 1],
  [{ grid: 5, crop: '100,50,1250' }, 1],
])(
  'with %j and orientation %i, the sharp picture shows what the tiles show',
  async (options, orientation) => {
    const { puzzle, files } = await make(scene().withMetadata({ orientation }), options);
    const whole = sharp(files.get(puzzle.picture));
    expect(await whole.metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 1200 });
    const { grid } = options;
    const parts = cutTiles(await toPixels(whole.resize(grid * 32)), { side: 32, columns: grid, rows: grid });
    for (const [cell, path] of puzzle.tiles.slice(0, -1).entries()) {
      const { data } = await toPixels(sharp(files.get(path)).resize(32));
      const difference = data.reduce((sum, value, at) => sum + Math.abs(value - parts[cell].data[at]), 0);
      expect(difference / data.length).toBeLessThan(4);
    }
  },
);

test('there is no sharp picture where it would be no sharper', async () => {
  expect((await make(gradient().resize(200), { grid: 2 })).puzzle).not.toHaveProperty('picture');
  expect((await make(scene(), { grid: 3, size: 420 })).puzzle).not.toHaveProperty('picture');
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
  [{ grid: 1 }, /from 2 to 10/],
  [{ grid: 11 }, /from 2 to 10/],
  [{ title: 'T', size: 513 }, /from 16 to 512/],
])('%j is a usage error', async (options, message) => {
  await expect(readOptions('slider', options)).rejects.toThrow(UsageError);
  await expect(readOptions('slider', options)).rejects.toThrow(message);
});
