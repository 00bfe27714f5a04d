import type { Sharp } from 'sharp';
import { InputError } from '../../schema/errors.ts';
import type { Crop } from '../makers/maker.ts';
import type { Picture } from './picture.ts';
import { fromPixels, type Pixels, toPixels, WHITE } from './pixels.ts';

type Square = Exclude<Crop, string>;

/** The longest side that the SVG renderer draws. */
const MAX_DRAWING_SIDE = 32_000;
/** How many squares tall the decoded column of a picture may be. */
const MAX_COLUMN_SQUARES = 4;

/** The side of the cropped square, in the picture's own pixels. */
export function croppedSide({ width, height }: Picture, crop: Crop): number {
  if (typeof crop === 'object') return crop.side;
  return crop === 'contain' ? Math.max(width, height) : Math.min(width, height);
}

/** Crops a picture to a square and scales that to `side` pixels. */
export async function renderSquare(picture: Picture, crop: Crop, side: number): Promise<Pixels> {
  // Enlarging comes after cropping; before it, a thin strip or a small square would make the whole picture vast.
  const maxScale = picture.isDrawing ? MAX_DRAWING_SIDE / Math.max(picture.width, picture.height) : 1;
  const firstSide = Math.min(side, Math.ceil(croppedSide(picture, crop) * maxScale));
  const square = await renderCrop(picture, crop, firstSide);
  return firstSide === side ? square : toPixels(fromPixels(square).resize(side, side));
}

function renderCrop(picture: Picture, crop: Crop, side: number): Promise<Pixels> {
  switch (crop) {
    case 'contain':
      return picture.render((image) => image.resize(side, side, { fit: 'contain', background: WHITE }));
    case 'attention':
      return picture.render((image) => image.resize(side, side, { position: 'attention' }));
    case 'centre':
      return renderPart(picture, centreOf(picture), side);
    default:
      checkInside(picture, crop);
      return renderPart(picture, crop, side);
  }
}

function centreOf({ width, height }: Picture): Square {
  const side = Math.min(width, height);
  return { left: (width - side) / 2, top: (height - side) / 2, side };
}

function checkInside({ label, width, height }: Picture, { left, top, side }: Square): void {
  if (left + side <= width && top + side <= height) return;
  throw new InputError(
    `${label}: the square ${left},${top},${side} reaches outside the picture, which is ${width}×${height}. Move it or make it smaller.`,
  );
}

/** Resizing before extracting lets a JPEG shrink as it is decoded, and draws an SVG at its final size. */
async function renderPart(picture: Picture, square: Square, side: number): Promise<Pixels> {
  const scale = side / square.side;
  const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
  const left = Math.min(Math.round(square.left * scale), width - side);
  const top = Math.min(Math.round(square.top * scale), height - side);
  const resize = (image: Sharp): Sharp => image.resize(width, height, { fit: 'fill' });
  if (height > side * MAX_COLUMN_SQUARES) {
    return picture.render((image) => resize(image).extract({ left, top, width: side, height: side }));
  }
  // Decoding down to the last row is what finds a file that is cut short below the square.
  const column = await picture.render((image) =>
    resize(image).extract({ left, top: 0, width: side, height }),
  );
  return { data: column.data.subarray(top * side * 3, (top + side) * side * 3), width: side, height: side };
}
