import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphOf } from '../../../schema/kinds/words/graph.ts';
import { cellAt, cellBeside, cellsAlong, centreOf, layOut } from './layout.ts';

const STANDARD = { columns: 11, rows: 7 };

test('the standard board stands upright on a laptop, and turns on a phone', () => {
  expect(layOut(STANDARD, { width: 800, height: 480 })).toMatchObject({
    isTurned: false,
    tile: { width: 64, height: 64 },
  });
  expect(layOut(STANDARD, { width: 292, height: 420 })).toMatchObject({
    isTurned: true,
    tile: { width: 38, height: 38 },
    scrolls: false,
  });
});

test('a board too large for the screen scrolls', () => {
  expect(layOut({ columns: 30, rows: 30 }, { width: 292, height: 420 })).toMatchObject({
    tile: { width: 26, height: 26 },
    scrolls: true,
  });
});

test('a fast drag takes the tiles that it jumps over', () => {
  const layout = layOut(STANDARD, { width: 800, height: 480 });
  expect(cellsAlong(layout, centreOf(layout, 7), centreOf(layout, 11))).toEqual([7, 8, 9, 10, 11]);
});

test('in any room, the tiles that touch on screen are those that touch in the rules', () => {
  const side = fc.integer({ min: 3, max: 30 });
  const pixels = fc.integer({ min: 200, max: 2000 });
  fc.assert(
    fc.property(side, side, pixels, pixels, fc.nat(), (columns, rows, width, height, pick) => {
      const layout = layOut({ columns, rows }, { width, height });
      expect(layout.scrolls).toBe(layout.width > width || layout.height > height);
      const cell = pick % (columns * rows);
      const neighbours = graphOf({ columns, rows })[cell];
      expect(cellAt(layout, centreOf(layout, cell))).toBe(cell);
      for (const other of neighbours) {
        expect(cellsAlong(layout, centreOf(layout, cell), centreOf(layout, other))).toEqual([cell, other]);
      }
      for (const step of [
        { x: 1, y: 0 },
        { x: -1, y: 0 },
        { x: 0, y: 1 },
        { x: 0, y: -1 },
      ]) {
        expect([...neighbours, undefined]).toContain(cellBeside(layout, cell, step));
      }
    }),
  );
});
