import { crc32 } from '../../../schema/images/crc32.ts';
import { Cursor } from '../../../schema/images/cursor.ts';
import { bytesOf } from '../memory-tree.ts';
import type { ZipEntry } from './directory.ts';

const STORED = 0;
const DEFLATED = 8;
const LOCAL_HEADER_LENGTH = 30;

/** Rejects with an Error whose message finishes "cannot be read: …". */
export async function unpack(zip: Blob, entry: ZipEntry): Promise<Uint8Array> {
  if (entry.isEncrypted) throw new Error('the zip has a password, so unpack it and choose the folder');
  if (entry.method !== STORED && entry.method !== DEFLATED) {
    throw new Error('the zip uses a rare compression, so unpack it and choose the folder');
  }
  const bytes = await unpackUnchecked(zip, entry).catch(() => undefined);
  if (!bytes || crc32(bytes) !== entry.checksum) throw new Error('the zip is damaged, so get it again');
  return bytes;
}

async function unpackUnchecked(
  zip: Blob,
  { offset, method, packedSize, size }: ZipEntry,
): Promise<Uint8Array> {
  const header = new Cursor(await bytesOf(zip.slice(offset, offset + LOCAL_HEADER_LENGTH)));
  header.skip(LOCAL_HEADER_LENGTH - 4);
  const start = offset + LOCAL_HEADER_LENGTH + header.littleEndian(2) + header.littleEndian(2);
  if (method === STORED) return bytesOf(zip.slice(start, start + size));

  const packed = zip.slice(start, start + packedSize).stream();
  const reader = packed.pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  // The limits were checked on the stated size, so nothing past it is unpacked.
  const bytes = new Uint8Array(size);
  for (let filled = 0; filled < size; ) {
    const { done, value } = await reader.read();
    if (done) break;
    bytes.set(value.subarray(0, size - filled), filled);
    filled += value.length;
  }
  await reader.cancel();
  return bytes;
}
