import type { Size } from './geometry.ts';

export const MIN_PIECES = 4;
export const MAX_PIECES = 5000;

/** The largest canvas that every browser allows. */
const MAX_PIXELS = 4096 * 4096;
const MAX_SIDE = 16_384;

/** A piece with fewer pixels than this along its side looks blurry. */
export const BLURRY_PIECE_PIXELS = 32;

/** The size, shrunk only if the player could not hold it. */
export function fittedForBrowsers({ width, height }: Size): Size {
  const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / Math.max(width, height));
  return { width: Math.max(1, Math.floor(width * scale)), height: Math.max(1, Math.floor(height * scale)) };
}
