import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { toPixels } from '../../../tools/picture/pixels.ts';
import { paint } from '../../../tools/picture/testing/pictures.ts';
import { encodeGif } from './gif.ts';

const roundTrip = (pixels) => toPixels(sharp(encodeGif(pixels), { failOn: 'warning' }));

function psnr(one, other) {
  const error = one.reduce((sum, value, index) => sum + (value - other[index]) ** 2, 0);
  return 10 * Math.log10((255 ** 2 * one.length) / error);
}

/** The same grain on every run. */
function grain(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state >>> 24;
  };
}

test('a picture of up to 256 colours comes back exactly from another decoder', async () => {
  const colours = fc.array(fc.uint8Array({ minLength: 3, maxLength: 3 }), {
    minLength: 1,
    maxLength: 256,
    size: 'max',
  });
  const side = fc.integer({ min: 1, max: 110 });
  await fc.assert(
    fc.asyncProperty(colours, side, side, fc.nat(), async (palette, width, height, seed) => {
      const next = grain(seed);
      const data = Buffer.concat(
        Array.from({ length: width * height }, () => palette[next() % palette.length]),
      );
      const decoded = await roundTrip({ data, width, height });
      expect([decoded.width, decoded.height, Buffer.from(decoded.data).equals(data)]).toEqual([
        width,
        height,
        true,
      ]);
    }),
  );
});

test('256 neighbouring greys stay apart', async () => {
  const pixels = await toPixels(paint(256, 4, (x) => [x, x, x]));
  expect((await roundTrip(pixels)).data).toEqual(pixels.data);
});

test.each([
  ['a sky', (x, y, next) => [90 + y / 3, 140 + y / 4 + x / 30, 220 + next() / 64]],
  [
    'foliage',
    (x, y, next) =>
      [20 + x / 8, 60 + y / 6, 20].map(
        (
          (light) => (value) =>
            value + light
        )(next() / 2),
      ),
  ],
])('%s keeps the 42 dB that tiles are held to', async (_, colourAt) => {
  const next = grain(1);
  const pixels = await toPixels(paint(98, 98, (x, y) => colourAt(x, y, next)));
  expect(psnr(pixels.data, (await roundTrip(pixels)).data)).toBeGreaterThan(42);
});

test('a plain tile compresses', () => {
  expect(encodeGif({ data: Buffer.alloc(110 * 110 * 3, 255), width: 110, height: 110 }).length).toBeLessThan(
    1100,
  );
});
