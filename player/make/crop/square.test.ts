import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centredSquare, MIN_SHARE, moveSquare, pullCorner, resizeSquare, sharesOf } from './square.ts';

const landscape = { width: 400, height: 200 };

test('the first square is the largest, in the middle', () => {
  expect(sharesOf(centredSquare(landscape), landscape)).toEqual({ left: 0.25, top: 0, side: 1 });
});

test('pulling a corner leaves the opposite one in place, and stops at the edge', () => {
  const square = { left: 100, top: 50, side: 100 };
  const topLeft = { x: -1, y: -1 };
  expect(pullCorner(square, topLeft, { x: 20, y: 20 }, landscape)).toEqual({ left: 120, top: 70, side: 80 });
  expect(pullCorner(square, topLeft, { x: -90, y: -90 }, landscape)).toEqual({ left: 50, top: 0, side: 150 });
});

test('growing against an edge slides the square away from it', () => {
  expect(resizeSquare({ left: 0, top: 0, side: 100 }, 160, landscape)).toEqual({
    left: 0,
    top: 0,
    side: 160,
  });
});

test('no gestures take the square off the picture or shrink it away', () => {
  const length = fc.integer({ min: 1, max: 9000 });
  const distance = fc.integer({ min: -9000, max: 9000 });
  const point = fc.record({ x: distance, y: distance });
  const corner = fc.record({ x: fc.constantFrom(-1, 1), y: fc.constantFrom(-1, 1) });
  const gesture = fc.oneof(
    point.map((by) => (square, picture) => moveSquare(square, by, picture)),
    distance.map((side) => (square, picture) => resizeSquare(square, side, picture)),
    fc.tuple(corner, point).map((pull) => (square, picture) => pullCorner(square, ...pull, picture)),
  );
  fc.assert(
    fc.property(fc.record({ width: length, height: length }), fc.array(gesture), (picture, gestures) => {
      const { left, top, side } = gestures.reduce(
        (square, next) => next(square, picture),
        centredSquare(picture),
      );
      const margins = [left, top, picture.width - left - side, picture.height - top - side];
      expect(Math.min(...margins)).toBeGreaterThan(-1e-6);
      expect(side).toBeGreaterThanOrEqual(Math.min(picture.width, picture.height) * MIN_SHARE);
    }),
  );
});
