import * as pdf from '@cantoo/pdf-lib';
import type { Region } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import { MM_AN_INCH } from './paper.ts';
import { type Colour, INK, type Point, type Sheet, type Stroke, type TextStyle } from './printer.ts';

const POINTS_A_MM = 72 / MM_AN_INCH;
/** A text that does not fit shrinks to no less than this share of its size. */
const SMALLEST_TEXT = 0.6;
/** Where a Bezier curve's control points lie for a quarter circle, from the corner. */
const CORNER = 0.4477;

export interface Fonts {
  regular: pdf.PDFFont;
  bold: pdf.PDFFont;
  /** The text without the characters that the fonts lack. */
  keepKnown(text: string): string;
}

const setTexts = new WeakMap<pdf.PDFFont, Map<string, { width: number; glyphs: pdf.PDFHexString }>>();

/** A text's width at size 1, and its glyphs. Setting it is slow, and a grid sets the same letters again and again. */
function setIn(font: pdf.PDFFont, text: string): { width: number; glyphs: pdf.PDFHexString } {
  const known = setTexts.get(font) ?? new Map();
  setTexts.set(font, known);
  if (!known.has(text))
    known.set(text, { width: font.widthOfTextAtSize(text, 1), glyphs: font.encodeText(text) });
  return known.get(text);
}

/** A page of a PDF, turned so that it is drawn in millimetres from the top. */
export class PdfSheet implements Sheet {
  readonly body: Region;
  private readonly page: pdf.PDFPage;
  private readonly fonts: Fonts;

  constructor(document: pdf.PDFDocument, fonts: Fonts, { width, height }: Size, body: Region) {
    this.body = body;
    this.fonts = fonts;
    this.page = document.addPage([width * POINTS_A_MM, height * POINTS_A_MM]);
    for (const weight of ['regular', 'bold'] as const)
      this.page.node.setFontDictionary(pdf.PDFName.of(weight), fonts[weight].ref);
    this.page.pushOperators(
      pdf.concatTransformationMatrix(POINTS_A_MM, 0, 0, -POINTS_A_MM, 0, height * POINTS_A_MM),
      pdf.setLineCap(pdf.LineCapStyle.Round),
      pdf.setLineJoin(pdf.LineJoinStyle.Round),
    );
  }

  text(given: string, { x, y }: Point, style: TextStyle): void {
    const { colour = INK, bold, align = 'left', maxWidth = Infinity } = style;
    const weight = bold ? 'bold' : 'regular';
    const font = this.fonts[weight];
    let text = this.fonts.keepKnown(given);
    const size =
      style.size * Math.max(SMALLEST_TEXT, Math.min(1, maxWidth / (setIn(font, text).width * style.size)));
    let width = setIn(font, text).width * size;
    while (width > maxWidth + 0.01) {
      text = `${text.slice(0, Math.floor((text.length * maxWidth) / width) - 2)}…`;
      width = setIn(font, text).width * size;
    }
    const left = x - { left: 0, centre: width / 2, right: width }[align];
    this.page.pushOperators(
      pdf.beginText(),
      pdf.setFillingRgbColor(...colour),
      pdf.setFontAndSize(weight, size),
      pdf.setTextMatrix(1, 0, 0, -1, left, y),
      pdf.showText(setIn(font, text).glyphs),
      pdf.endText(),
    );
  }

  line(from: Point, to: Point, stroke: Stroke): void {
    this.page.pushOperators(
      ...strokeStyle(stroke),
      pdf.moveTo(from.x, from.y),
      pdf.lineTo(to.x, to.y),
      pdf.stroke(),
    );
  }

  box(region: Region, { fill, stroke, radius }: { fill?: Colour; stroke?: Stroke; radius?: number }): void {
    const path = radius
      ? roundedBox(region, radius)
      : [pdf.rectangle(region.left, region.top, region.width, region.height)];
    if (fill) this.page.pushOperators(pdf.setFillingRgbColor(...fill), ...path, pdf.fill());
    if (stroke) this.page.pushOperators(...strokeStyle(stroke), ...path, pdf.stroke());
  }

  ring(from: Point, to: Point, radius: number, stroke: Stroke): void {
    const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
    const [cos, sin] = length > 0 ? [(to.x - from.x) / length, (to.y - from.y) / length] : [1, 0];
    this.page.pushOperators(
      pdf.pushGraphicsState(),
      pdf.concatTransformationMatrix(cos, sin, -sin, cos, from.x, from.y),
    );
    this.box(
      { left: -radius, top: -radius, width: length + 2 * radius, height: 2 * radius },
      { stroke, radius },
    );
    this.page.pushOperators(pdf.popGraphicsState());
  }

  clip({ left, top, width, height }: Region, draw: () => void): void {
    this.page.pushOperators(
      pdf.pushGraphicsState(),
      pdf.rectangle(left, top, width, height),
      pdf.clip(),
      pdf.endPath(),
    );
    draw();
    this.page.pushOperators(pdf.popGraphicsState());
  }

  /** Draws a stored object through `matrix`. `stroke` is in the object's own units. */
  place(object: pdf.PDFRef, matrix: [number, number, number, number, number, number], stroke?: Stroke): void {
    const name = pdf.PDFName.of(`object-${object.objectNumber}`);
    this.page.node.setXObject(name, object);
    this.page.pushOperators(
      pdf.pushGraphicsState(),
      pdf.concatTransformationMatrix(...matrix),
      ...(stroke ? strokeStyle(stroke) : []),
      pdf.drawObject(name),
      pdf.popGraphicsState(),
    );
  }
}

function strokeStyle({ colour, width, dash }: Stroke): pdf.PDFOperator[] {
  return [
    pdf.setStrokingRgbColor(...colour),
    pdf.setLineWidth(width),
    pdf.setDashPattern(dash ? [dash, dash] : [], 0),
  ];
}

function roundedBox({ left, top, width, height }: Region, radius: number): pdf.PDFOperator[] {
  const [right, bottom, near] = [left + width, top + height, radius * CORNER];
  return [
    pdf.moveTo(left + radius, top),
    pdf.lineTo(right - radius, top),
    pdf.appendBezierCurve(right - near, top, right, top + near, right, top + radius),
    pdf.lineTo(right, bottom - radius),
    pdf.appendBezierCurve(right, bottom - near, right - near, bottom, right - radius, bottom),
    pdf.lineTo(left + radius, bottom),
    pdf.appendBezierCurve(left + near, bottom, left, bottom - near, left, bottom - radius),
    pdf.lineTo(left, top + radius),
    pdf.appendBezierCurve(left, top + near, left + near, top, left + radius, top),
    pdf.closePath(),
  ];
}
