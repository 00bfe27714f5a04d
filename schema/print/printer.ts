import type { PrintOptionsByKind } from '../generated/print-options.js';
import type { Region } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import type { Platform } from '../make/maker.ts';
import type { Coded } from '../messages/coded.ts';
import type { Language } from '../messages/languages.ts';
import type { Messages } from '../messages/load.ts';
import type { Puzzle } from '../puz/puzzle.ts';
import type { Paper } from './paper.ts';

/** The data files of the print font, Manrope, which has the Latin, Greek and Cyrillic alphabets. */
export const PRINT_FONTS = { regular: 'manrope-medium.ttf', bold: 'manrope-extra-bold.ttf' };

/** 7 points, the least that book printers accept. */
export const SMALL_TEXT = 2.47;
/** The height of the font's capitals, as a share of its size. */
export const CAPITALS = 0.72;

/** Red, green and blue, each from 0 to 1. Every one here also reads on a black and white printer. */
export type Colour = readonly [number, number, number];

export const INK: Colour = [0.17, 0.13, 0.31];
export const MUTED: Colour = [0.38, 0.35, 0.48];
export const FAINT: Colour = [0.66, 0.64, 0.72];
export const SHADE: Colour = [0.86, 0.85, 0.93];
export const TINT: Colour = [0.93, 0.91, 1];
export const WHITE: Colour = [1, 1, 1];

export interface Point {
  x: number;
  y: number;
}

export interface Stroke {
  colour: Colour;
  width: number;
  dash?: number;
}

export interface TextStyle {
  /** In millimetres, like all else. */
  size: number;
  colour?: Colour;
  bold?: boolean;
  align?: 'left' | 'centre' | 'right';
  /** A longer text is set smaller, and then cut short. */
  maxWidth?: number;
}

/** A picture or a set of curves, stored once however many pages draw it. */
export interface Graphic extends Size {
  draw(sheet: Sheet, place: Region): void;
}

/** One page, measured in millimetres from its top left corner. */
export interface Sheet {
  /** The room between the heading and the footer. */
  readonly body: Region;
  /** `at` is on the baseline. */
  text(text: string, at: Point, style: TextStyle): void;
  line(from: Point, to: Point, stroke: Stroke): void;
  box(region: Region, style: { fill?: Colour; stroke?: Stroke; radius?: number }): void;
  /** The outline, `radius` away, of the line between two points. */
  ring(from: Point, to: Point, radius: number, stroke: Stroke): void;
  /** Draws only what falls inside `region`. */
  clip(region: Region, draw: () => void): void;
}

/** A page of a puzzle. It is drawn later, once its place in a pack or a book is known, and may be drawn often. */
export interface Leaf {
  /** What the page is, under the puzzle's title. */
  caption: string;
  /** Adds a line for a pupil's name, except in a book. */
  asksName?: boolean;
  sideways?: boolean;
  /** It shows answers. A book has the puzzle's solutions instead. */
  isKey?: boolean;
  /** It has to come out at its size, so it gets a ruler. */
  isTrueSize?: boolean;
  /** It is cut up, so nothing may be on its back. */
  isCutOut?: boolean;
  /** It is read together with the page before. */
  continues?: boolean;
  draw(sheet: Sheet): void;
}

/** An answer in small, for the back of a book. Its size is the least at which it can be read. */
export interface Solution extends Size {
  /** A few words to go under it. */
  note?: string;
  draw(sheet: Sheet, place: Region): void;
}

export type SheetText = Messages['sheets'];

/** Where a printer puts one puzzle's pages. */
export interface Pages {
  /** What the sheets say, in their language. */
  text: SheetText;
  /** Every topic in that language, the kind's own included. */
  messages: Messages;
  /** The room on a page. A book's pages are never turned. */
  bodySize(sideways: boolean): Size;
  /** The width of a text as it would be drawn. */
  widthOf(text: string, style: TextStyle): number;
  /** The first character of a text that the font does not have. */
  lacks(text: string): string | undefined;
  /** Breaks at spaces, and inside a word only if that is wider than a line. */
  wrap(text: string, width: number, style: TextStyle): string[];
  add(leaf: Leaf): void;
  addSolution(solution: Solution): void;
  /** One of the puzzle's images, whose `width` and `height` are in pixels. */
  image(path: string): Promise<Graphic>;
  /** Cubic Bezier paths in a drawing of this size. Each is a start, then two control points and an end for each curve. */
  curves(paths: readonly (readonly Point[])[], size: Size): (stroke: Stroke) => Graphic;
}

export interface PrintSettings {
  paper: Paper;
  /** Of a finished picture, in millimetres. Without one it fits a page. */
  width?: number;
  /** The default is `end`, and for an SVG `none`. */
  answers?: Answers;
  copies: number;
  /** Makes it a book. What is not given here comes from the collection. */
  book?: { title?: string; author?: string };
}

export const ANSWERS = ['end', 'none', 'only'] as const;
export type Answers = (typeof ANSWERS)[number];

export interface PrintJob<P extends Puzzle = Puzzle> extends PrintSettings {
  puzzle: P;
  /** Those of its kind's print options that were given. */
  options: NonNullable<PrintOptionsByKind[P['kind']]>;
  /** The puzzle's identity, which seeds what the puzzle itself leaves open. */
  id: string;
  readImage(path: string): Promise<Uint8Array>;
  platform: Platform;
  /** That of the sheets. The default is the puzzle's. */
  language?: Language;
  /** Of the puzzle's collection, for the top of each sheet and for a book's title page. */
  brand?: Brand;
}

export interface Brand {
  title?: string;
  author?: string;
  /** A picture. It is stored once for all the jobs that give the same array. */
  logo?: Uint8Array;
}

export interface Printed {
  /** Such as its finished size, a piece's size and the dots an inch. */
  summary: Coded;
  warnings: Coded[];
}

/** A kind on paper. A puzzle that has nothing to print is refused with an InputError. */
export interface Printer<P extends Puzzle = Puzzle> {
  /** What a book's contents call such a puzzle. */
  nameIn(messages: Messages): string;
  print(job: PrintJob<P>, pages: Pages): Promise<Printed>;
  /** The same words laid out anew, each time differently, for as long as there is another way. */
  otherLayouts?(job: PrintJob<P>): AsyncGenerator<P>;
  /** An SVG for a laser cutter. */
  laserFile?(job: PrintJob<P>): Promise<Printed & { svg: string }>;
}
