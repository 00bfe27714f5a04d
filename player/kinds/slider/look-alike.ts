import { blankCell } from '../../../schema/kinds/slider/blank.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { PlayerError } from '../../errors/player-error.ts';

/** Tiles are compared at this many pixels a side: fine enough to tell a 6 from an 8, too coarse for grain. */
const SAMPLES = 16;
/** A difference in a colour channel, out of 255, that catches the eye. */
const NOTICEABLE = 40;
/** So many such differences are still only a speck. */
const OVERLOOKED = 10;
/** Pixels left out on each side: a sliver at the edge of a tile does not set it apart. */
const MARGIN = 2;

/** Whether two of the tiles are too much alike to place by their pictures. Rejects when one cannot be loaded. */
export async function tilesLookAlike({ puzzle, imageUrl }: OpenedPuzzle<SliderPuzzle>): Promise<boolean> {
  const paths = puzzle.tiles.toSpliced(blankCell(puzzle), 1);
  const images = await Promise.all(paths.map((path) => loadImage(imageUrl(path), path)));
  try {
    const samples = images.map(sample);
    return samples.some((one, index) => samples.slice(index + 1).some((other) => areAlike(one, other)));
  } catch {
    // A page may not read the pixels of files on disk. Numbers that are not needed do the lesser harm.
    return true;
  }
}

function areAlike(one: Uint8ClampedArray, other: Uint8ClampedArray): boolean {
  let differences = 0;
  return one.every(
    (value, at) => Math.abs(value - (other[at] ?? 0)) < NOTICEABLE || ++differences <= OVERLOOKED,
  );
}

function loadImage(url: string, path: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () =>
      reject(new PlayerError(`The tile ${path} could not be loaded. Reload the page to try again.`, path));
    image.src = url;
  });
}

function sample(image: HTMLImageElement): Uint8ClampedArray {
  const canvas = Object.assign(document.createElement('canvas'), { width: SAMPLES, height: SAMPLES });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, SAMPLES, SAMPLES);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, -MARGIN, -MARGIN, SAMPLES + 2 * MARGIN, SAMPLES + 2 * MARGIN);
  return context.getImageData(0, 0, SAMPLES, SAMPLES).data;
}
