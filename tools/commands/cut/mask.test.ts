import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatten } from '../../../schema/kinds/jigsaw/curve.ts';
import { cutOf, outlineOf } from '../../../schema/kinds/jigsaw/cut.ts';
import { gridOver, piecesOf } from '../../../schema/kinds/jigsaw/grid.ts';
import { maskOf } from './mask.ts';
import { inPixels } from './pieces.ts';

test('every pixel is opaque in some piece, even when pieces are smaller than a pixel', () => {
  const [side, count] = [fc.integer({ min: 1, max: 200 }), fc.integer({ min: 2, max: 5 })];
  fc.assert(
    fc.property(side, side, count, count, fc.nat(), (width, height, rows, columns, seed) => {
      const picture = { width, height };
      const cut = cutOf(gridOver(picture, { rows, columns }, seed));
      const opaque = new Uint8Array(width * height);
      for (const piece of piecesOf(cut.grid)) {
        const mask = maskOf(flatten(inPixels(cut, outlineOf(cut, piece), picture), 6), picture);
        expect(mask.alpha.length).toBeGreaterThan(0);
        for (const [at, alpha] of mask.alpha.entries()) {
          if (alpha === 255)
            opaque[(mask.top + Math.floor(at / mask.width)) * width + mask.left + (at % mask.width)]++;
        }
      }
      expect(opaque.includes(0)).toBe(false);
      // Only a pixel whose middle is all but on a line is opaque on both sides of it.
      expect(opaque.filter((times) => times > 1).length).toBeLessThanOrEqual(2 + (width + height) / 4);
    }),
  );
});

test('the edge fades over one pixel', () => {
  const corners = [
    [1.75, 0],
    [4.25, 0],
    [4.25, 1],
    [1.75, 1],
    [1.75, 0],
  ].map(([x, y]) => ({ x, y }));
  const { left, alpha } = maskOf(corners, { width: 9, height: 1 });
  expect([left, ...alpha]).toEqual([1, 191, 255, 255, 191]);
});
