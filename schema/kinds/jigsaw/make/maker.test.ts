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
