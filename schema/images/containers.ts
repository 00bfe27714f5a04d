// Formats that state their own length, which is all that can be checked without decoding.
import { Cursor, expectSound, textAt } from './cursor.ts';
import type { Size } from './sniff.ts';

export function walkWebp(cursor: Cursor): Size {
  cursor.skip(4);
  const riff = new Cursor(cursor.take(cursor.littleEndian(4)));
  riff.skip(4);
  const type = riff.text(4);
  const chunk = new Cursor(riff.take(riff.littleEndian(4)));
  if (type === 'VP8X') {
    chunk.skip(4);
    return { width: chunk.littleEndian(3) + 1, height: chunk.littleEndian(3) + 1 };
  }
  if (type === 'VP8L') {
    chunk.skip(1);
    const bits = chunk.littleEndian(4);
    return { width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
  }
  expectSound(type === 'VP8 ');
  chunk.skip(6);
  return { width: chunk.littleEndian(2) & 0x3fff, height: chunk.littleEndian(2) & 0x3fff };
}

export function walkAvif(cursor: Cursor): Size {
  const boxes = new Map<string, Uint8Array>();
  while (!boxes.has('meta') || !boxes.has('mdat')) {
    const start = cursor.at;
    const stated = cursor.bigEndian(4);
    const type = cursor.text(4);
    const length = stated === 1 ? cursor.bigEndian(8) : stated || cursor.bytes.length - start;
    expectSound(start + length >= cursor.at);
    boxes.set(type, cursor.take(start + length - cursor.at));
  }
  // Each item has an "ispe" box with its size; the picture is the widest of them.
  const meta = new Cursor(boxes.get('meta') ?? new Uint8Array());
  let size: Size = { width: 0, height: 0 };
  for (const { index } of textAt(meta.bytes, 0, 16_384).matchAll(/ispe\0{4}/g)) {
    meta.at = index + 8;
    const item = { width: meta.bigEndian(4), height: meta.bigEndian(4) };
    if (item.width > size.width) size = item;
  }
  return size;
}

export function walkBmp(cursor: Cursor): Size {
  cursor.skip(10);
  const pixelsStart = cursor.littleEndian(4);
  const isOldHeader = cursor.littleEndian(4) === 12;
  const width = cursor.littleEndian(isOldHeader ? 2 : 4);
  const height = Math.abs(cursor.littleEndian(isOldHeader ? 2 : 4) | 0);
  cursor.skip(2);
  const rowLength = 4 * Math.ceil((width * cursor.littleEndian(2)) / 32);
  const isPacked = !isOldHeader && [1, 2].includes(cursor.littleEndian(4));
  const length = isPacked ? cursor.littleEndian(4) : rowLength * height;
  cursor.at = pixelsStart;
  cursor.skip(length);
  return { width, height };
}
