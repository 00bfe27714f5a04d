// A PDF file: its fonts, the pictures and curves that it stores once, and its pages.
import * as fontkit from '@cantoo/fontkit';
import { Duplex, PDFDocument, type PDFFont, PDFName, type PDFRef, PrintScaling } from '@cantoo/pdf-lib';
import { textAt } from '../images/cursor.ts';
import { withoutMetadata } from '../images/metadata.ts';
import type { Region } from '../images/pixels.ts';
import { type Size, sniffImage } from '../images/sniff.ts';
import type { Pictures } from '../make/pictures.ts';
import { bytesSource } from '../source.ts';
import type { Bound, Page } from './frame.ts';
import { MM_AN_INCH } from './paper.ts';
import { nameOf, PdfSheet, type Pen, transform } from './pdf-sheet.ts';
import type { Graphic, Pages } from './printer.ts';
import type { Typeface, Weight } from './typeface.ts';

const POINTS_A_MM = 72 / MM_AN_INCH;
/** A picture of up to so many pixels, such as a tile, is stored exactly; a JPEG's blur would show once it is enlarged. */
const MOST_LOSSLESS_PIXELS = 150_000;
const HEADER_BYTES = 4096;

export class PdfFile {
  private readonly document: PDFDocument;
  private readonly fonts: Record<Weight, PDFFont>;
  private readonly pen: Pen;
  /** What is stored, and not yet on any page. */
  private readonly unused = new Set<PDFRef>();

  /** With `isGrey`, only pictures have colour. */
  static async create(typeface: Typeface, isGrey: boolean): Promise<PdfFile> {
    // With no dates in it, the file does not change from run to run.
    const document = await PDFDocument.create({ updateMetadata: false });
    document.registerFontkit(fontkit);
    const fonts = {
      regular: await document.embedFont(typeface.files.regular, { subset: true }),
      bold: await document.embedFont(typeface.files.bold, { subset: true }),
    };
    const encoders = { regular: encoderOf(fonts.regular), bold: encoderOf(fonts.bold) };
    return new PdfFile(document, fonts, {
      typeface,
      isGrey,
      encode: (text, weight) => encoders[weight](text),
    });
  }

  private constructor(document: PDFDocument, fonts: Record<Weight, PDFFont>, pen: Pen) {
    this.document = document;
    this.fonts = fonts;
    this.pen = pen;
  }

  /** A sheet that is not in the file, to see what a page would hold. */
  draft(body: Region): PdfSheet {
    return new PdfSheet(this.pen, body);
  }

  addPage({ size, body, draw }: Page): void {
    const sheet = this.draft(body);
    draw(sheet);
    const { context } = this.document;
    const { node } = this.document.addPage([size.width * POINTS_A_MM, size.height * POINTS_A_MM]);
    for (const [weight, { ref }] of Object.entries(this.fonts))
      node.setFontDictionary(PDFName.of(weight), ref);
    for (const object of sheet.objects) {
      node.setXObject(PDFName.of(nameOf(object)), object);
      this.unused.delete(object);
    }
    // In millimetres from the top, with round ends and corners.
    const start = `${transform([POINTS_A_MM, 0, 0, -POINTS_A_MM, 0, size.height * POINTS_A_MM])} 1 J 1 j`;
    node.set(
      PDFName.of('Contents'),
      context.register(context.flateStream(`${start}\n${sheet.operators.join('\n')}`)),
    );
  }

  save({ title, author, isOneSided }: Bound): Promise<Uint8Array> {
    const { document } = this;
    document.setTitle(title);
    if (author) document.setAuthor(author);
    const preferences = document.catalog.getOrCreateViewerPreferences();
    preferences.setPrintScaling(PrintScaling.None);
    if (isOneSided) preferences.setDuplex(Duplex.Simplex);
    for (const object of this.unused) document.context.delete(object);
    return document.save({ objectsPerTick: Infinity });
  }

  async image(bytes: Uint8Array, label: string, pictures: Pictures): Promise<Graphic> {
    const jpeg = sniffImage(bytes) === 'JPEG' && withoutMetadata(bytes);
    const { ref, width, height } =
      jpeg && isPlainJpeg(jpeg)
        ? await this.storeJpeg(jpeg)
        : await this.storeDecoded(bytes, label, pictures);
    this.unused.add(ref);
    return {
      width,
      height,
      draw: (sheet, place) =>
        (sheet as PdfSheet).place(ref, [
          place.width,
          0,
          0,
          -place.height,
          place.left,
          place.top + place.height,
        ]),
    };
  }

  /** Whoever draws them sets the pen. */
  curves(...[paths, size]: Parameters<Pages['curves']>): ReturnType<Pages['curves']> {
    const operators = paths.map((path) =>
      path
        .map(
          ({ x, y }, index) =>
            `${Math.round(x)} ${Math.round(y)}${index === 0 ? ' m' : index % 3 === 0 ? ' c' : ''}`,
        )
        .join(' '),
    );
    const { width, height } = size;
    const { context } = this.document;
    const BBox = [-width, -height, 2 * width, 2 * height];
    const ref = context.register(
      context.flateStream(`${operators.join('\n')} S`, { Type: 'XObject', Subtype: 'Form', BBox }),
    );
    this.unused.add(ref);
    return (stroke) => ({
      ...size,
      draw(sheet, place): void {
        const scale = place.width / width;
        const pen = { ...stroke, width: stroke.width / scale };
        (sheet as PdfSheet).place(ref, [scale, 0, 0, place.height / height, place.left, place.top], pen);
      },
    });
  }

  private async storeJpeg(bytes: Uint8Array): Promise<Size & { ref: PDFRef }> {
    const image = await this.document.embedJpg(new Uint8Array(bytes));
    await image.embed();
    return image;
  }

  private async storeDecoded(
    bytes: Uint8Array,
    label: string,
    pictures: Pictures,
  ): Promise<Size & { ref: PDFRef }> {
    const { width, height, render } = await pictures.open(bytesSource(bytes, label));
    const pixels = await render({ width, height, fit: 'fill' });
    if (width * height > MOST_LOSSLESS_PIXELS)
      return this.storeJpeg(await pictures.encode(pixels, { format: 'jpeg', keepsColourEdges: true }));
    const stream = this.document.context.flateStream(pixels.data, {
      ...{ Type: 'XObject', Subtype: 'Image', Width: width, Height: height },
      ...{ ColorSpace: 'DeviceRGB', BitsPerComponent: 8, Interpolate: true },
    });
    return { ref: this.document.context.register(stream), width, height };
  }
}

/** Letter by letter, which is quick, and makes no ligatures: they would make a word list harder to read and to search. */
function encoderOf(font: PDFFont): (text: string) => string {
  const glyphs = new Map<string, string>();
  function glyphOf(character: string): string {
    if (!glyphs.has(character)) glyphs.set(character, font.encodeText(character).asString());
    return glyphs.get(character) as string;
  }
  return (text) => [...text].map(glyphOf).join('');
}

/** As `make` writes one, with no orientation or colour profile. A PDF can hold it as it is. */
function isPlainJpeg(bytes: Uint8Array): boolean {
  const header = textAt(bytes, 0, HEADER_BYTES);
  const scan = header.indexOf('\xff\xda');
  return scan > 0 && !/\xff[\xe1-\xef\xfe]/.test(header.slice(0, scan));
}
