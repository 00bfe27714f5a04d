import { scratch } from './scratch.ts';

/** The colours of a picture, with those too close to tell apart counted as one shade. Valid until the next are found. */
export interface Shades {
  count: number;
  /** Four numbers a shade: how many pixels have it, and the sums of their red, green and blue. */
  totals: Int32Array;
  /** Each pixel's shade. */
  ofPixel: Int32Array;
}

/** With fewer shades than this, a palette of 256 would gain from finer ones. */
const ENOUGH_SHADES = 400;
const SPREAD = 0x9e3779b1;

const totalsFor = scratch(Int32Array);
const ofPixelFor = scratch(Int32Array);
const slotsFor = scratch(Int32Array);
const keysFor = scratch(Int32Array);

/** Busy pictures get coarse shades, which makes them quick; smooth ones get fine shades, which keeps bands away. */
export function findShades(rgb: Uint8Array): Shades {
  const pixels = rgb.length / 3;
  const shades = { count: 0, totals: totalsFor(pixels * 4), ofPixel: ofPixelFor(pixels) };
  const slots = slotsFor(2 ** (33 - Math.clz32(pixels)));
  const keys = keysFor(pixels);
  for (const mask of [0xfcfcfc, 0xfefefe, 0xffffff]) {
    shades.count = countShades(rgb, mask, slots.fill(-1), keys, shades.totals.fill(0), shades.ofPixel);
    if (shades.count >= ENOUGH_SHADES) break;
  }
  return shades;
}

/** `slots` is a hash table from a masked colour to its shade, and `keys` leads back. */
function countShades(
  rgb: Uint8Array,
  mask: number,
  slots: Int32Array,
  keys: Int32Array,
  totals: Int32Array,
  ofPixel: Int32Array,
): number {
  const lastSlot = slots.length - 1;
  const shift = Math.clz32(lastSlot);
  let count = 0;
  for (let pixel = 0; pixel < ofPixel.length; pixel++) {
    const red = rgb[pixel * 3] as number;
    const green = rgb[pixel * 3 + 1] as number;
    const blue = rgb[pixel * 3 + 2] as number;
    const key = ((red << 16) | (green << 8) | blue) & mask;
    let slot = Math.imul(key, SPREAD) >>> shift;
    let shade = slots[slot] as number;
    while (shade >= 0 && keys[shade] !== key) {
      slot = (slot + 1) & lastSlot;
      shade = slots[slot] as number;
    }
    if (shade < 0) {
      shade = count++;
      slots[slot] = shade;
      keys[shade] = key;
    }
    ofPixel[pixel] = shade;
    (totals[shade * 4] as number)++;
    (totals[shade * 4 + 1] as number) += red;
    (totals[shade * 4 + 2] as number) += green;
    (totals[shade * 4 + 3] as number) += blue;
  }
  return count;
}
