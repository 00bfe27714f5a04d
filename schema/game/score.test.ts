import { expect, test } from 'vitest';
import { describeScore, rankOf } from './score.ts';

test.each([
  [{ unit: 'moves', value: 1, milliseconds: 999 }, '1 move · 0:00'],
  [{ unit: 'moves', value: 31, milliseconds: 187_000 }, '31 moves · 3:07'],
  [{ unit: 'points', value: 84, milliseconds: 5 }, '84 points'],
  [{ unit: 'time', value: 3_599_999, milliseconds: 3_599_999 }, '59:59'],
  [{ unit: 'time', value: 21_787_000, milliseconds: 21_787_000 }, '6:03:07'],
  [{ unit: 'speed', value: 5, milliseconds: 409 }, '0.40 · 5 moves'],
  [{ unit: 'speed', value: 87, milliseconds: 10_059 }, '10.05 · 87 moves'],
  [{ unit: 'speed', value: 412, milliseconds: 67_250 }, '1:07.25 · 412 moves'],
])('%j reads as %s', (score, text) => {
  expect(describeScore(score)).toBe(text);
});

test('moves rank by count and then time; points by the most, whatever the time', () => {
  expect(rankOf({ unit: 'moves', value: 12, milliseconds: 900 })).toEqual([12, 900]);
  expect(rankOf({ unit: 'points', value: 12, milliseconds: 900 })).toEqual([-12, 0]);
});

test('a speed solve ranks by time and then moves', () => {
  expect(rankOf({ unit: 'speed', value: 12, milliseconds: 900 })).toEqual([900, 12]);
});
