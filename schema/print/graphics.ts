import type { PDFDocument, PDFRef } from '@cantoo/pdf-lib';
import { textAt } from '../images/cursor.ts';
import { withoutMetadata } from '../images/metadata.ts';
import { type Size, sniffImage } from '../images/sniff.ts';
import { bytesSource, type Pictures } from '../make/pictures.ts';
import type { Graphic, Pages } from './printer.ts';
import type { PdfSheet } from './sheet.ts';

/** A picture of up to so many pixels, such as a tile, is stored exactly; a JPEG's blur would show once it is enlarged. */
const MOST_LOSSLESS_PIXELS = 150_000;
const HEADER_BYTES = 4096;

export async function embedImage(
  document: PDFDocument,
  bytes: Uint8Array,
  label: string,
  pictures: Pictures,
): Promise<Graphic> {
  const jpeg = sniffImage(bytes) === 'JPEG' && withoutMetadata(bytes);
  const { ref, width, height } =
    jpeg && isPlainJpeg(jpeg)
      ? await document.embedJpg(new Uint8Array(jpeg))
      : await embedDecoded(document, bytes, label, pictures);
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

/** As `make` writes one, with no orientation or colour profile. A PDF can hold it as it is. */
function isPlainJpeg(bytes: Uint8Array): boolean {
  const header = textAt(bytes, 0, HEADER_BYTES);
  const scan = header.indexOf('\xff\xda');
  return scan > 0 && !/\xff[\xe1-\xef\xfe]/.test(header.slice(0, scan));
}

async function embedDecoded(
  document: PDFDocument,
  bytes: Uint8Array,
  label: string,
  pictures: Pictures,
): Promise<Size & { ref: PDFRef }> {
  const { width, height, render } = await pictures.open(bytesSource(bytes, label));
  const pixels = await render({ width, height, fit: 'fill' });
  if (width * height > MOST_LOSSLESS_PIXELS) {
    return document.embedJpg(
      new Uint8Array(await pictures.encode(pixels, { format: 'jpeg', keepsColourEdges: true })),
    );
  }
  const stream = document.context.flateStream(pixels.data, {
    ...{ Type: 'XObject', Subtype: 'Image', Width: width, Height: height },
    ...{ ColorSpace: 'DeviceRGB', BitsPerComponent: 8, Interpolate: true },
  });
  return { ref: document.context.register(stream), width, height };
}

/** The operators are written as text, since a large jigsaw has a hundred thousand. Whoever draws them sets the pen. */
export function embedCurves(
  document: PDFDocument,
  ...[paths, size]: Parameters<Pages['curves']>
): ReturnType<Pages['curves']> {
  const operators = paths.map((path) =>
    path
      .map(
        ({ x, y }, index) =>
          `${Math.round(x)} ${Math.round(y)}${index === 0 ? ' m' : index % 3 === 0 ? ' c' : ''}`,
      )
      .join(' '),
  );
  const { width, height } = size;
  const BBox = [-width, -height, 2 * width, 2 * height];
  const ref = document.context.register(
    document.context.flateStream(`${operators.join('\n')} S`, { Type: 'XObject', Subtype: 'Form', BBox }),
  );
  return (stroke) => ({
    ...size,
    draw(sheet, place): void {
      const scale = place.width / width;
      const pen = { ...stroke, width: stroke.width / scale };
      (sheet as PdfSheet).place(ref, [scale, 0, 0, place.height / height, place.left, place.top], pen);
    },
  });
}
