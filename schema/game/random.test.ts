import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, shuffled } from './random.ts';

test('the sequence never changes, because stored puzzles depend on it', () => {
  const random = createRandom(5001);
  expect(Array.from({ length: 4 }, () => random.below(1_000_000))).toMatchInlineSnapshot(`
    [
      716913,
      432425,
      97536,
      504783,
    ]
  `);
});

test('a carried seed continues the sequence', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      random.next();
      expect(createRandom(random.seed()).next()).toBe(random.next());
    }),
  );
});

test('every order of a shuffle is about as likely', () => {
  const random = createRandom(1);
  const counts = {};
  for (let run = 0; run < 6000; run++) {
    const order = shuffled(['a', 'b', 'c'], random).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
