import type { Pixels } from '../../picture/pixels.ts';

/** Tiles are compared as this many patches a side, which evens out grain as the eye does. */
const PATCHES = 8;
const SAMPLES_A_PATCH_SIDE = 4;
const SAMPLES_A_PATCH = SAMPLES_A_PATCH_SIDE ** 2;
/** Two patches are told apart when a channel differs by more than this, of 255. */
const VISIBLE_DIFFERENCE = 12;

/** The numbers, counted from 1 in reading order, of the tiles that could be mistaken for another. */
export function findLookAlikes(tiles: readonly Pixels[]): number[] {
  const sketches = tiles.map(sketch);
  return sketches.flatMap((one, index) =>
    sketches.some((other) => other !== one && areAlike(one, other)) ? [index + 1] : [],
  );
}

function areAlike(one: number[], other: number[]): boolean {
  return one.every((value, index) => Math.abs(value - (other[index] ?? 0)) <= VISIBLE_DIFFERENCE);
}

/** The mean red, green and blue of each patch, from an even grid of its pixels. */
function sketch({ data, width }: Pixels): number[] {
  const count = PATCHES * SAMPLES_A_PATCH_SIDE;
  const places = Array.from({ length: count }, (_, sample) => Math.floor(((sample + 0.5) * width) / count));
  const means: number[] = [];
  for (let top = 0; top < count; top += SAMPLES_A_PATCH_SIDE) {
    for (let left = 0; left < count; left += SAMPLES_A_PATCH_SIDE) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let y = top; y < top + SAMPLES_A_PATCH_SIDE; y++) {
        for (let x = left; x < left + SAMPLES_A_PATCH_SIDE; x++) {
          const at = ((places[y] as number) * width + (places[x] as number)) * 3;
          red += data[at] as number;
          green += data[at + 1] as number;
          blue += data[at + 2] as number;
        }
      }
      means.push(red / SAMPLES_A_PATCH, green / SAMPLES_A_PATCH, blue / SAMPLES_A_PATCH);
    }
  }
  return means;
}
