// Measures, fits and wraps text in the print font, for a PDF and an SVG alike.
import { create, type Font } from '@cantoo/fontkit';
import type { ReadAsset } from '../game/rules.ts';
import { PRINT_FONTS, SMALL_TEXT, type TextStyle } from './printer.ts';

/** A text that does not fit shrinks to no less than this share of its size. */
const MOST_SHRUNK = 0.6;

export type Weight = keyof typeof PRINT_FONTS;

export class Typeface {
  readonly files: Record<Weight, Uint8Array>;
  private readonly fonts: Record<Weight, Font>;
  /** Of each character that has been asked for, at size 1. One that the font lacks is NaN. */
  private readonly widths = { regular: new Map<string, number>(), bold: new Map<string, number>() };

  static async load(readAsset: ReadAsset): Promise<Typeface> {
    return new Typeface({
      regular: await readAsset(PRINT_FONTS.regular),
      bold: await readAsset(PRINT_FONTS.bold),
    });
  }

  private constructor(files: Record<Weight, Uint8Array>) {
    this.files = files;
    this.fonts = { regular: create(files.regular) as Font, bold: create(files.bold) as Font };
  }

  /** The characters of a text that the font does not have. */
  missingFrom(text: string): string[] {
    return charactersOf(text).filter((character) => Number.isNaN(this.advanceOf(character)));
  }

  keepKnown(text: string): string {
    return charactersOf(text)
      .filter((character) => !Number.isNaN(this.advanceOf(character)))
      .join('');
  }

  widthOf(text: string, { size, bold }: TextStyle): number {
    return size * charactersOf(text).reduce((sum, one) => sum + (this.advanceOf(one, bold) || 0), 0);
  }

  /** A text as it is drawn. One that is too long is set smaller, and then cut short. */
  fit(given: string, style: TextStyle): { text: string; size: number; width: number } {
    const { bold, maxWidth = Infinity } = style;
    const text = this.keepKnown(given);
    const width = this.widthOf(text, style);
    if (width <= maxWidth + 0.01) return { text, size: style.size, width };
    const least = Math.min(style.size, Math.max(SMALL_TEXT, style.size * MOST_SHRUNK));
    const shrunk = (style.size * maxWidth) / width;
    if (shrunk >= least) return { text, size: shrunk, width: maxWidth };
    let [kept, taken] = ['', least * this.advanceOf('…', bold)];
    for (const character of text) {
      const next = taken + least * this.advanceOf(character, bold);
      if (next > maxWidth) break;
      [kept, taken] = [kept + character, next];
    }
    return { text: `${kept}…`, size: least, width: taken };
  }

  wrap(text: string, width: number, style: TextStyle): string[] {
    const fits = (line: string): boolean => this.widthOf(line, style) <= width;
    const lines: string[] = [];
    for (const word of text.split(/[^\S\u00a0]+/)) {
      const joined = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
      else if (fits(word)) lines.push(word);
      else {
        lines.push('');
        for (const letter of word) {
          if (fits(lines.at(-1) + letter)) lines[lines.length - 1] += letter;
          else lines.push(letter);
        }
      }
    }
    return lines;
  }

  /** As `wrap`, at the first size that needs no more than its `most` lines. Failing that, the last line takes the rest. */
  wrapWithin(
    text: string,
    width: number,
    tries: { size: number; most: number }[],
    bold = false,
  ): { lines: string[]; size: number } {
    const wrapped = tries.map((one) => ({ ...one, lines: this.wrap(text, width, { size: one.size, bold }) }));
    const { lines, size, most } =
      wrapped.find((one) => one.lines.length <= one.most) ?? (wrapped.at(-1) as (typeof wrapped)[number]);
    if (lines.length <= most) return { lines, size };
    return { lines: [...lines.slice(0, most - 1), lines.slice(most - 1).join(' ')], size };
  }

  private advanceOf(character: string, bold = false): number {
    const weight = bold ? 'bold' : 'regular';
    let width = this.widths[weight].get(character);
    if (width === undefined) {
      const [font, point] = [this.fonts[weight], character.codePointAt(0) as number];
      const glyph = font.hasGlyphForCodePoint(point) && font.glyphForCodePoint(point);
      width = glyph ? glyph.advanceWidth / font.unitsPerEm : NaN;
      this.widths[weight].set(character, width);
    }
    return width;
  }
}

/** Without those that show nothing. */
function charactersOf(text: string): string[] {
  return [
    ...text
      .normalize()
      .replace(/\s+/g, ' ')
      .replace(/[\p{C}\p{Default_Ignorable_Code_Point}]/gu, ''),
  ];
}
