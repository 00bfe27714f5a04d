import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctNames } from './distinct-names.ts';

test('a name that is taken gets a number that no other puzzle wants', () => {
  expect(distinctNames(['cat', 'Cat', 'cat-2', 'cat'])).toEqual(['cat', 'Cat-3', 'cat-2', 'cat-4']);
});

test('names never collide, whatever their case', () => {
  const name = fc.constantFrom('a', 'A', 'a-2', 'A-2', 'a-3', 'a-2-2', '\u00e9', 'e\u0301');
  fc.assert(
    fc.property(fc.array(name), (wanted) => {
      const folded = distinctNames(wanted).map((given) => given.normalize().toLowerCase());
      expect(new Set(folded).size).toBe(wanted.length);
    }),
  );
});
