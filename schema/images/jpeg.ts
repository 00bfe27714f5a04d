import { Cursor, expectSound } from './cursor.ts';
import type { Size } from './sniff.ts';

export const START_OF_SCAN = 0xda;
export const END_OF_IMAGE = 0xd9;

/** Segments are skipped whole, so the end of an embedded preview is never taken for the picture's. */
export function walkJpeg(cursor: Cursor): Size {
  cursor.skip(2);
  let size: Size | undefined;
  let hasPixels = false;
  for (let marker = nextMarker(cursor); marker !== END_OF_IMAGE; marker = nextMarker(cursor)) {
    const length = cursor.bigEndian(2);
    expectSound(length >= 2);
    const segment = new Cursor(cursor.take(length - 2));
    if (startsFrame(marker)) {
      segment.skip(1);
      size = { height: segment.bigEndian(2), width: segment.bigEndian(2) };
    }
    hasPixels ||= marker === START_OF_SCAN;
  }
  expectSound(size && hasPixels);
  return size;
}

/** Passes over pixel data, in which 0xff is followed by a zero or a restart mark. */
export function nextMarker(cursor: Cursor): number {
  for (;;) {
    const found = cursor.bytes.indexOf(0xff, cursor.at);
    cursor.at = found < 0 ? cursor.bytes.length : found + 1;
    const marker = cursor.byte();
    if (marker === 0xff) cursor.at--;
    else if (marker > 1 && (marker < 0xd0 || marker > 0xd8)) return marker;
  }
}

function startsFrame(marker: number): boolean {
  return marker >> 4 === 0xc && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc;
}
