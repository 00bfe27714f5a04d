import fc from 'fast-check';
import { expect, test } from 'vitest';
import { optionsOf } from './order.ts';

test('any shares give a square inside the picture, of the size asked for', () => {
  const share = (min) => fc.double({ min, max: 1, noNaN: true });
  const sized = (length, isDrawing) =>
    fc.record({ width: length, height: length, isDrawing: fc.constant(isDrawing) });
  const photo = sized(fc.integer({ min: 1, max: 20_000 }), false);
  const drawing = sized(fc.double({ min: 0.5, max: 100, noNaN: true }), true);
  const shares = fc.record({ left: share(0), top: share(0), side: share(0.05) });
  fc.assert(
    fc.property(fc.oneof(photo, drawing), shares, (picture, asked) => {
      const { left, top, side } = optionsOf({ kind: 'slider', ...asked }, picture).crop;
      const margins = [left, top, picture.width - (left + side), picture.height - (top + side)];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
      const error = Math.abs(side - asked.side * Math.min(picture.width, picture.height));
      expect(error).toBeLessThanOrEqual(picture.isDrawing ? 0.002 : 1);
      if (!picture.isDrawing) expect([left, top, side].every(Number.isInteger)).toBe(true);
    }),
  );
});
