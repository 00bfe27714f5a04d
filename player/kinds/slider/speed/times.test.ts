import fc from 'fast-check';
import { expect, test } from 'vitest';
import { averageOf, isTimes, NO_TIMES, withAttempt } from './times.ts';

const DNF = undefined;
const attempts = (times) => times.map((milliseconds, seed) => ({ seed, moves: 50, milliseconds }));
const after = (...times) => attempts(times).reduce(withAttempt, NO_TIMES);

test.each([
  [[1000, 2000, 3000, 4000], undefined],
  [[9000, 2000, 100, 3000, 4000], 3000],
  [[2000, 2000, 2000, 2000, 5000, 1], 2000],
  [[1, 1009, 1019, 1019, 9000], 1010],
  [[DNF, 2000, 100, 3000, 4000], 3000],
  [[DNF, 2000, DNF, 3000, 4000], Infinity],
])('the average of 5 of %j is %s', (times, average) => {
  expect(averageOf(5, attempts(times))).toBe(average);
});

test('the average of 12 leaves out one best and one worst', () => {
  const { bests } = after(100, ...Array(9).fill(10_000), 20_000, 99_000);
  expect(bests.ao12).toBe(11_000);
});

test('a best is marked only when it beats an earlier one, and a DNF sets none', () => {
  expect(after(5000).beaten).toEqual([]);
  expect(after(5000, 4000).beaten).toEqual(['single', 'tilesPerSecond']);
  expect(after(5000, 4000, 4009).beaten).toEqual([]);
  expect(after(DNF)).toMatchObject({ solved: 0, beaten: [] });
  expect(after(DNF).bests).toEqual({});
});

test('a deal counts once', () => {
  const times = after(5000, 4000);
  expect(withAttempt(times, { seed: 0, moves: 1, milliseconds: 10 })).toBe(times);
});

test('bests outlast the attempts that set them, and can always be stored', () => {
  const time = fc.option(fc.nat(60_000), { nil: DNF });
  fc.assert(
    fc.property(fc.array(time, { maxLength: 40, size: 'max' }), (all) => {
      const times = after(...all);
      const solves = all.filter((one) => one !== DNF);
      const averages = all.map((_, index) => averageOf(5, attempts(all.slice(index))) ?? Infinity);
      expect(times.solved).toBe(solves.length);
      expect(times.bests.single ?? Infinity).toBe(Math.floor(Math.min(...solves) / 10) * 10);
      expect(times.bests.ao5 ?? Infinity).toBe(Math.min(...averages));
      expect(isTimes(times)).toBe(true);
    }),
  );
});

test.each([null, { ...NO_TIMES, latest: [null] }, { ...NO_TIMES, bests: { single: '1' } }])(
  '%j counts as damaged',
  (stored) => expect(isTimes(stored)).toBe(false),
);
