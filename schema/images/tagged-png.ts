import { strToU8, zlibSync } from 'fflate';
import { crc32 } from './crc32.ts';
import type { Pixels } from './pixels.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** Eight bits a channel, RGB, and the one method each of compression, filtering and order. */
const LAYOUT = Uint8Array.of(8, 2, 0, 0, 0);

/** An uncompressed PNG with an ICC profile. Decoders honour only an embedded profile, so this is how pixels are converted from one. */
export function taggedPng({ data, width, height }: Pixels, profile: Uint8Array): Uint8Array {
  const rowBytes = width * 3;
  // Each row starts with a zero, which means that it is not filtered.
  const rows = new Uint8Array((rowBytes + 1) * height);
  for (let row = 0; row < height; row++) {
    rows.set(data.subarray(row * rowBytes, (row + 1) * rowBytes), row * (rowBytes + 1) + 1);
  }
  return join([
    SIGNATURE,
    ...chunk('IHDR', bigEndian(width), bigEndian(height), LAYOUT),
    ...chunk('iCCP', strToU8('icc\0\0'), zlibSync(profile)),
    ...chunk('IDAT', zlibSync(rows, { level: 0 })),
    ...chunk('IEND'),
  ]);
}

function chunk(type: string, ...content: Uint8Array[]): Uint8Array[] {
  const body = join([strToU8(type), ...content]);
  return [bigEndian(body.length - type.length), body, bigEndian(crc32(body))];
}

function bigEndian(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

function join(parts: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
