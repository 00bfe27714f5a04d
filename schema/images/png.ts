import { Cursor, expectSound, type Size } from './cursor.ts';

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** The checksum of PNG chunks and of zip entries. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  return ~crc >>> 0;
}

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
