import type { Pixels } from '../pixels.ts';
import { compress } from './lzw.ts';
import { choosePalette } from './palette.ts';

const SIGNATURE = Array.from('GIF87a', (letter) => letter.charCodeAt(0));
const FULL_GLOBAL_PALETTE = 0xf7;
const IMAGE = 0x2c;
const BITS_AN_INDEX = 8;
const MAX_BLOCK = 255;
const TRAILER = 0x3b;

/**
 * A small picture as an opaque GIF with a palette of its own.
 * sharp's encoder, even at its least effort, takes twice as long over a board's tiles as decoding the photo does.
 */
export function encodeGif({ data, width, height }: Pixels): Uint8Array {
  const { palette, indexes } = choosePalette(data);
  const size = [width & 0xff, width >> 8, height & 0xff, height >> 8];
  const screen = [...SIGNATURE, ...size, FULL_GLOBAL_PALETTE, 0, 0];
  const image = [IMAGE, 0, 0, 0, 0, ...size, 0, BITS_AN_INDEX];
  const parts = [screen, palette, image, inBlocks(compress(indexes)), [TRAILER]];
  const gif = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    gif.set(part, at);
    at += part.length;
  }
  return gif;
}

/** Each block follows its length, and an empty one ends them. */
function inBlocks(bytes: Uint8Array): Uint8Array {
  const blocks = new Uint8Array(bytes.length + Math.ceil(bytes.length / MAX_BLOCK) + 1);
  for (let from = 0, to = 0; from < bytes.length; from += MAX_BLOCK, to += MAX_BLOCK + 1) {
    const block = bytes.subarray(from, from + MAX_BLOCK);
    blocks[to] = block.length;
    blocks.set(block, to + 1);
  }
  return blocks;
}
