import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fileSource } from '../../../../tools/system/file-source.ts';
import { tempFolder } from '../../../../tools/testing/folders.ts';
import { runMaker } from '../../../../tools/testing/makers.ts';
import { UsageError } from '../../../errors.ts';
import { readOptions } from '../../../make/options.ts';
import { checkPuzzle } from '../../../puz/check.ts';
import { jigsaw } from '../kind.ts';

/** Grey, with a red frame that any crop would cut into. */
async function framed(width, height, orientation = 1) {
  const path = join(tempFolder(), 'photo.jpg');
  const edge = Math.ceil(Math.min(width, height) / 50);
  await sharp({
    create: { width: width - 2 * edge, height: height - 2 * edge, channels: 3, background: '#888' },
  })
    .extend({ top: edge, right: edge, bottom: edge, left: edge, background: '#f00' })
    .withMetadata({ orientation })
    .toFile(path);
  return fileSource(path, 'photo.jpg');
}

async function make(source, options = {}) {
  const made = await runMaker('jigsaw', source, { name: 'photo', ...options });
  const { data, info } = await sharp(made.files.get(made.puzzle.image))
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { ...made, data, width: info.width, height: info.height };
}

test('it keeps the whole picture in its own shape, with 100 pixels a piece', async () => {
  const { puzzle, files, warnings, data, width, height } = await make(await framed(4001, 2999), {
    pieces: 400,
  });
  expect(checkPuzzle(puzzle)).toEqual([]);
  expect([puzzle.rows, puzzle.columns, warnings]).toEqual([16, 25, []]);
  expect([...files.keys()]).toEqual([puzzle.image, puzzle.thumbnail]);
  expect(width / height).toBeCloseTo(4001 / 2999, 2);
  expect(Math.round(Math.sqrt((width * height) / 400))).toBe(100);
  const middle = Math.floor(height / 2) * width;
  for (const pixel of [1000, middle, middle + width - 1, width * height - 1000]) {
    expect(data[3 * pixel] - data[3 * pixel + 1]).toBeGreaterThan(200);
  }
});

test('a photo taken upright is cut upright', async () => {
  expect(await make(await framed(800, 600, 6), { pieces: 12 })).toMatchObject({
    ...{ width: 600, height: 800 },
    puzzle: { rows: 4, columns: 3 },
  });
});

test('a small photo is not enlarged, but a drawing is', async () => {
  const small = await make(await framed(400, 300), { pieces: 1000 });
  expect([small.width, small.warnings]).toEqual([400, [expect.stringContaining('only 11 pixels across')]]);

  const path = join(tempFolder(), 'dot.svg');
  writeFileSync(
    path,
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle r="15"/></svg>',
  );
  expect(await make(fileSource(path, 'dot.svg'), { pieces: 400 })).toMatchObject({
    width: 2000,
    warnings: [],
  });
});

test('the picture fits the canvas of every browser', async () => {
  const { width, height } = await make(await framed(6000, 4000), { pieces: 5000 });
  expect(width * height).toBeLessThanOrEqual(4096 ** 2);
  expect(width).toBeGreaterThan(5000);
});

test('it says so when a panorama needs another count', async () => {
  const { warnings } = await make(await framed(3000, 200), { pieces: 4 });
  expect(warnings).toEqual([expect.stringContaining('it has 10 pieces, not 4')]);
});

test('the same picture gives the same cut, unless a seed is given', async () => {
  const source = await framed(400, 300);
  const seedOf = async (...args) => (await make(...args)).puzzle.seed;
  expect(await seedOf(source)).toBe(await seedOf(source));
  expect(await seedOf(source)).not.toBe(await seedOf(await framed(300, 400)));
  expect(await seedOf(source, { seed: 0 })).toBe(0);
});

test.each([{ pieces: 3 }, { pieces: 5001 }, { pieces: 4.5 }, { seed: -1 }, { seed: 2 ** 32 }])(
  '%j is refused',
  async (options) => {
    await expect(readOptions('jigsaw', options)).rejects.toThrow(UsageError);
  },
);

test('only a new cut makes a file version 2, and another puzzle', async () => {
  const source = await framed(400, 300);
  const made = async (options) =>
    (await make(source, { pieces: { columns: 4, rows: 3 }, ...options })).puzzle;
  const [usual, classic, irregular] = [
    await made(),
    await made({ cut: 'classic' }),
    await made({ cut: 'irregular' }),
  ];
  expect(classic).toStrictEqual(usual);
  expect([usual.version, 'cut' in usual, jigsaw.essence(usual).values]).toEqual([
    1,
    false,
    [3, 4, usual.seed],
  ]);
  expect(irregular).toEqual({ ...usual, version: 2, cut: 'irregular' });
  expect(jigsaw.essence(irregular).values).toEqual([3, 4, usual.seed, 'irregular']);
  expect(checkPuzzle(irregular)).toEqual([]);
  expect(checkPuzzle({ ...irregular, version: 1 })).toMatchObject([
    { message: expect.stringContaining('"version: 2"') },
  ]);
});

test('columns and rows are taken exactly, with a warning when pieces are far from square', async () => {
  const source = await framed(800, 600);
  const { puzzle, warnings } = await make(source, { pieces: { columns: 12, rows: 4 } });
  expect([puzzle.columns, puzzle.rows]).toEqual([12, 4]);
  expect(warnings).toEqual([expect.stringMatching(/2\.3 times as long .* --pieces 8x6\.$/)]);
  expect((await make(source, { pieces: { columns: 7, rows: 6 } })).warnings).toEqual([]);
});

test.each([
  [{ pieces: '20 X 15' }, { pieces: { columns: 20, rows: 15 } }],
  [
    { pieces: '1,000', cut: ' Hexagons' },
    { pieces: 1000, cut: 'hexagons' },
  ],
  [{ pieces: '300 pieces' }, { pieces: 300 }],
])('%j is read as %j', async (typed, options) => {
  expect(await readOptions('jigsaw', typed)).toEqual(options);
});

test.each([
  [{ pieces: '100x60' }, '100x60 makes 6000 pieces, but a jigsaw has 4 to 5000'],
  [{ pieces: '0x9' }, 'makes 0 pieces'],
  [{ pieces: '20x' }, 'Give columns and rows'],
  [{ cut: 'round' }, 'classic, hexagons or irregular'],
])('%j is explained', async (options, message) => {
  await expect(readOptions('jigsaw', options)).rejects.toThrow(message);
});
