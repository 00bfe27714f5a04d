// Sizes as people type and read them. Every length in printing is in millimetres.
import { UsageError } from '../errors.ts';
import type { Size } from '../images/sniff.ts';
import { coded } from '../messages/coded.ts';
import { quote } from '../messages/wording.ts';

export const MM_AN_INCH = 25.4;

export interface Paper extends Size {
  /** What its users measure in. */
  unit: 'mm' | 'in';
}

const PAPERS: Record<string, Paper> = {
  a3: { width: 297, height: 420, unit: 'mm' },
  a4: { width: 210, height: 297, unit: 'mm' },
  a5: { width: 148, height: 210, unit: 'mm' },
  letter: { width: 215.9, height: 279.4, unit: 'in' },
};

const LETTER_REGIONS = /[-_](US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE|BZ)\b/;
const MM_A_UNIT = new Map([
  ['mm', 1],
  ['cm', 10],
  ['m', 1000],
  ...['in', 'inch', 'inches', '"', '”', '′′'].map((unit) => [unit, MM_AN_INCH] as const),
]);
/** "1,000" is no number here, since it is 1 to some and 1000 to others. */
const LENGTH = /^(\d+(?:[.,]\d{1,2}|\.\d+)?) *(\D*)$/;
/** Of a finished picture. */
export const WIDTHS = { least: 20, most: 3000 };
/** From a pocket book to A0. */
const SIDES = { least: 100, most: 1200 };

/** The name of the paper sold where a locale such as "en-US" or "de_DE.UTF-8" is used. */
export function paperFor(locale: string): string {
  return LETTER_REGIONS.test(locale) ? 'letter' : 'a4';
}

function tidy(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

/** A number, and the millimetres in its unit if it has one. Whatever cannot be read is NaN. */
function readLength(text: string): { number: number; scale?: number } {
  const [, number = 'none', unit] = LENGTH.exec(text.trim()) ?? [];
  return { number: Number(number.replace(',', '.')), scale: unit ? (MM_A_UNIT.get(unit) ?? NaN) : undefined };
}

/** Reads "A5", "6x9in" or "14,8 cm × 21 cm". The width comes first. */
export function readPaper(text: string): Paper {
  const typed = tidy(text);
  if (Object.hasOwn(PAPERS, typed)) return PAPERS[typed] as Paper;
  const sides = typed.split(/[x×*]|by/).map(readLength);
  const shared = sides[1]?.scale ?? NaN;
  const [width = NaN, height = NaN] = sides.map(({ number, scale = shared }) => number * scale);
  if (sides.length !== 2 || Number.isNaN(width + height))
    throw new UsageError(coded('badPaper', { paper: quote(text) }));
  if (Math.min(width, height) < SIDES.least || Math.max(width, height) > SIDES.most)
    throw new UsageError(coded('paperOutOfRange', { paper: quote(text), ...SIDES }));
  return { width, height, unit: shared === MM_AN_INCH ? 'in' : 'mm' };
}

/** Reads "300mm", "30,5 cm" or "12in". A bare number is refused, since 12 could be any of them. */
export function readWidth(text: string): number {
  const { number, scale = NaN } = readLength(tidy(text));
  const width = number * scale;
  if (Number.isNaN(width))
    throw new UsageError(
      'badOption',
      `--width needs a number and a unit, such as 300mm or 12in, not ${quote(text)}.`,
    );
  if (width < WIDTHS.least || width > WIDTHS.most) {
    throw new UsageError(
      'badOption',
      `--width must be from ${WIDTHS.least} mm to ${WIDTHS.most / 1000} m, not ${quote(text)}.`,
    );
  }
  return width;
}

/** Rounded, in the paper's unit. */
export function inUnitsOf({ unit }: Paper, { width, height }: Size): Size {
  const [scale, digits] = unit === 'in' ? [MM_AN_INCH, 2] : [1, 1];
  const convert = (length: number): number => Number((length / scale).toFixed(digits));
  return { width: convert(width), height: convert(height) };
}
