import fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleName } from './puzzle-name.ts';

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
