import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRandom } from '../../game/random.ts';
import { endsOf, flatten } from './curve.ts';
import { cutOf, middleOf, OVERHANG, outlineOf, spanOf } from './cut.ts';
import { boxAround, distance, grown } from './geometry.ts';
import { chooseLayout, gridOver, layoutOf, piecesOf, UNIT } from './grid.ts';
import { linesOf, narrowestNeckOf } from './lines.ts';
import { CUTS } from './testing/games.ts';

const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

/** Cuts as `--pieces N` makes them, and as `--pieces COLUMNSxROWS` can force them. */
function cutsOf(name) {
  const side = fc.integer({ min: 500, max: 3000 });
  const chosen = fc
    .tuple(fc.integer({ min: 4, max: 48 }), fc.record({ width: side, height: side }))
    .map(([count, picture]) => [picture, chooseLayout(count, picture, name)]);
  const forced = fc
    .tuple(
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: 1, max: 6 }),
      fc.constantFrom(1, 0.8, 1.5, 0.2, 9, 0.01, 100),
    )
    .filter(([rows, columns]) => rows * columns >= 4)
    .map(([rows, columns, stretch]) => [
      { width: columns * stretch, height: rows },
      layoutOf(rows, columns, name),
    ]);
  return fc
    .tuple(fc.oneof(chosen, forced), seeds)
    .map(([[picture, layout], seed]) => gridOver(picture, layout, seed));
}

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
  [{ width: 400, height: 300 }, { rows: 3, columns: 4, cut: 'hexagons' }, 0, 'a603f2e69d1d7c1a'],
  [{ width: 997, height: 1409 }, { rows: 40, columns: 25, cut: 'hexagons' }, 2 ** 32 - 1, '60d9897cd87b8aaa'],
  // These two also hold d3-delaunay, and what it depends on, to the same results.
  [{ width: 400, height: 300 }, { rows: 3, columns: 4, cut: 'irregular' }, 0, '7e94a1eab402fd3a'],
  [
    { width: 997, height: 1409 },
    { rows: 84, columns: 59, cut: 'irregular' },
    2 ** 32 - 1,
    '9bdc2713fc11d535',
  ],
])('the cut of %o into %o with seed %i never changes', (picture, layout, seed, hash) => {
  const cut = cutOf(gridOver(picture, layout, seed));
  const numbers = piecesOf(layout).flatMap((piece) => outlineOf(cut, piece).flatMap(({ x, y }) => [x, y]));
  expect(createHash('sha256').update(numbers.join()).digest('hex').slice(0, 16)).toBe(hash);
});

// Saved games place pieces by their middles, and scores are checked against the cells' sizes.
test.each([
  ['hexagons', 'b8c859ced4dc766b'],
  ['irregular', 'bf6a222d8854e061'],
])('the cells and neighbours of the %s cut never change', (cut, hash) => {
  const { pieces } = cutOf(gridOver({ width: 3, height: 2 }, { rows: 10, columns: 15, cut }, 1));
  expect(createHash('sha256').update(JSON.stringify(pieces)).digest('hex').slice(0, 16)).toBe(hash);
});

describe.each(CUTS)('the %s cut', (name) => {
  const check = (property) =>
    fc.assert(
      fc.property(cutsOf(name), (grid) => void property(cutOf(grid), piecesOf(grid))),
      { numRuns: 40 },
    );

  test('covers the picture exactly once, with no slivers', () => {
    check((cut, pieces) => {
      const { width, height } = cut.size;
      const polygons = pieces.map((piece) => polygonOf(cut, piece));
      const areas = polygons.map((polygon) =>
        polygon.reduce((sum, [a, b]) => sum + (a.x * b.y - b.x * a.y) / 2, 0),
      );
      expect(areas.reduce((a, b) => a + b) / (width * height)).toBeCloseTo(1, 9);
      expect(Math.min(...areas)).toBeGreaterThan((0.25 * width * height) / pieces.length);
      expect(narrowestNeckOf(cut)).toBeGreaterThan(UNIT / 20);
      const random = createRandom(cut.grid.seed);
      for (let sample = 0; sample < 30; sample++) {
        const point = { x: random.next() * width, y: random.next() * height };
        expect(polygons.filter((polygon) => contains(polygon, point))).toHaveLength(1);
      }
    });
  });

  // Every edge is a side of some piece, so simple outlines that tile the picture cross nothing.
  test('has no outline that crosses itself, comes close to that, or strays from its cell', () => {
    check((cut, pieces) => {
      for (const piece of pieces) {
        const polygon = polygonOf(cut, piece);
        expect(polygon.some((a, index) => polygon.slice(index + 2).some((b) => cross(a, b)))).toBe(false);
        expect(thinnestWallOf(cut, piece)).toBeGreaterThan(UNIT / 25);
        expect(contains(polygon, middleOf(cut.grid, piece))).toBe(true);
        const limit = grown(spanOf(cut.grid, [piece]), OVERHANG);
        const { left, top, right, bottom } = boxAround(polygon.flat());
        expect(left > limit.left && top > limit.top && right < limit.right && bottom < limit.bottom).toBe(
          true,
        );
      }
    });
  });

  test('interlocks: neighbours share one curve, tab against socket, and only the border is flat', () => {
    check((cut, pieces) => {
      const borders = [
        ['x', 0],
        ['y', 0],
        ['x', cut.size.width],
        ['y', cut.size.height],
      ];
      for (const piece of pieces) {
        const sides = cut.sidesOf(piece);
        expect(sides.map(({ neighbour }) => neighbour)).toEqual(cut.pieces[piece].neighbours);
        for (const { curve, shape, neighbour } of sides) {
          const isOnBorder = borders.some(([axis, place]) => curve.every((point) => point[axis] === place));
          expect([shape === 'flat', neighbour === undefined]).toEqual([isOnBorder, isOnBorder]);
          if (isOnBorder) continue;
          const facing = cut.sidesOf(neighbour).find((side) => side.neighbour === piece);
          expect(JSON.stringify(facing.curve)).toBe(JSON.stringify(curve.toReversed()));
          expect([shape, facing.shape].sort().join()).toBe('socket,tab');
          // The head is wider than the neck, and lies outside the piece that has the tab.
          expect(distance(curve[6], curve[9]) > 1.2 * distance(curve[3], curve[12])).toBe(true);
          expect(leftOf(...endsOf(curve), curve[7]) < 0).toBe(shape === 'tab');
        }
      }
    });
  });

  test('has lines that hold every shared side once, and the border last', () => {
    const beziersOf = (curve) =>
      curve.flatMap((_, at) => {
        if (at % 3 > 0 || at === 0) return [];
        const points = curve.slice(at - 3, at + 1).map(({ x, y }) => `${x},${y}`);
        return [points.join(' '), points.reverse().join(' ')];
      });
    check((cut, pieces) => {
      const lines = linesOf(cut);
      const tabs = pieces.flatMap((piece) => cut.sidesOf(piece)).filter(({ shape }) => shape === 'tab');
      const { width, height } = cut.size;
      expect(boxAround(lines.pop())).toEqual({ left: 0, top: 0, right: width, bottom: height });
      expect(lines.flatMap(beziersOf).sort().join()).toBe(
        tabs
          .flatMap(({ curve }) => beziersOf(curve))
          .sort()
          .join(),
      );
      // A line ends only at the border, or where an odd number of sides meet.
      const ends = lines.flatMap(endsOf).filter(({ x, y }) => x % width > 0 && y % height > 0);
      const rings = lines.filter((line) => distance(...endsOf(line)) === 0).length;
      expect(new Set(ends.map(({ x, y }) => `${x},${y}`)).size).toBeGreaterThanOrEqual(
        ends.length - 2 * rings,
      );
    });
  });

  test('uses no function whose result may differ between engines, even for a thin picture', () => {
    const exact = /^(abs|ceil|floor|imul|max|min|round|sign|sqrt)$/;
    const others = Object.getOwnPropertyNames(Math).filter((key) => /^[a-z]/.test(key) && !exact.test(key));
    const spies = others.map((key) => vi.spyOn(Math, key));
    onTestFinished(() => void vi.restoreAllMocks());
    for (const [rows, columns] of [
      [5, 7],
      [1, 40],
      [40, 1],
    ]) {
      linesOf(cutOf(gridOver({ width: columns, height: rows }, layoutOf(rows, columns, name), 11)));
    }
    expect(others.filter((_, index) => spies[index].mock.calls.length > 0)).toEqual([]);
  });

  test('gives each side of 5,000 pieces a shape of its own, and every piece room', () => {
    const cut = cutOf(gridOver({ width: 2, height: 1 }, layoutOf(50, 100, name), 3));
    const pieces = piecesOf(cut.grid);
    const shapes = pieces
      .flatMap((piece) => cut.sidesOf(piece).filter(({ shape }) => shape === 'tab'))
      .map(({ curve }) => curve.map(({ x, y }) => [x - curve[0].x, y - curve[0].y]).join());
    expect(shapes.length).toBeGreaterThanOrEqual(49 * 100 + 99 * 50);
    expect(new Set(shapes).size).toBe(shapes.length);
    expect(Math.min(...pieces.map((piece) => thinnestWallOf(cut, piece)))).toBeGreaterThan(UNIT / 25);
  });
});

/** The least distance from the head of one of a piece's sockets to its other sides. */
function thinnestWallOf(cut, piece) {
  const sides = cut
    .sidesOf(piece)
    .map(({ curve, shape }) => ({ shape, points: flatten(curve, shape === 'flat' ? 20 : 4) }));
  let thinnest = Infinity;
  for (const socket of sides.filter(({ shape }) => shape === 'socket')) {
    const others = sides.flatMap((side) => (side === socket ? [] : side.points));
    for (const a of socket.points.slice(6, 15))
      for (const b of others) thinnest = Math.min(thinnest, distance(a, b));
  }
  return thinnest;
}
