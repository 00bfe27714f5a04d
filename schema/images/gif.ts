import { type Cursor, expectSound } from './cursor.ts';
import type { Size } from './sniff.ts';

const EXTENSION = 0x21;
const FRAME = 0x2c;
const MAX_CODES = 4096;
const MAX_CODE_BITS = 12;

export function walkGif(cursor: Cursor): Size {
  cursor.skip(6);
  const size = { width: cursor.littleEndian(2), height: cursor.littleEndian(2) };
  cursor.skip(2 + paletteLength(cursor.byte()));
  let hasFrame = false;
  // Like browsers, do without the trailer once there is a whole frame.
  while (!hasFrame || cursor.at < cursor.bytes.length) {
    const block = cursor.byte();
    if (block === FRAME) {
      walkFrame(cursor);
      hasFrame = true;
    } else if (block === EXTENSION) {
      cursor.skip(1);
      readChunks(cursor);
    } else break;
  }
  expectSound(hasFrame);
  return size;
}

function walkFrame(cursor: Cursor): void {
  cursor.skip(4);
  const pixels = cursor.littleEndian(2) * cursor.littleEndian(2);
  cursor.skip(paletteLength(cursor.byte()));
  const rootBits = cursor.byte();
  expectSound(rootBits > 0 && rootBits < MAX_CODE_BITS);
  expectSound(unpacksTo(pixels, readChunks(cursor), rootBits));
}

export function paletteLength(flags: number): number {
  return flags & 0x80 ? 3 << ((flags & 7) + 1) : 0;
}

export function readChunks(cursor: Cursor): Uint8Array[] {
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
