import { crc32 } from './crc32.ts';
import { Cursor, expectSound } from './cursor.ts';
import type { Size } from './sniff.ts';

export function walkPng(cursor: Cursor): Size {
  cursor.skip(8);
  let size: Size | undefined;
  let hasPixels = false;
  for (let type = ''; type !== 'IEND'; ) {
    const checked = cursor.take(4 + cursor.bigEndian(4));
    const checksum = cursor.bigEndian(4);
    const chunk = new Cursor(checked);
    type = chunk.text(4);
    // Decoders pass over a bad checksum on a chunk that they can do without; those start in lower case.
    expectSound(/^[a-z]/.test(type) || crc32(checked) === checksum);
    if (type === 'IHDR') size = { width: chunk.bigEndian(4), height: chunk.bigEndian(4) };
    hasPixels ||= type === 'IDAT';
  }
  expectSound(size && hasPixels);
  return size;
}
