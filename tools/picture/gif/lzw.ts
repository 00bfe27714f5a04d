const CLEAR = 256;
const END = 257;
const FIRST_CODE = 258;
const MAX_CODES = 4096;
const SLOT_BITS = 14;
const SPREAD = 0x9e3779b1;

/** GIF's LZW over 8-bit indexes, before it is divided into blocks. */
export function compress(indexes: Uint8Array): Uint8Array {
  return pack(toCodes(indexes));
}

function toCodes(indexes: Uint8Array): Uint16Array {
  const codes = new Uint16Array(indexes.length * 2 + 2);
  // A slot holds a known run (its prefix's code and its last index) above the run's own 12-bit code.
  // A collision forgets a run, which costs a few bytes and is still valid LZW.
  const slots = new Int32Array(2 ** SLOT_BITS);
  let count = 0;
  let nextCode = FIRST_CODE;
  let prefix = indexes[0] as number;
  codes[count++] = CLEAR;
  for (let pixel = 1; pixel < indexes.length; pixel++) {
    const index = indexes[pixel] as number;
    const run = (prefix << 8) | index;
    const slot = Math.imul(run, SPREAD) >>> (32 - SLOT_BITS);
    const known = slots[slot] as number;
    if (known >>> 12 === run && known !== 0) {
      prefix = known & 0xfff;
      continue;
    }
    codes[count++] = prefix;
    prefix = index;
    if (nextCode < MAX_CODES) slots[slot] = (run << 12) | nextCode++;
    else {
      codes[count++] = CLEAR;
      nextCode = FIRST_CODE;
      slots.fill(0);
    }
  }
  codes[count++] = prefix;
  codes[count++] = END;
  return codes.subarray(0, count);
}

/** Packs codes low bit first, each as wide as the decoder's table is by then. */
function pack(codes: Uint16Array): Uint8Array {
  const bytes = new Uint8Array(codes.length * 2);
  let length = 0;
  let pending = 0;
  let pendingBits = 0;
  let highestCode = END;
  for (let place = 0; place < codes.length; place++) {
    const code = codes[place] as number;
    pending |= code << pendingBits;
    pendingBits += Math.min(12, 32 - Math.clz32(highestCode));
    highestCode = code === CLEAR ? END : highestCode + 1;
    for (; pendingBits >= 8; pendingBits -= 8, pending >>>= 8) bytes[length++] = pending;
  }
  if (pendingBits > 0) bytes[length++] = pending;
  return bytes.subarray(0, length);
}
