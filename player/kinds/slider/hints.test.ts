// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { manhattan } from '../../../schema/kinds/slider/position.ts';
import { dealOf, puzzleOf } from '../../../schema/kinds/slider/testing/games.ts';
import { warningOfLimit } from './hints.ts';

test('a route that may not be the shortest calls a game lost only when distance proves it', () => {
  const start = dealOf(puzzleOf(5), { level: 'easy', limit: 20 });
  expect(manhattan(start)).toBe(10);
  expect(warningOfLimit(start, 20, false)).toBeUndefined();
  expect(warningOfLimit({ ...start, limit: null }, 500, false)).toBeUndefined();
  expect(warningOfLimit({ ...start, moves: 10 }, 14, false)).toMatch(/^Hints would take 14 moves.*only 10/);
  expect(warningOfLimit({ ...start, moves: 11 }, 14, false)).toMatch(/^At least 10 moves.*only 9/);
});
