import type { Pixels } from './pixels.ts';

/** How alike two tiles must be. They are compared as a grid of patches, which evens out grain as the eye does. */
interface Likeness {
  /** Patches a side. */
  patches: number;
  /** Patches left out along each edge, where a sliver does not set a tile apart. */
  margin: number;
  /** A difference in a colour channel, of 255, that is noticed. */
  noticed: number;
  /** So many such differences are still only a speck. */
  overlooked: number;
}

/** Not to be told apart even side by side, which is worth a warning to the maker. */
export const ALL_BUT_IDENTICAL: Likeness = { patches: 8, margin: 0, noticed: 12, overlooked: 0 };
/** Hard to place at a glance, which is worth showing their numbers. It still tells a 6 from an 8. */
export const EASILY_CONFUSED: Likeness = { patches: 20, margin: 2, noticed: 40, overlooked: 10 };

const SAMPLES_A_PATCH_SIDE = 4;
const SAMPLES_A_PATCH = SAMPLES_A_PATCH_SIDE ** 2;

/** The numbers, counted from 1 in reading order, of the square tiles that could be mistaken for another. */
export function findLookAlikes(tiles: readonly Pixels[], likeness: Likeness): number[] {
  const sketches = tiles.map((tile) => sketch(tile, likeness));
  return sketches.flatMap((one, index) =>
    sketches.some((other) => other !== one && areAlike(one, other, likeness)) ? [index + 1] : [],
  );
}

function areAlike(one: number[], other: number[], { noticed, overlooked }: Likeness): boolean {
  let differences = 0;
  return one.every(
    (value, at) => Math.abs(value - (other[at] as number)) <= noticed || ++differences <= overlooked,
  );
}

/** The mean red, green and blue of each patch, from an even grid of its pixels. */
function sketch({ data, width }: Pixels, { patches, margin }: Likeness): number[] {
  const samples = patches * SAMPLES_A_PATCH_SIDE;
  const places = Array.from({ length: samples }, (_, sample) =>
    Math.floor(((sample + 0.5) * width) / samples),
  );
  const [first, end] = [margin * SAMPLES_A_PATCH_SIDE, samples - margin * SAMPLES_A_PATCH_SIDE];
  const means: number[] = [];
  for (let top = first; top < end; top += SAMPLES_A_PATCH_SIDE) {
    for (let left = first; left < end; left += SAMPLES_A_PATCH_SIDE) {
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
