import { UsageError } from '../errors.ts';
import type { Size } from '../images/sniff.ts';
import { quote } from '../messages/wording.ts';

export const MM_AN_INCH = 25.4;

/** Upright, in millimetres, like every length in printing. */
export const PAPERS = {
  a4: { width: 210, height: 297 },
  a3: { width: 297, height: 420 },
  letter: { width: 215.9, height: 279.4 },
} satisfies Record<string, Size>;

export type Paper = keyof typeof PAPERS;

const LETTER_REGIONS = /[-_](US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE|BZ)\b/;
const MM_A_UNIT: Record<string, number> = {
  mm: 1,
  cm: 10,
  m: 1000,
  in: MM_AN_INCH,
  inch: MM_AN_INCH,
  inches: MM_AN_INCH,
  '"': MM_AN_INCH,
};
const WIDTHS = { least: 20, most: 3000 };

/** The paper sold where a locale such as "en-US" or "de_DE.UTF-8" is used. */
export function paperFor(locale: string): Paper {
  return LETTER_REGIONS.test(locale) ? 'letter' : 'a4';
}

/** Reads "300mm", "30,5 cm" or "12in" as millimetres. A bare number is refused, since 12 could be any of them. */
export function readWidth(text: string): number {
  const [, number = '', unit = ''] =
    /^(\d+(?:[.,]\d{1,2}|\.\d+)?) *([a-z"]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const width =
    Number(number.replace(',', '.')) * (Object.hasOwn(MM_A_UNIT, unit) ? (MM_A_UNIT[unit] as number) : NaN);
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

export function unitOf(paper: Paper): string {
  return paper === 'letter' ? 'in' : 'mm';
}

/** Rounded, in inches for Letter paper and otherwise in millimetres. */
export function inUnitsOf(paper: Paper, { width, height }: Size): Size {
  const [scale, digits] = paper === 'letter' ? [MM_AN_INCH, 2] : [1, 1];
  const convert = (length: number): number => Number((length / scale).toFixed(digits));
  return { width: convert(width), height: convert(height) };
}
