import { UsageError } from '../errors.ts';
import type { Crop } from '../generated/options.js';
import { UNNAMED } from '../lists/alphabet.ts';

/** Folds case, outer spaces and full-width digits. */
function tidy(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

/** Reads "1000", "1,000" or "1 000", with one of the given units if wanted. */
export function wholeNumber(text: string, ...units: string[]): number {
  const pattern = new RegExp(`^(\\d+|\\d{1,3}(?:[,. _']\\d{3})+) *(?:${units.join('|')})?$`);
  const digits = tidy(text).match(pattern)?.[1];
  if (!digits) throw new UsageError('badOption', 'Give a whole number.');
  return Number(digits.replace(/\D/g, ''));
}

/** Reads one of `choices`, or another word for one. */
export function choice<T extends string>(
  text: string,
  choices: readonly T[],
  aliasesOf: (choice: T) => readonly string[] = () => [],
): T {
  const found = choices.find((one) => [one, ...aliasesOf(one)].includes(tidy(text)));
  if (!found) throw new UsageError('badOption', `Choose from ${choices.join(', ')}.`);
  return found;
}

function pair(text: string): { columns: number; rows: number } | undefined {
  const match = tidy(text).match(/^(\d+) *(?:[x×*,]|by) *(\d+)(?: *px)?$/);
  return match ? { columns: Number(match[1]), rows: Number(match[2]) } : undefined;
}

/** Reads the side of a square, as "3" or "3x3". */
function side(text: string): number {
  const { columns, rows } = pair(text) ?? {};
  if (columns !== rows)
    throw new UsageError('badOption', `It must be square, such as ${columns}x${columns}.`);
  return columns ?? wholeNumber(text, 'px', 'pixels');
}

function board(text: string): { columns: number; rows: number } {
  const sides = pair(text);
  if (!sides) throw new UsageError('badOption', 'Give columns and rows, such as 11x7.');
  return sides;
}

function crop(text: string): Crop {
  const word = tidy(text).replace(/^center$/, 'centre');
  if (word === 'auto' || word === 'centre' || word === 'attention' || word === 'contain') return word;
  const numbers = /^\d+([ ,;]+\d+){2,3}$/.test(word) ? word.split(/\D+/).map(Number) : [];
  const [left = 0, top = 0, width = 0, height = width] = numbers;
  if (width > 0 && height > 0)
    return width === height ? { left, top, side: width } : { left, top, width, height };
  throw new UsageError(
    'badOption',
    'Choose from auto, centre, attention, contain, or give pixels as LEFT,TOP,SIDE or LEFT,TOP,WIDTH,HEIGHT, such as 400,0,1200.',
  );
}

/** Reads "es", "ES" or "es_mx" as a language tag. */
function language(text: string): string {
  const tag = tidy(text).replaceAll('_', '-');
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  if (
    /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/.test(tag) &&
    (tag === UNNAMED || names.of(tag.replace(/-.*/, '')))
  ) {
    return new Intl.Locale(tag).toString();
  }
  throw new UsageError(
    'badOption',
    "Give the language's code, such as es for Spanish, fr for French or de for German.",
  );
}

/** How people type an option's value, by the name in its schema's `x-text`. Each throws a UsageError with the right form. */
export const READERS: Record<string, (text: string) => unknown> = {
  count: (text) => wholeNumber(text),
  word: tidy,
  // A comma here groups thousands.
  pieces: (text) => (/[x×*]|by/.test(tidy(text)) ? board(text) : wholeNumber(text, 'pieces', 'pcs')),
  column: (text) => (/^\s*\d+\s*$/.test(text) ? Number(text) : text.trim()),
  language,
  side,
  board,
  crop,
};
