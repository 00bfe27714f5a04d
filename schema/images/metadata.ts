// Takes out of an image whatever does not show: its place, time, camera, author, comments, previews and trailers.
// Each format keeps only the parts that are known to be needed, and its pixels are not encoded again.
import { walkBmp } from './containers.ts';
import { crc32 } from './crc32.ts';
import { Cursor, expectSound, textAt } from './cursor.ts';
import { paletteLength, readChunks } from './gif.ts';
import { blankMetadata } from './heif.ts';
import { END_OF_IMAGE, nextMarker, START_OF_SCAN } from './jpeg.ts';
import { type ImageFormat, sniffImage } from './sniff.ts';

/** Text stands for its bytes in Latin-1. */
type Part = Uint8Array | readonly number[] | string;

const KEEPERS: Partial<Record<ImageFormat, (cursor: Cursor) => Iterable<Part>>> = {
  JPEG: partsOfJpeg,
  PNG: partsOfPng,
  WebP: partsOfWebp,
  GIF: partsOfGif,
  AVIF: ({ bytes }) => [blankMetadata(bytes)],
  BMP: partsOfBmp,
};

/** Pixels, transparency, colour, density and animation. */
const PNG_CHUNKS = /^([A-Z]...|tRNS|bKGD|gAMA|cHRM|sRGB|iCCP|cICP|mDCV|cLLI|sBIT|pHYs|acTL|fcTL|fdAT)$/;
const WEBP_CHUNKS = ['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ANIM', 'ANMF', 'ICCP'];
const WEBP_FLAGS = { exif: 0x08, xmp: 0x04 };
/** A frame's timing, looping, and a colour profile. */
const GIF_EXTENSIONS = /^!(\xf9|\xff.(NETSCAPE2\.0|ANIMEXTS1\.0|ICCRGBG1012))/s;

const EXIF = 'Exif\0\0';
const ORIENTATION = 0x0112;

/** The same array if there is nothing to take out. Throws a FileDamage for what a puzzle cannot use as an image. */
export function withoutMetadata(bytes: Uint8Array): Uint8Array {
  const format = sniffImage(bytes);
  const keep = format && KEEPERS[format];
  expectSound(keep);
  const kept = joined([...keep(new Cursor(bytes))]);
  if (kept.length !== bytes.length) return kept;
  for (let at = 0; at < kept.length; at++) if (kept[at] !== bytes[at]) return kept;
  return bytes;
}

function* partsOfJpeg(cursor: Cursor): Generator<Part> {
  yield cursor.take(2);
  for (let isInScan = false; ; ) {
    const from = cursor.at;
    const marker = nextMarker(cursor);
    const start = cursor.at - 2;
    if (isInScan) yield cursor.bytes.subarray(from, start);
    if (marker === END_OF_IMAGE) return yield [0xff, marker];
    const content = cursor.take(cursor.bigEndian(2) - 2);
    const kept = marker >= 0xe0 ? keptOfSegment(marker, content) : content;
    if (kept) yield* [[0xff, marker], bigEndian(kept.length + 2, 2), kept];
    isInScan = marker === START_OF_SCAN;
  }
}

function keptOfSegment(marker: number, content: Uint8Array): Uint8Array | undefined {
  const name = textAt(content, 0, 12);
  // The zeros say that it has no preview.
  if (marker === 0xe0 && name.startsWith('JFIF\0')) return joined([content.subarray(0, 12), [0, 0]]);
  if (marker === 0xe2 && name === 'ICC_PROFILE\0') return content;
  // Says how the colours are coded.
  if (marker === 0xee && name.startsWith('Adobe')) return content.subarray(0, 12);
  const turn = marker === 0xe1 && name.startsWith(EXIF) && onlyOrientation(content);
  return turn ? joined([EXIF, turn]) : undefined;
}

function* partsOfPng(cursor: Cursor): Generator<Part> {
  yield cursor.take(8);
  for (let type = ''; type !== 'IEND'; ) {
    const start = cursor.at;
    const length = cursor.bigEndian(4);
    type = cursor.text(4);
    const content = cursor.take(length);
    cursor.skip(4);
    if (PNG_CHUNKS.test(type)) yield cursor.bytes.subarray(start, cursor.at);
    const turn = type === 'eXIf' && onlyOrientation(content);
    if (turn) yield* [bigEndian(turn.length, 4), type, turn, bigEndian(crc32(joined([type, turn])), 4)];
  }
}

function partsOfWebp(cursor: Cursor): Part[] {
  cursor.skip(4);
  const riff = new Cursor(cursor.take(cursor.littleEndian(4)));
  const parts: Part[] = [riff.take(4)];
  let hasExif = false;
  while (riff.at + 8 <= riff.bytes.length) {
    const type = riff.text(4);
    const length = riff.littleEndian(4);
    const content = riff.bytes.subarray(riff.at, riff.at + length);
    riff.at += length + (length % 2);
    const kept = type === 'EXIF' ? onlyOrientation(content) : WEBP_CHUNKS.includes(type) && content;
    if (!kept) continue;
    parts.push(type, bigEndian(kept.length, 4).reverse(), kept, kept.length % 2 ? [0] : []);
    hasExif ||= type === 'EXIF';
  }
  const body = joined(parts);
  if (textAt(body, 4, 4) === 'VP8X')
    body[12] = (body[12] ?? 0) & ~(WEBP_FLAGS.xmp | (hasExif ? 0 : WEBP_FLAGS.exif));
  return ['RIFF', bigEndian(body.length, 4).reverse(), body];
}

function* partsOfGif(cursor: Cursor): Generator<Part> {
  const { bytes } = cursor;
  cursor.skip(10);
  cursor.skip(2 + paletteLength(cursor.byte()));
  yield bytes.subarray(0, cursor.at);
  while (cursor.at < bytes.length) {
    const start = cursor.at;
    const block = cursor.text(1);
    if (block !== ',' && block !== '!') return yield ';';
    if (block === ',') cursor.skip(8);
    cursor.skip(block === ',' ? paletteLength(cursor.byte()) + 1 : 1);
    readChunks(cursor);
    if (block === ',' || GIF_EXTENSIONS.test(textAt(bytes, start, 14)))
      yield bytes.subarray(start, cursor.at);
  }
}

/** The format has no place for metadata but after the pixels, where a colour profile may lie too. */
function partsOfBmp(cursor: Cursor): Part[] {
  const { bytes } = cursor;
  walkBmp(cursor);
  const profile = new Cursor(bytes.subarray(126, 134));
  const profileEnd =
    textAt(bytes, 70, 4) === 'DEBM' ? 14 + profile.littleEndian(4) + profile.littleEndian(4) : 0;
  const end = Math.max(cursor.at, profileEnd);
  return end < bytes.length ? ['BM', bigEndian(end, 4).reverse(), bytes.subarray(6, end)] : [bytes];
}

/** Exif data that says only how the picture is turned, or undefined if it is upright. */
function onlyOrientation(exif: Uint8Array): Uint8Array | undefined {
  const tiff = textAt(exif, 0, EXIF.length) === EXIF ? exif.subarray(EXIF.length) : exif;
  const isLittleEndian = textAt(tiff, 0, 2) === 'II';
  function number(at: number, length: number): number {
    const field = new Cursor(tiff.subarray(at, at + length));
    return isLittleEndian ? field.littleEndian(field.bytes.length) : field.bigEndian(field.bytes.length);
  }
  const directory = number(4, 4);
  const end = directory + 2 + 12 * number(directory, 2);
  for (let entry = directory + 2; entry < end; entry += 12) {
    const turn = number(entry, 2) === ORIENTATION ? number(entry + 8, 2) : 1;
    if (turn < 2 || turn > 8) continue;
    // One directory of one entry, which holds one short number.
    return joined([
      'MM\0*\0\0\0\x08\0\x01',
      bigEndian(ORIENTATION, 2),
      [0, 3, 0, 0, 0, 1, 0, turn],
      '\0'.repeat(6),
    ]);
  }
  return undefined;
}

function bigEndian(value: number, length: number): number[] {
  return Array.from({ length }, (_, index) => (value >>> (8 * (length - 1 - index))) & 0xff);
}

function joined(parts: Part[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(typeof part === 'string' ? Array.from(part, (letter) => letter.charCodeAt(0)) : part, at);
    at += part.length;
  }
  return bytes;
}
