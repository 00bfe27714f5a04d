import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_LESSON_PUZZLES } from '../../../schema/pack/limits.ts';
import { bestOf, formatMarks, keyOf, parseMarks, scoreOf } from './marks.ts';

const KEYS = Array.from({ length: MAX_LESSON_PUZZLES }, (_, index) =>
  keyOf({ id: 'same', address: `p${index}` }),
);
const FEW = KEYS.slice(0, 5);

const anyMarks = fc.record({
  puzzles: fc.dictionary(fc.constantFrom(...FEW), fc.record({ mark: fc.nat(100), isFinished: fc.boolean() })),
  place: fc.option(fc.nat(999), { nil: undefined }),
});

test('marks come back from their text, and no game lowers a score', () => {
  fc.assert(
    fc.property(anyMarks, anyMarks, (a, b) => {
      expect(parseMarks(formatMarks(a))).toEqual(a);
      expect(scoreOf(FEW, bestOf(FEW, a, b))).toBeGreaterThanOrEqual(
        Math.max(scoreOf(FEW, a), scoreOf(FEW, b)),
      );
    }),
  );
});

test('the largest package fits in what a learning system keeps, whatever puzzles it had before', () => {
  const full = (keys) => ({
    puzzles: Object.fromEntries(keys.map((key) => [key, { mark: 100, isFinished: true }])),
    place: 999,
  });
  const marks = bestOf(KEYS, full(KEYS), full(KEYS.map((address) => keyOf({ id: 'gone', address }))));
  expect(Object.keys(marks.puzzles)).toHaveLength(MAX_LESSON_PUZZLES);
  expect(formatMarks(marks).length).toBeLessThanOrEqual(4096);
});

test.each(['', '{"page":3}', '2..abcdef5l', '1..abcdef5'])('%j gives no marks', (text) => {
  expect(parseMarks(text)).toEqual({ puzzles: {} });
});
