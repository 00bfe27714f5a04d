import { deflateRawSync } from 'node:zlib';
import { crc32 } from '../../../../schema/images/crc32.ts';

const little = (width, value) =>
  Buffer.from(Array.from({ length: width }, (_, at) => Math.floor(value / 256 ** at) % 256));
const record = (...parts) =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : part)));

/**
 * Writes the zips that libraries will not: names as raw bytes, false sizes, zip64 for small files.
 * An entry is `{ name, content }`, and may override `size`, `checksum`, `flags`, `method` and `extra`.
 */
export function rawZip(entries, { isZip64 = false, comment = '' } = {}) {
  const bodies = [];
  const directory = [];
  let offset = 0;
  for (const entry of entries) {
    const [name, content] = [Buffer.from(entry.name), Buffer.from(entry.content ?? '')];
    const { size = content.length, checksum = crc32(content), flags = 0, method = 8 } = entry;
    const packed = method === 8 ? deflateRawSync(content) : content;
    const wide = record(
      little(2, 1),
      little(2, 24),
      little(8, size),
      little(8, packed.length),
      little(8, offset),
    );
    const extra = isZip64 ? wide : (entry.extra ?? Buffer.alloc(0));
    const narrow = (value) => little(4, isZip64 ? 0xffffffff : value);
    const shared = record(
      little(2, 20),
      little(2, flags),
      little(2, method),
      little(4, 0),
      little(4, checksum),
      narrow(packed.length),
      narrow(size),
      little(2, name.length),
      little(2, extra.length),
    );
    directory.push(
      record('PK\x01\x02', little(2, 20), shared, Buffer.alloc(10), narrow(offset), name, extra),
    );
    bodies.push(record('PK\x03\x04', shared, name, extra, packed));
    offset += bodies.at(-1).length;
  }
  const list = Buffer.concat(directory);
  const place = (countWidth, width) =>
    record(
      little(countWidth, entries.length),
      little(countWidth, entries.length),
      little(width, list.length),
      little(width, offset),
    );
  const zip64 = record(
    'PK\x06\x06',
    little(8, 44),
    Buffer.alloc(12),
    place(8, 8),
    'PK\x06\x07',
    little(4, 0),
    little(8, offset + list.length),
    little(4, 1),
  );
  const end = record(
    'PK\x05\x06',
    little(4, 0),
    isZip64 ? Buffer.alloc(12, 0xff) : place(2, 4),
    little(2, comment.length),
    comment,
  );
  return Buffer.concat([...bodies, list, ...(isZip64 ? [zip64] : []), end]);
}

export function entriesOf(files) {
  return Object.entries(files).map(([name, content]) => ({ name, content }));
}
