import { expect, test } from 'vitest';
import { drawLetter, ENGLISH, letterValue, scoreWord } from './letters.ts';

test.each([
  ['cat', 5],
  ['cats', 9],
  ['stone', 10],
  ['station', 25],
  ['quiz', 33],
  ['relations', 60],
  ['relational', 76],
  ['puzzle', 84],
])('%s scores %i', (word, points) => {
  expect(scoreWord(word, ENGLISH)).toBe(points);
});

test("values are Scrabble's", () => {
  const values = { 1: 'aeilnorstu', 2: 'dg', 3: 'bcmp', 4: 'fhvwy', 5: 'k', 8: 'jx', 10: 'qz' };
  for (const [value, letters] of Object.entries(values)) {
    for (const letter of letters) expect(letterValue(letter, ENGLISH), letter).toBe(Number(value));
  }
});

test('letters are drawn by English frequency', () => {
  const counts = {};
  for (let index = 0; index < 1002; index++) {
    const letter = drawLetter({ below: (bound) => index % bound }, ENGLISH).toUpperCase();
    counts[letter] = (counts[letter] ?? 0) + 1;
  }
  expect(new Set(Object.entries(counts).map((entry) => entry.join('')))).toEqual(
    new Set(
      'E127 T91 A82 O75 I70 N67 S63 H61 R60 D43 L40 U28 C28 M24 W23 F22 Y20 G20 P20 B15 V10 K7 X2 J2 Q1 Z1'.split(
        ' ',
      ),
    ),
  );
});
