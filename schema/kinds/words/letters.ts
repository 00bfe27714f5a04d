import type { Random } from '../../game/random.ts';

export const SHORTEST_WORD = 3;

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const VALUES = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];
const FREQUENCIES = [
  82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 7, 40, 24, 67, 75, 20, 1, 60, 63, 91, 28, 10, 23, 2, 20, 1,
];
const BAG = FREQUENCIES.map((count, code) => ALPHABET.charAt(code).repeat(count)).join('');

/** The letter at `index` of a lower-case text, as 0 for "a" to 25 for "z". */
export function codeAt(text: string, index: number): number {
  return text.charCodeAt(index) - 97;
}

export function letterValue(letter: string): number {
  return VALUES[codeAt(letter, 0)] ?? 0;
}

export function drawLetter(random: Random): string {
  return BAG.charAt(random.below(BAG.length));
}

/** The running total after one more letter; `position` counts from 1. */
export function addLetter(total: number, code: number, position: number): number {
  const sum = total + (VALUES[code] ?? 0);
  if (position < 4) return sum;
  return sum + Math.floor(sum / (position < 10 ? 2 : 4));
}

export function scoreWord(word: string): number {
  let total = 0;
  for (let index = 0; index < word.length; index++) total = addLetter(total, codeAt(word, index), index + 1);
  return total;
}

/** Tiles have no accents, so "café" is played as "cafe". */
export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '');
}
