import { homedir } from 'node:os';
import { InvalidArgumentError } from 'commander';
import type { Crop, KindOptions } from '../makers/maker.ts';

/** Folds case, outer spaces and full-width digits. */
function tidy(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

/** Reads "1000", "1,000" or "1 000", with one of the given units if wanted. */
export function wholeNumber(...units: string[]): (text: string) => number {
  const pattern = new RegExp(`^(\\d+|\\d{1,3}(?:[,. _']\\d{3})+) *(?:${units.join('|')})?$`);
  return (text) => {
    const digits = tidy(text).match(pattern)?.[1];
    if (!digits) throw new InvalidArgumentError('Give a whole number.');
    return Number(digits.replace(/\D/g, ''));
  };
}

function pair(text: string): [number, number] | undefined {
  const match = tidy(text).match(/^(\d+) *(?:[x×*,]|by) *(\d+)(?: *px)?$/);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

/** Reads the side of a square, as "3" or "3x3". */
export function squareSide(text: string): number {
  const sides = pair(text);
  if (!sides) return wholeNumber('px', 'pixels')(text);
  if (sides[0] !== sides[1])
    throw new InvalidArgumentError(`It must be square, such as ${sides[0]}x${sides[0]}.`);
  return sides[0];
}

export function board(text: string): KindOptions['board'] {
  const sides = pair(text);
  if (!sides) throw new InvalidArgumentError('Give columns and rows, such as 11x7.');
  return { columns: sides[0], rows: sides[1] };
}

export function port(text: string): number {
  const number = wholeNumber()(text);
  if (number > 65_535) throw new InvalidArgumentError('A port is from 1 to 65535, or 0 for any free one.');
  return number;
}

/** Reads one of `choices`, or another word for one. */
export function oneOf<T extends string>(
  choices: readonly T[],
  synonyms: Record<string, T> = {},
): (text: string) => T {
  const meanings = new Map([
    ...choices.map((choice) => [choice, choice] as const),
    ...Object.entries(synonyms),
  ]);
  return (text) => {
    const choice = meanings.get(tidy(text));
    if (!choice) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
    return choice;
  };
}

export function crop(text: string): Crop {
  const word = tidy(text).replace(/^center$/, 'centre');
  if (word === 'centre' || word === 'attention' || word === 'contain') return word;
  const [, left, top, side] = word.match(/^(\d+)[ ,;]+(\d+)[ ,;]+(\d+)$/) ?? [];
  if (Number(side) > 0) return { left: Number(left), top: Number(top), side: Number(side) };
  throw new InvalidArgumentError(
    'Choose from centre, attention, contain, or a square in pixels as LEFT,TOP,SIDE, such as 400,0,1200.',
  );
}

export function nonEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

/** Expands the `~` that a shell leaves alone in quotes, after `=`, and on Windows. */
export function path(text: string): string {
  return nonEmpty(text).replace(/^~(?=$|[\\/])/, homedir);
}
