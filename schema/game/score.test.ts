import { expect, test } from 'vitest';
import { rankOf } from '../kinds/kinds.ts';
import { formatDuration, formatHundredths } from './score.ts';

test.each([
  [409, '0:00', '0.40'],
  [10_059, '0:10', '10.05'],
  [67_250, '1:07', '1:07.25'],
  [3_599_999, '59:59', '59:59.99'],
  [21_787_000, '6:03:07', '6:03:07.00'],
])('%i milliseconds read %s, or %s', (milliseconds, duration, hundredths) => {
  expect(formatDuration(milliseconds)).toBe(duration);
  expect(formatHundredths(milliseconds)).toBe(hundredths);
});

test.each([
  ['moves', 12, [12, 900]],
  ['points', 12, [-12, 0]],
  ['speed', 12, [900, 12]],
  ['time', 900, [900, 900]],
])('a score in %s keeps the sort keys under which it is stored', (unit, value, keys) => {
  expect(rankOf({ unit, value, milliseconds: 900 })).toEqual(keys);
});
