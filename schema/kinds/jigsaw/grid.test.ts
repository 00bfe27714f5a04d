import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseLayout, countOf, gridOver, sizeOf, skewOf } from './grid.ts';

test.each([
  [4, 400, 300, 2, 2],
  [12, 400, 300, 3, 4],
  [100, 500, 500, 10, 10],
  [400, 4000, 3000, 16, 25],
  [400, 3000, 4000, 25, 16],
  [1000, 3000, 2000, 25, 40],
  [5000, 2000, 1000, 50, 100],
  [10, 5000, 500, 1, 10],
  [4, 1, 20_000, 5000, 1],
])('%i pieces of a %i×%i picture are %i rows of %i', (count, width, height, rows, columns) => {
  expect(chooseLayout(count, { width, height })).toEqual({ rows, columns });
});

test('pieces are about square, about as many as asked for, and keep the shape of the picture', () => {
  const side = fc.integer({ min: 1000, max: 3000 });
  fc.assert(
    fc.property(fc.integer({ min: 20, max: 5000 }), side, side, (count, width, height) => {
      const grid = gridOver({ width, height }, chooseLayout(count, { width, height }), 0);
      expect(Math.max(grid.cellWidth, grid.cellHeight)).toBeLessThanOrEqual(1250);
      expect(Math.abs(countOf(grid) - count)).toBeLessThanOrEqual(Math.sqrt(count));
      expect(countOf(grid)).toBeLessThanOrEqual(5000);
      expect(sizeOf(grid).width / sizeOf(grid).height / (width / height)).toBeCloseTo(1, 2);
    }),
  );
});

test('hexagons are about regular, and about as many as asked for', () => {
  const side = fc.integer({ min: 1000, max: 3000 });
  fc.assert(
    fc.property(
      fc.integer({ min: 20, max: 5000 }),
      fc.record({ width: side, height: side }),
      (count, picture) => {
        const layout = chooseLayout(count, picture, 'hexagons');
        expect(skewOf(picture, layout)).toBeLessThanOrEqual(1.15);
        expect(Math.abs(countOf(layout) - count)).toBeLessThanOrEqual(1.5 * Math.sqrt(count));
      },
    ),
  );
});
