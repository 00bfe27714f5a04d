import type { Pixels } from '../images/pixels.ts';
import { type Coded, coded, inFile } from '../messages/coded.ts';
import type { Picture } from './pictures.ts';

/** A difference in a colour channel, of 255, that is only noise. */
const UNNOTICED = 4;

/** What every maker says of its picture. `pixels` is the part that the puzzle shows. */
export function pictureWarnings({ label, warnings }: Picture, pixels: Pixels): Coded[] {
  if (!isFlat(pixels)) return [...warnings];
  return [...warnings, inFile(label, coded('pictureIsFlat'))];
}

export function isFlat({ data }: Pixels): boolean {
  return data.every((value, at) => Math.abs(value - (data[at % 3] as number)) <= UNNOTICED);
}
