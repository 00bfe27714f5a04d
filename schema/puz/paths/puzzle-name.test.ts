import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctNames, puzzleName } from './puzzle-name.ts';

test.each([
  ['IMG_0042', 'IMG_0042'],
  ['Été à Montréal (2)'.normalize('NFD'), 'Été-à-Montréal-2'],
  ["Dad's #1: birthday!", 'Dads-1-birthday'],
  ['家族の写真', '家族の写真'],
  ['नमस्ते दुनिया', 'नमस्ते-दुनिया'],
  ['../../etc/passwd', 'etc-passwd'],
  ['--force', 'force'],
  ['NUL', 'NUL-puzzle'],
  ['❤️ 🎂', 'puzzle'],
])('%s becomes %s', (text, name) => {
  expect(puzzleName(text)).toBe(name);
});

test('any text gives a short, safe name that is its own name', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'aZé字𠀀.-_ /\\:*\0\n\u0301\u202e'), size: 'large' }),
      (text) => {
        const name = puzzleName(text);
        expect(name).toMatch(/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]*$/u);
        expect(Buffer.byteLength(name)).toBeLessThanOrEqual(100);
        expect(puzzleName(name)).toBe(name);
      },
    ),
  );
});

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
