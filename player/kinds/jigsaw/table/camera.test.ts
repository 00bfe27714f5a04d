import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitted, fromScreen, steered } from './camera.ts';

const table = { left: -9000, top: -9000, right: 9000, bottom: 9000 };
const screen = { width: 800, height: 600 };

test('zooming keeps what is under the pointer there', () => {
  const [camera, at] = [fitted(table, screen), { x: 500, y: 120 }];
  const zoomed = steered(camera, { from: at, to: at, factor: 3 }, table, screen);
  expect(zoomed.scale).toBeCloseTo(3 * camera.scale);
  expect(fromScreen(zoomed, at).x).toBeCloseTo(fromScreen(camera, at).x);
  expect(fromScreen(zoomed, at).y).toBeCloseTo(fromScreen(camera, at).y);
});

test('no pans and zooms lose the table', () => {
  const point = fc.record({
    x: fc.integer({ min: -5000, max: 5000 }),
    y: fc.integer({ min: -5000, max: 5000 }),
  });
  const move = fc.record({ from: point, to: point, factor: fc.constantFrom(0.001, 0.5, 1, 2, 1000) });
  fc.assert(
    fc.property(fc.array(move), (moves) => {
      const whole = fitted(table, screen);
      const camera = moves.reduce((now, next) => steered(now, next, table, screen), whole);
      const { x, y } = fromScreen(camera, { x: 400, y: 300 });
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(9001);
      expect(camera.scale).toBeGreaterThanOrEqual(whole.scale);
    }),
  );
});
