import { scratch } from './scratch.ts';

const CLEAR = 256;
const END = 257;
const FIRST_CODE = 258;
const MAX_CODES = 4096;
const SLOT_BITS = 14;
const SPREAD = 0x9e3779b1;

const codesFor = scratch(Uint16Array);
const slotsFor = scratch(Int32Array);
const bytesFor = scratch(Uint8Array);

/** GIF's LZW over 8-bit indexes, before it is divided into blocks. Valid until the next call. */
export function compress(indexes: Uint8Array): Uint8Array {
  // Each loop has a function that ends with it: V8 drops a compiled loop on reaching code that has not yet run.
  const codes = codesFor(indexes.length * 2 + 2);
  const count = writeCodes(indexes, slotsFor(2 ** SLOT_BITS).fill(0), codes);
  codes[count] = END;
  const bytes = bytesFor(count * 2 + 4);
  const bits = pack(codes.subarray(0, count + 1), bytes.fill(0));
  return bytes.subarray(0, Math.ceil(bits / 8));
}

/**
 * Returns how many codes it wrote. A slot holds a known run (its prefix's code and its last index) above the
 * run's own 12-bit code. A collision forgets a run, which costs a few bytes and is still valid LZW.
 */
function writeCodes(indexes: Uint8Array, slots: Int32Array, codes: Uint16Array): number {
  let nextCode = FIRST_CODE;
  let prefix = indexes[0] as number;
  let count = 2;
  codes[0] = CLEAR;
  codes[1] = prefix;
  for (let pixel = 1; pixel < indexes.length; pixel++) {
    const index = indexes[pixel] as number;
    const run = (prefix << 8) | index;
    const slot = Math.imul(run, SPREAD) >>> (32 - SLOT_BITS);
    const known = slots[slot] as number;
    if (known !== 0 && known >>> 12 === run) prefix = known & 0xfff;
    else {
      if (nextCode < MAX_CODES) slots[slot] = (run << 12) | nextCode++;
      else {
        codes[count++] = CLEAR;
        nextCode = FIRST_CODE;
        slots.fill(0);
      }
      prefix = index;
      count++;
    }
    codes[count - 1] = prefix;
  }
  return count;
}

/** Packs codes low bit first, each as wide as the decoder's table is by then. Returns how many bits it wrote. */
function pack(codes: Uint16Array, bytes: Uint8Array): number {
  let bits = 0;
  let highestCode = END;
  for (let place = 0; place < codes.length; place++) {
    const code = codes[place] as number;
    const at = bits >> 3;
    const shifted = code << (bits & 7);
    (bytes[at] as number) |= shifted;
    bytes[at + 1] = shifted >> 8;
    bytes[at + 2] = shifted >> 16;
    bits += Math.min(12, 32 - Math.clz32(highestCode));
    highestCode = code === CLEAR ? END : highestCode + 1;
  }
  return bits;
}
