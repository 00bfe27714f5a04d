import type { Pixels } from '../../picture/pixels.ts';

/** Tiles are compared as this many patches a side, which evens out grain as the eye does. */
const PATCHES = 8;
const SAMPLES_A_PATCH_SIDE = 4;
/** Two patches are told apart when a channel differs by more than this, of 255. */
const VISIBLE_DIFFERENCE = 12;

/** The numbers, counted from 1 in reading order, of the tiles that could be mistaken for another. */
export function findLookAlikes(tiles: readonly Pixels[]): number[] {
  const sketches = tiles.map(sketch);
  return sketches.flatMap((one, index) =>
    sketches.some((other) => other !== one && areAlike(one, other)) ? [index + 1] : [],
  );
}

function areAlike(one: Float32Array, other: Float32Array): boolean {
  return one.every((value, index) => Math.abs(value - (other[index] ?? 0)) <= VISIBLE_DIFFERENCE);
}

/** The mean red, green and blue of each patch. */
function sketch({ data, width }: Pixels): Float32Array {
  const samples = PATCHES * SAMPLES_A_PATCH_SIDE;
  const means = new Float32Array(PATCHES * PATCHES * 3);
  for (let y = 0; y < samples; y++) {
    for (let x = 0; x < samples; x++) {
      const pixel =
        Math.floor(((y + 0.5) * width) / samples) * width + Math.floor(((x + 0.5) * width) / samples);
      const patch = Math.floor(y / SAMPLES_A_PATCH_SIDE) * PATCHES + Math.floor(x / SAMPLES_A_PATCH_SIDE);
      for (let channel = 0; channel < 3; channel++) {
        const share = (data[pixel * 3 + channel] ?? 0) / SAMPLES_A_PATCH_SIDE ** 2;
        means[patch * 3 + channel] = (means[patch * 3 + channel] ?? 0) + share;
      }
    }
  }
  return means;
}
