// What a pack and a book have in common: the puzzles that they bind, and the heading of a page.
import type { Region } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import type { Coded } from '../messages/coded.ts';
import {
  CAPITALS,
  type Graphic,
  INK,
  type Leaf,
  MUTED,
  type Sheet,
  type SheetText,
  SMALL_TEXT,
  type Solution,
  WHITE,
} from './printer.ts';
import type { Typeface } from './typeface.ts';

/** It lies just above the body. */
export const HEADING_HEIGHT = 20;
const CAPTIONS = [
  { size: 3.7, most: 1 },
  { size: 3.2, most: 2 },
  { size: SMALL_TEXT, most: 3 },
];

/** What a printer made of one layout of a puzzle. */
export interface Drawn {
  leaves: Leaf[];
  keys: Leaf[];
  solutions: Solution[];
}

/** A puzzle that is ready to be bound. */
export interface Entry {
  title: string;
  /** Such as "Crossword". */
  kindName: string;
  credit?: string;
  text: SheetText;
  brand: { title?: string; author?: string; logo?: Graphic };
  /** The first is the one on screen. Where there are fewer than copies, they repeat. */
  layouts: [Drawn, ...Drawn[]];
}

export interface Page {
  size: Size;
  body: Region;
  draw(sheet: Sheet): void;
}

/** A pack or a book, ready to be written. */
export interface Bound {
  pages: Page[];
  title: string;
  author?: string;
  isOneSided?: boolean;
  /** How to print it. */
  advice: Coded[];
}

/** `taken` is the room that something else needs at the end of the line. */
export function drawTitle(sheet: Sheet, title: string, number?: number, taken = 0): void {
  const { left, top, width } = sheet.body;
  const size = Math.min(8, Math.max(5.5, width / 17));
  const y = top - HEADING_HEIGHT + 7;
  const indent = number === undefined ? 0 : drawNumber(sheet, number, left, y, size) + 3;
  sheet.text(title, { x: left + indent, y }, { size, bold: true, maxWidth: width - indent - taken });
}

/** White on a tile, beside a text of `size` whose baseline is `y`. Returns the tile's width. */
export function drawNumber(sheet: Sheet, number: number, left: number, y: number, size: number): number {
  const [middle, height, digits] = [y - (size * CAPITALS) / 2, size * 1.25, String(number)];
  const small = Math.max(SMALL_TEXT, size * 0.68);
  const width = Math.max(height, small * (0.64 * digits.length + 0.55));
  sheet.box({ left, top: middle - height / 2, width, height }, { fill: INK, radius: height / 5 });
  const at = { x: left + width / 2, y: middle + (small * CAPITALS) / 2 };
  sheet.text(digits, at, { size: small, bold: true, colour: WHITE, align: 'centre' });
  return width;
}

export function drawCaption(sheet: Sheet, typeface: Typeface, caption: string, taken = 0): void {
  const { left, top, width } = sheet.body;
  const maxWidth = width - taken;
  const { lines, size } = typeface.wrapWithin(caption, maxWidth, CAPTIONS);
  const first = top - HEADING_HEIGHT + 14.4 - (lines.length - 1) * size * 0.45;
  for (const [index, line] of lines.entries())
    sheet.text(line, { x: left, y: first + index * size * 1.22 }, { size, colour: MUTED, maxWidth });
}

/** The largest that `size` can be within `room`. */
export function fitted(size: Size, room: Size): Size {
  const scale = Math.min(room.width / size.width, room.height / size.height);
  return { width: size.width * scale, height: size.height * scale };
}
