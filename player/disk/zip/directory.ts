import { Cursor, expectSound, textAt } from '../../../schema/images/cursor.ts';
import { MAX_FILES } from '../../../schema/pack/limits.ts';
import { bytesOf } from '../memory-tree.ts';
import { tooMany } from '../too-many.ts';

export interface ZipEntry {
  /** In whatever encoding the zip's maker used. */
  name: Uint8Array;
  isEncrypted: boolean;
  method: number;
  checksum: number;
  packedSize: number;
  size: number;
  /** Where its local header starts. */
  offset: number;
}

/** The last record is 22 bytes, and a comment may follow it. The zip64 records precede it. */
const MAX_TAIL = 56 + 20 + 22 + 0xffff;
const MAX_DIRECTORY_BYTES = MAX_FILES * 1024;
const ZIP64_FIELD = 0x0001;
const UNICODE_NAME_FIELD = 0x7075;

/** Reads the list at the end of a zip, and nothing else of it. */
export async function readDirectory(zip: File): Promise<ZipEntry[]> {
  const { count, length, start } = await locateDirectory(zip);
  if (count > MAX_FILES || length > MAX_DIRECTORY_BYTES) throw tooMany(zip.name, MAX_FILES, 'files');
  const cursor = new Cursor(await bytesOf(zip.slice(start, start + length)));
  return Array.from({ length: count }, () => readEntry(cursor));
}

async function locateDirectory(zip: File): Promise<{ count: number; length: number; start: number }> {
  const cursor = new Cursor(await bytesOf(zip.slice(-MAX_TAIL)));
  const last = (signature: string): number =>
    cursor.bytes.findLastIndex((byte, at) => byte === 0x50 && textAt(cursor.bytes, at, 4) === signature);
  const end = last('PK\x05\x06');
  expectSound(end >= 0);
  const isZip64 = end >= 20 && last('PK\x06\x07') === end - 20;
  cursor.at = isZip64 ? last('PK\x06\x06') + 32 : end + 10;
  const width = isZip64 ? 8 : 4;
  return {
    count: cursor.littleEndian(isZip64 ? 8 : 2),
    length: cursor.littleEndian(width),
    start: cursor.littleEndian(width),
  };
}

function readEntry(cursor: Cursor): ZipEntry {
  expectSound(cursor.text(4) === 'PK\x01\x02');
  cursor.skip(4);
  const isEncrypted = (cursor.littleEndian(2) & 1) === 1;
  const method = cursor.littleEndian(2);
  cursor.skip(4);
  const checksum = cursor.littleEndian(4);
  const packedSize = cursor.littleEndian(4);
  const size = cursor.littleEndian(4);
  const nameLength = cursor.littleEndian(2);
  const extraLength = cursor.littleEndian(2);
  const commentLength = cursor.littleEndian(2);
  cursor.skip(8);
  const offset = cursor.littleEndian(4);
  const entry = { name: cursor.take(nameLength), isEncrypted, method, checksum, packedSize, size, offset };
  applyExtraFields(entry, new Cursor(cursor.take(extraLength)));
  cursor.skip(commentLength);
  return entry;
}

function applyExtraFields(entry: ZipEntry, extra: Cursor): void {
  while (extra.at + 4 <= extra.bytes.length) {
    const id = extra.littleEndian(2);
    const field = new Cursor(extra.take(extra.littleEndian(2)));
    if (id === UNICODE_NAME_FIELD) entry.name = field.bytes.subarray(5);
    if (id !== ZIP64_FIELD) continue;
    for (const key of ['size', 'packedSize', 'offset'] as const) {
      if (entry[key] === 0xffffffff) entry[key] = field.littleEndian(8);
    }
  }
}
