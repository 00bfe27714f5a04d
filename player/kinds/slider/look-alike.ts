import { EASILY_CONFUSED, findLookAlikes } from '../../../schema/images/look-alikes.ts';
import { cutTiles, type Pixels } from '../../../schema/images/pixels.ts';
import { blankCell } from '../../../schema/kinds/slider/images.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { PlayerError } from '../../errors.ts';

/** Tiles are drawn this small before they are compared. */
const SIDE = 80;

/** Whether two of the tiles are too much alike to place by their pictures. Rejects when one cannot be loaded. */
export async function tilesLookAlike({ puzzle, imageUrl }: OpenedPuzzle<SliderPuzzle>): Promise<boolean> {
  const { picture, tiles } = puzzle;
  const grid = Math.sqrt(tiles.length);
  const paths = picture ? [picture] : tiles.toSpliced(blankCell(puzzle), 1);
  const images = await Promise.all(paths.map((path) => loadImage(imageUrl(path), path)));
  const cut = (whole: HTMLImageElement): Pixels[] =>
    cutTiles(pixelsOf(whole, grid * SIDE), { side: SIDE, columns: grid, rows: grid }).toSpliced(
      blankCell(puzzle),
      1,
    );
  try {
    const pixels = images.flatMap((image) => (picture ? cut(image) : pixelsOf(image, SIDE)));
    return findLookAlikes(pixels, EASILY_CONFUSED).length > 0;
  } catch {
    // A page may not read the pixels of files on disk. Numbers that are not needed do the lesser harm.
    return true;
  }
}

function loadImage(url: string, path: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new PlayerError(coded('tileMissing', { file: path }), path));
    image.src = url;
  });
}

function pixelsOf(image: HTMLImageElement, side: number): Pixels {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = 'white';
  context.fillRect(0, 0, side, side);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, side, side);
  const rgb = context.getImageData(0, 0, side, side).data.filter((_, at) => at % 4 < 3);
  return { data: new Uint8Array(rgb), width: side, height: side };
}
