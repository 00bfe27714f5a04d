import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pictures } from '../../tools/picture/pictures.ts';
import { gradient, paint } from '../../tools/picture/testing/pictures.ts';
import { runMaker } from '../../tools/testing/makers.ts';
import { bytesSource } from '../source.ts';
import { findCrop } from './auto-crop.ts';
import { croppedSize } from './crop.ts';

const sourceOf = async (image) => bytesSource(await image.png().toBuffer(), 'a');
const SLIDER = { isSquare: true, tiles: 4, hasBlank: true, sharpSide: 440 };

/** A striped ball, 440 pixels across, low on the right of a plain sky. */
const ball = await sourceOf(
  paint(1600, 1200, (x, y) =>
    Math.hypot(x - 1300, y - 850) < 220
      ? [(x - 1080) / 2, (y - 630) / 2, (x >> 4) % 2 ? 0 : 120]
      : [150, 190, 250],
  ),
);

test('the warning of look-alike tiles offers auto, which ends it', async () => {
  expect((await runMaker('slider', ball, { grid: 3 })).warnings).toEqual([
    expect.stringContaining('--crop auto'),
  ]);
  expect((await runMaker('slider', ball, { grid: 3, crop: 'auto' })).warnings).toEqual([]);
});

test.each([true, false])(
  'keeps the whole subject, and is the same each time (square: %s)',
  async (isSquare) => {
    const picture = await pictures.open(ball);
    const crop = await findCrop(picture, { ...SLIDER, isSquare });
    const { width, height } = croppedSize(picture, crop);
    expect(
      Math.min(1080 - crop.left, 630 - crop.top, crop.left + width - 1520, crop.top + height - 1070),
    ).toBeGreaterThanOrEqual(0);
    expect(height).toBeLessThan(900);
    expect(width / height).toBeCloseTo(isSquare ? 1 : 4 / 3, 1);
    expect(await findCrop(picture, { ...SLIDER, isSquare })).toEqual(crop);
  },
);

test('does not crop closer than stays sharp, and then does not offer itself', async () => {
  const { warnings } = await runMaker('slider', ball, { crop: 'auto', extended: true, size: 300 });
  expect(warnings).toEqual([expect.stringMatching(/look alike(?!.*auto)/)]);
});

test('keeps all of a picture whose tiles already differ', async () => {
  const picture = await pictures.open(await sourceOf(gradient().resize(1200)));
  expect(await findCrop(picture, SLIDER)).toEqual({ left: 0, top: 0, side: 1200 });
});

test('a picture of any shape makes a puzzle', async () => {
  const length = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 900 }));
  await fc.assert(
    fc.asyncProperty(length, length, fc.constantFrom('slider', 'jigsaw'), async (width, height, kind) => {
      const source = await sourceOf(paint(width, height, (x, y) => [x < 9 && y < 9 ? 0 : 200, 0, 0]));
      expect((await runMaker(kind, source, { crop: 'auto' })).puzzle.kind).toBe(kind);
    }),
    { numRuns: 12 },
  );
});
