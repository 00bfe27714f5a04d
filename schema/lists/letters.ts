import type { Random } from '../game/random.ts';

/** The tiles of a game: which there are, what each is worth and how often it comes. Scores depend on all three. */
export interface Alphabet {
  /** A letter's place here is its code. */
  letters: string;
  values: readonly number[];
  /** Each letter as many times as its weight. */
  bag: string;
}

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

export const ENGLISH: Alphabet = alphabet(
  A_TO_Z,
  [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10],
  [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 7, 40, 24, 67, 75, 20, 1, 60, 63, 91, 28, 10, 23, 2, 20, 1],
);

/** Those of the languages with a dictionary. The Spanish and French weights are each letter's count in 1,000 letters of it. */
export const ALPHABETS: Record<string, Alphabet> = {
  en: ENGLISH,
  es: alphabet(
    `${A_TO_Z}ñ`,
    [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 10, 1, 3, 1, 1, 3, 5, 1, 1, 1, 1, 4, 10, 8, 4, 10, 8],
    [165, 23, 44, 36, 117, 9, 14, 10, 79, 6, 1, 36, 34, 60, 68, 21, 4, 90, 96, 41, 27, 8, 1, 1, 1, 8, 2],
  ),
  fr: alphabet(
    A_TO_Z,
    [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 10, 1, 2, 1, 1, 3, 8, 1, 1, 1, 1, 4, 10, 10, 10, 10],
    [98, 14, 34, 23, 147, 13, 16, 11, 95, 2, 1, 40, 25, 74, 59, 23, 5, 87, 102, 69, 36, 9, 1, 2, 3, 11],
  ),
};

/** Common letters of each script, which keep a very short list from filling the board with two or three. */
const COMMON_LETTERS = ['aeinorst', 'αειονρστ', 'аеинорст', 'աեինորկտ', 'აეილმორს'];

function alphabet(letters: string, values: number[], weights: number[]): Alphabet {
  return {
    letters,
    values,
    bag: weights.map((weight, code) => letters.charAt(code).repeat(weight)).join(''),
  };
}

/** For a language with no dictionary: letters come as often as the list has them, and rare ones are worth more. */
export function alphabetOfList(words: readonly string[]): Alphabet {
  const first = words.toSorted()[0]?.charCodeAt(0) ?? 0;
  // Latin letters with accents lie both below and above the other scripts.
  const common =
    COMMON_LETTERS.find((letters) => Math.abs(letters.charCodeAt(0) - first) < 0x40) ?? COMMON_LETTERS[0];
  const counts = new Map<string, number>();
  for (const letter of words.join('') + common) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const letters = [...counts.keys()].sort();
  const weights = letters.map((letter) => counts.get(letter) as number);
  const most = Math.max(...weights);
  const values = weights.map((weight) => Math.min(10, Math.floor(Math.sqrt((4 * most) / weight)) - 1));
  return alphabet(letters.join(''), values, weights);
}

export function letterValue(letter: string, { letters, values }: Alphabet): number {
  return values[letters.indexOf(letter)] ?? 0;
}

export function drawLetter(random: Random, { bag }: Alphabet): string {
  return bag.charAt(random.below(bag.length));
}

/** The running total after one more letter; `position` counts from 1. */
export function addLetter(total: number, value: number, position: number): number {
  const sum = total + value;
  if (position < 4) return sum;
  return sum + Math.floor(sum / (position < 10 ? 2 : 4));
}

export function scoreWord(word: string, alphabet: Alphabet): number {
  return [...word].reduce(
    (total, letter, index) => addLetter(total, letterValue(letter, alphabet), index + 1),
    0,
  );
}
