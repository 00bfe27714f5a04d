import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctNames } from './distinct-names.ts';
import { puzzleName } from './puzzle-name.ts';

const namesFor = (texts) => distinctNames(texts.map(puzzleName));

test('repeats count up, around a name that another picture has by right', () => {
  expect(namesFor(['cat', 'Cat', 'cat 2', 'cat!'])).toEqual(['cat', 'Cat-3', 'cat-2', 'cat-4']);
});

test('no two names are one file on any system', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('a', 'A', 'a-2', 'a 3', 'a-2-2', '', 'é', 'e\u0301')), (texts) => {
      const folded = namesFor(texts).map((name) => name.normalize().toLowerCase());
      expect(new Set(folded).size).toBe(texts.length);
    }),
  );
});
