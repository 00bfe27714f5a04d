// Node and every browser have it, but the types of neither are in scope here.
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export type Encoding = 'UTF-8' | 'UTF-8 with a byte-order mark' | 'UTF-16' | 'UTF-32' | 'Windows-1252';

/** Bytes 0x80 to 0x9f. Some Node releases decode this encoding as Latin-1, so TextDecoder cannot be asked. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Reads text in whichever encoding an editor saved it. */
export function decodeText(bytes: Uint8Array): { text: string; encoding: Encoding } {
  const [a, b, c, d] = bytes;
  if (a === 0xff && b === 0xfe && c === 0 && d === 0) return { text: utf32(bytes, true), encoding: 'UTF-32' };
  if (a === 0 && b === 0 && c === 0xfe && d === 0xff)
    return { text: utf32(bytes, false), encoding: 'UTF-32' };
  const utf16 = utf16Label(bytes);
  if (utf16) return { text: new TextDecoder(utf16).decode(bytes), encoding: 'UTF-16' };
  const hasMark = a === 0xef && b === 0xbb && c === 0xbf;
  const text = decodeUtf8(bytes);
  if (text !== undefined) return { text, encoding: hasMark ? 'UTF-8 with a byte-order mark' : 'UTF-8' };
  return { text: decodeSingleBytes(bytes.subarray(hasMark ? 3 : 0)), encoding: 'Windows-1252' };
}

/** Undefined when the bytes are not UTF-8. */
function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeSingleBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}

/** Without a mark, UTF-16 shows by its keys: they are ASCII, so every other byte is zero. */
function utf16Label(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = (parity: number): number =>
    bytes.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (!bytes.includes(0)) return undefined;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) < bytes.length / 4) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function utf32(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let text = '';
  for (let at = 4; at + 4 <= bytes.length; at += 4) {
    const point = view.getUint32(at, isLittleEndian);
    text += String.fromCodePoint(point > 0x10ffff ? 0xfffd : point);
  }
  return text;
}

/** Drops the padding and the end-of-file mark that old editors leave. Windows tools may double the CR. */
export function splitLines(text: string): string[] {
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  return text.slice(0, end).split(/\r\r\n|\r\n|\r|\n/);
}
