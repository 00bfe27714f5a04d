// One page of a PDF. Its operators are written as text: as objects, those of a book would fill the memory.
import type { PDFRef } from '@cantoo/pdf-lib';
import type { Region } from '../images/pixels.ts';
import { type Colour, INK, type Point, type Sheet, type Stroke, type TextStyle } from './printer.ts';
import type { Typeface, Weight } from './typeface.ts';

/** Where a Bezier curve's control points lie for a quarter circle, from the corner. */
const CORNER = 0.4477;
/** In grey, whatever is darker than this is solid black, which a press prints with no dots. */
const BLACK = 0.25;

/** What all the pages of one file are drawn with. */
export interface Pen {
  typeface: Typeface;
  /** A text's glyphs in the file's font, in hexadecimal. */
  encode(text: string, weight: Weight): string;
  isGrey: boolean;
}

export class PdfSheet implements Sheet {
  readonly body: Region;
  readonly operators: string[] = [];
  /** The stored objects that it draws. */
  readonly objects = new Set<PDFRef>();
  /** Every text that it was given, and the size at which it drew it. */
  readonly texts: { text: string; size: number }[] = [];
  private readonly pen: Pen;

  constructor(pen: Pen, body: Region) {
    this.pen = pen;
    this.body = body;
  }

  text(given: string, { x, y }: Point, style: TextStyle): void {
    const { colour = INK, bold, align = 'left' } = style;
    const weight = bold ? 'bold' : 'regular';
    const { text, size, width } = this.pen.typeface.fit(given, style);
    this.texts.push({ text: given, size });
    if (text === '') return;
    const left = x - { left: 0, centre: width / 2, right: width }[align];
    this.operators.push(
      `BT ${this.paint(colour)} /${weight} ${numbers(size)} Tf 1 0 0 -1 ${numbers(left, y)} Tm <${this.pen.encode(text, weight)}> Tj ET`,
    );
  }

  line(from: Point, to: Point, stroke: Stroke): void {
    this.operators.push(`${this.outline(stroke)} ${numbers(from.x, from.y)} m ${numbers(to.x, to.y)} l S`);
  }

  box(region: Region, { fill, stroke, radius }: { fill?: Colour; stroke?: Stroke; radius?: number }): void {
    const path = radius ? roundedBox(region, radius) : rectangle(region);
    if (fill) this.operators.push(`${this.paint(fill)} ${path} f`);
    if (stroke) this.operators.push(`${this.outline(stroke)} ${path} S`);
  }

  ring(from: Point, to: Point, radius: number, stroke: Stroke): void {
    const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
    const [cos, sin] = length > 0 ? [(to.x - from.x) / length, (to.y - from.y) / length] : [1, 0];
    this.operators.push(`q ${transform([cos, sin, -sin, cos, from.x, from.y])}`);
    this.box(
      { left: -radius, top: -radius, width: length + 2 * radius, height: 2 * radius },
      { stroke, radius },
    );
    this.operators.push('Q');
  }

  clip(region: Region, draw: () => void): void {
    this.operators.push(`q ${rectangle(region)} W n`);
    draw();
    this.operators.push('Q');
  }

  /** Draws a stored object through `matrix`. `stroke` is in the object's own units. */
  place(object: PDFRef, matrix: number[], stroke?: Stroke): void {
    this.objects.add(object);
    this.operators.push(
      `q ${transform(matrix)} ${stroke ? this.outline(stroke) : ''} /${nameOf(object)} Do Q`,
    );
  }

  private paint([red, green, blue]: Colour): string {
    if (!this.pen.isGrey) return `${numbers(red, green, blue)} rg`;
    const grey = 0.3 * red + 0.59 * green + 0.11 * blue;
    return `${numbers(grey < BLACK ? 0 : grey)} g`;
  }

  private outline({ colour, width, dash }: Stroke): string {
    // The operators that colour a line are those that colour a fill, in capitals.
    return `${this.paint(colour).toUpperCase()} ${numbers(width)} w [${dash ? numbers(dash, dash) : ''}] 0 d`;
  }
}

export function nameOf(object: PDFRef): string {
  return `object-${object.objectNumber}`;
}

export function transform(matrix: number[]): string {
  return `${matrix.map((value) => Math.round(value * 1e6) / 1e6).join(' ')} cm`;
}

function numbers(...values: number[]): string {
  return values.map((value) => Math.round(value * 1000) / 1000).join(' ');
}

function rectangle({ left, top, width, height }: Region): string {
  return `${numbers(left, top, width, height)} re`;
}

function roundedBox({ left, top, width, height }: Region, radius: number): string {
  const [right, bottom, near] = [left + width, top + height, radius * CORNER];
  return [
    `${numbers(left + radius, top)} m ${numbers(right - radius, top)} l`,
    `${numbers(right - near, top, right, top + near, right, top + radius)} c`,
    `${numbers(right, bottom - radius)} l`,
    `${numbers(right, bottom - near, right - near, bottom, right - radius, bottom)} c`,
    `${numbers(left + radius, bottom)} l`,
    `${numbers(left + near, bottom, left, bottom - near, left, bottom - radius)} c`,
    `${numbers(left, top + radius)} l`,
    `${numbers(left, top + near, left + near, top, left + radius, top)} c h`,
  ].join(' ');
}
