import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutGrid, flatten, OVERHANG, outlineOf, shapeOf, sideOf } from './cut.ts';
import { boxAround, grown } from './geometry.ts';
import { gridOver, neighbourOf, piecesOf, SIDES, sizeOf, spanOf } from './grid.ts';

const cuts = fc
  .record({
    rows: fc.integer({ min: 1, max: 6 }),
    columns: fc.integer({ min: 2, max: 6 }),
    stretch: fc.constantFrom(1, 1, 1, 0.8, 1.25, 1.5, 0.2, 9),
    seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  })
  .map(({ rows, columns, stretch, seed }) =>
    cutGrid(gridOver({ width: columns * stretch, height: rows }, { rows, columns }, seed)),
  );

const segmentsOf = (points) => points.slice(1).map((to, index) => [points[index], to]);
const polygonOf = (cut, piece) => segmentsOf(flatten(outlineOf(cut, piece), 8));
const leftOf = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const cross = ([a, b], [c, d]) =>
  leftOf(a, b, c) * leftOf(a, b, d) < -1e-6 && leftOf(c, d, a) * leftOf(c, d, b) < -1e-6;
const contains = (polygon, { x, y }) =>
  polygon.filter(([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y))
    .length %
    2 ===
  1;

// Printed and laser-cut puzzles depend on these. If this fails, undo the change: never update the hashes.
test.each([
  [{ width: 400, height: 300 }, { rows: 3, columns: 4 }, 0, '38a76c292e7d0e66'],
  [{ width: 3264, height: 2448 }, { rows: 16, columns: 25 }, 5001, '1c2518029fd6e035'],
  [{ width: 997, height: 1409 }, { rows: 84, columns: 59 }, 2 ** 32 - 1, 'c1b20eff752312a5'],
])('the cut of %o into %o with seed %i never changes', (picture, layout, seed, hash) => {
  const cut = cutGrid(gridOver(picture, layout, seed));
  const numbers = piecesOf(layout).flatMap((piece) => outlineOf(cut, piece).flatMap(({ x, y }) => [x, y]));
  expect(createHash('sha256').update(numbers.join()).digest('hex').slice(0, 16)).toBe(hash);
});

test('the pieces cover the picture exactly once', () => {
  const share = fc.integer({ min: 1, max: 100_002 }).map((step) => step / 100_003);
  fc.assert(
    fc.property(cuts, fc.array(fc.tuple(share, share), { minLength: 60, maxLength: 60 }), (cut, samples) => {
      const { width, height } = sizeOf(cut.grid);
      const polygons = piecesOf(cut.grid).map((piece) => polygonOf(cut, piece));
      const area = polygons.flat().reduce((sum, [a, b]) => sum + (a.x * b.y - b.x * a.y) / 2, 0);
      expect(area / (width * height)).toBeCloseTo(1, 9);
      for (const [x, y] of samples) {
        expect(polygons.filter((polygon) => contains(polygon, { x: x * width, y: y * height }))).toHaveLength(
          1,
        );
      }
    }),
  );
});

// Every edge is a side of some piece, so simple outlines that tile the picture cross nothing.
test('no outline crosses itself or strays from its cell', () => {
  fc.assert(
    fc.property(cuts, (cut) => {
      for (const piece of piecesOf(cut.grid)) {
        const polygon = polygonOf(cut, piece);
        expect(polygon.some((a, index) => polygon.slice(index + 2).some((b) => cross(a, b)))).toBe(false);
        const limit = grown(spanOf(cut.grid, [piece]), OVERHANG);
        const { left, top, right, bottom } = boxAround(polygon.flat());
        expect(left > limit.left && top > limit.top && right < limit.right && bottom < limit.bottom).toBe(
          true,
        );
      }
    }),
  );
});

test('neighbours share one curve, tab against socket, and borders are straight', () => {
  fc.assert(
    fc.property(cuts, (cut) => {
      const { width, height } = sizeOf(cut.grid);
      const borders = { top: ['y', 0], right: ['x', width], bottom: ['y', height], left: ['x', 0] };
      for (const piece of piecesOf(cut.grid)) {
        for (const [index, side] of SIDES.entries()) {
          const [neighbour, facing] = [neighbourOf(cut.grid, piece, side), SIDES[(index + 2) % 4]];
          if (neighbour === undefined) {
            const [axis, position] = borders[side];
            expect(sideOf(cut, piece, side).every((point) => point[axis] === position)).toBe(true);
            expect(shapeOf(cut, piece, side)).toBe('flat');
          } else {
            expect(sideOf(cut, piece, side)).toEqual(sideOf(cut, neighbour, facing).toReversed());
            expect([shapeOf(cut, piece, side), shapeOf(cut, neighbour, facing)].sort()).toEqual([
              'socket',
              'tab',
            ]);
          }
        }
      }
    }),
    { numRuns: 30 },
  );
});

test('a tab sticks out of its cell', () => {
  const cut = cutGrid(gridOver({ width: 5, height: 5 }, { rows: 5, columns: 5 }, 1));
  for (const piece of piecesOf(cut.grid)) {
    const [cell, reach] = [spanOf(cut.grid, [piece]), boxAround(flatten(outlineOf(cut, piece), 8))];
    for (const side of SIDES) {
      expect(Math.abs(reach[side] - cell[side]) > 150).toBe(shapeOf(cut, piece, side) === 'tab');
    }
  }
});

test('each of the edges of 5,000 pieces is different', () => {
  const { across, down } = cutGrid(gridOver({ width: 2, height: 1 }, { rows: 50, columns: 100 }, 3));
  const shapes = [...across, ...down]
    .flat()
    .filter(({ bulge }) => bulge !== 0)
    .map(({ curve }) => curve.map(({ x, y }) => [x - curve[0].x, y - curve[0].y]).join());
  expect(new Set(shapes).size).toBe(49 * 100 + 99 * 50);
});
