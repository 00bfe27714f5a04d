import { type Cursor, expectSound, type Size } from './cursor.ts';

const EXTENSION = 0x21;
const FRAME = 0x2c;
const MAX_CODES = 4096;
const MAX_CODE_BITS = 12;

/** Walks to the end of the first frame, which is all that a puzzle shows. */
export function walkGif(cursor: Cursor): Size {
  cursor.skip(6);
  const size = { width: cursor.littleEndian(2), height: cursor.littleEndian(2) };
  const flags = cursor.byte();
  cursor.skip(2 + paletteLength(flags));
  for (let block = cursor.byte(); block !== FRAME; block = cursor.byte()) {
    expectSound(block === EXTENSION);
    cursor.skip(1);
    readChunks(cursor);
  }
  cursor.skip(4);
  const pixels = cursor.littleEndian(2) * cursor.littleEndian(2);
  cursor.skip(paletteLength(cursor.byte()));
  const rootBits = cursor.byte();
  expectSound(rootBits > 0 && rootBits < MAX_CODE_BITS);
  expectSound(unpacksTo(pixels, readChunks(cursor), rootBits));
  return size;
}

function paletteLength(flags: number): number {
  return flags & 0x80 ? 3 << ((flags & 7) + 1) : 0;
}

function readChunks(cursor: Cursor): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  for (let length = cursor.byte(); length > 0; length = cursor.byte()) chunks.push(cursor.take(length));
  return chunks;
}

const runLengths = new Uint16Array(MAX_CODES);

/** GIF has no checksum, so this follows the LZW codes, keeping only how many pixels each stands for. */
function unpacksTo(pixels: number, chunks: readonly Uint8Array[], rootBits: number): boolean {
  const clear = 1 << rootBits;
  runLengths.fill(1, 0, clear);
  let codeBits = rootBits + 1;
  let nextCode = clear + 2;
  let previousRun = 0;
  let buffer = 0;
  let buffered = 0;
  let left = pixels;
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at++) {
      buffer |= (chunk[at] ?? 0) << buffered;
      buffered += 8;
      while (buffered >= codeBits) {
        const code = buffer & ((1 << codeBits) - 1);
        buffer >>= codeBits;
        buffered -= codeBits;
        if (code === clear) {
          codeBits = rootBits + 1;
          nextCode = clear + 2;
          previousRun = 0;
          continue;
        }
        if (previousRun > 0 && nextCode < MAX_CODES) runLengths[nextCode++] = previousRun + 1;
        if (code === clear + 1 || code >= nextCode) return false;
        if (nextCode >= 1 << codeBits && codeBits < MAX_CODE_BITS) codeBits++;
        previousRun = runLengths[code] ?? 0;
        left -= previousRun;
        if (left <= 0) return true;
      }
    }
  }
  return false;
}
