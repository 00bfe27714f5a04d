import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameOf, largestFrame, MIN_SHARE, moveFrame, pullCorner, scaleFrame, sharesOf } from './frame.ts';

const square = { width: 400, height: 200, isSquare: true };
const free = { ...square, isSquare: false };
const at = (left, top, width, height = width) => ({ left, top, width, height });

test('the first frame is the largest, in the middle', () => {
  expect(sharesOf(largestFrame(square), square)).toEqual({ left: 0.25, top: 0, side: 1 });
  expect(sharesOf(largestFrame(free), free)).toEqual({ left: 0, top: 0, width: 1, height: 1 });
});

test('pulling a corner leaves the opposite one in place, and stops at the edge', () => {
  const pull = (x, y, bounds) => pullCorner(at(100, 50, 100), { x: -1, y: -1 }, { x, y }, bounds);
  expect(pull(30, 10, square)).toEqual(at(120, 70, 80));
  expect(pull(-90, -90, square)).toEqual(at(50, 0, 150));
  expect(pull(-90, 10, free)).toEqual(at(10, 60, 190, 90));
});

test('growing against an edge slides the frame away from it, and keeps its shape', () => {
  expect(scaleFrame(at(0, 0, 100), 1.5, square)).toEqual(at(0, 0, 150));
  expect(scaleFrame(at(0, 0, 150, 100), 9, free)).toEqual(at(0, 0, 300, 200));
});

test('no gestures take the frame off the picture, shrink it away or bend a square', () => {
  const length = fc.integer({ min: 1, max: 9000 });
  const distance = fc.integer({ min: -9000, max: 9000 });
  const point = fc.record({ x: distance, y: distance });
  const corner = fc.record({ x: fc.constantFrom(-1, 1), y: fc.constantFrom(-1, 1) });
  const gesture = fc.oneof(
    point.map((by) => (frame, bounds) => moveFrame(frame, by, bounds)),
    distance.map((scale) => (frame, bounds) => scaleFrame(frame, scale / 3000, bounds)),
    fc.tuple(corner, point).map((pull) => (frame, bounds) => pullCorner(frame, ...pull, bounds)),
  );
  const anyBounds = fc.record({ width: length, height: length, isSquare: fc.boolean() });
  fc.assert(
    fc.property(anyBounds, fc.array(gesture), (bounds, gestures) => {
      const largest = largestFrame(bounds);
      const moved = gestures.reduce((frame, next) => next(frame, bounds), largest);
      const { left, top, width, height } = frameOf(sharesOf(moved, bounds), bounds);
      expect(height).toBeCloseTo(moved.height);
      const margins = [left, top, bounds.width - left - width, bounds.height - top - height];
      expect(Math.min(...margins)).toBeGreaterThan(-1e-6);
      expect(Math.min(width / largest.width, height / largest.height)).toBeGreaterThan(MIN_SHARE - 1e-6);
    }),
  );
});
