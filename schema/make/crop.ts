import { InputError } from '../errors.ts';
import type { Crop, Square } from '../generated/options.js';
import { cutOut, type Pixels } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import type { Picture, Pictures } from './pictures.ts';

/** The longest side that the SVG renderer draws. */
const MAX_DRAWING_SIDE = 32_000;

/** The side of the cropped square, in the picture's own pixels. */
export function croppedSide({ width, height }: Picture, crop: Crop): number {
  if (typeof crop === 'object') return crop.side;
  return crop === 'contain' ? Math.max(width, height) : Math.min(width, height);
}

/** Crops a picture to a square and scales that to `side` pixels. */
export async function renderSquare(
  picture: Picture,
  crop: Crop,
  side: number,
  pictures: Pictures,
): Promise<Pixels> {
  // Enlarging comes after cropping; before it, a thin strip or a small square would make the whole picture vast.
  const maxScale = picture.isDrawing ? MAX_DRAWING_SIDE / Math.max(picture.width, picture.height) : 1;
  const firstSide = Math.min(side, Math.ceil(croppedSide(picture, crop) * maxScale));
  const square = await (crop === 'contain' || crop === 'attention'
    ? picture.render({ width: firstSide, height: firstSide, fit: crop })
    : renderPart(picture, crop === 'centre' ? centreOf(picture) : checkedInside(picture, crop), firstSide));
  return firstSide === side ? square : pictures.resize(square, side);
}

/** The picture within a `contain` square, less the edge that is blended with the padding. */
export function withoutPadding(square: Pixels, picture: Size): Pixels {
  const scale = square.width / Math.max(picture.width, picture.height);
  const inner = (length: number): number => Math.max(1, Math.floor(length * scale * 0.9));
  const [width, height] = [inner(picture.width), inner(picture.height)];
  return cutOut(square, {
    left: (square.width - width) >> 1,
    top: (square.height - height) >> 1,
    width,
    height,
  });
}

/** The square that a page gives as shares of the picture's width, height and shorter side, since it may show only a small copy. */
export function squareFromShares(
  shares: Square,
  picture: Pick<Picture, 'width' | 'height' | 'isDrawing'>,
): Square {
  // A drawing may be only a few units across, so it is cropped in finer steps. A power of two keeps sums exact.
  const step = picture.isDrawing ? 2 ** -10 : 1;
  const [width, height] = [Math.floor(picture.width / step), Math.floor(picture.height / step)];
  const side = Math.max(1, Math.round(shares.side * Math.min(width, height)));
  return {
    left: step * Math.min(Math.round(shares.left * width), width - side),
    top: step * Math.min(Math.round(shares.top * height), height - side),
    side: step * side,
  };
}

function centreOf({ width, height }: Picture): Square {
  const side = Math.min(width, height);
  return { left: (width - side) / 2, top: (height - side) / 2, side };
}

function checkedInside({ label, width, height }: Picture, square: Square): Square {
  const { left, top, side } = square;
  if (left + side <= width && top + side <= height) return square;
  throw new InputError(
    `${label}: the square ${left},${top},${side} reaches outside the picture, which is ${width}×${height}. Move it or make it smaller.`,
  );
}

/** Scaling before cropping lets a JPEG shrink as it is decoded, and draws an SVG at its final size. */
function renderPart(picture: Picture, square: Square, side: number): Promise<Pixels> {
  const scale = side / square.side;
  const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
  const left = Math.min(Math.round(square.left * scale), width - side);
  const top = Math.min(Math.round(square.top * scale), height - side);
  return picture.render({ width, height, fit: 'fill', region: { left, top, width: side, height: side } });
}
