import type { Sharp } from 'sharp';
import { InputError } from '../errors.ts';
import type { Crop } from '../makers/maker.ts';
import type { Picture } from './picture.ts';
import { type Pixels, WHITE } from './pixels.ts';

type Square = Exclude<Crop, string>;

/** The side of the cropped square, in the picture's own pixels. */
export function croppedSide({ width, height }: Picture, crop: Crop): number {
  if (typeof crop === 'object') return crop.side;
  return crop === 'contain' ? Math.max(width, height) : Math.min(width, height);
}

/** Crops a picture to a square and scales that to `side` pixels. */
export function renderSquare(picture: Picture, crop: Crop, side: number): Promise<Pixels> {
  if (typeof crop === 'object') {
    checkInside(picture, crop);
    return picture.render((image) => extractSquare(image, picture, crop, side));
  }
  const options = crop === 'contain' ? { fit: crop, background: WHITE } : { position: crop };
  return picture.render((image) => image.resize(side, side, options));
}

function checkInside({ label, width, height }: Picture, { left, top, side }: Square): void {
  if (left + side <= width && top + side <= height) return;
  throw new InputError(
    `${label}: the square ${left},${top},${side} reaches outside the picture, which is ${width}×${height}. Move it or make it smaller.`,
  );
}

function extractSquare(image: Sharp, picture: Picture, square: Square, side: number): Sharp {
  const scale = side / square.side;
  if (scale >= 1 && !picture.isDrawing) {
    const { left, top } = square;
    return image.extract({ left, top, width: square.side, height: square.side }).resize(side, side);
  }
  // Resizing first lets a JPEG shrink as it is decoded, and draws an SVG at its final size.
  const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
  const left = Math.min(Math.round(square.left * scale), width - side);
  const top = Math.min(Math.round(square.top * scale), height - side);
  return image.resize(width, height, { fit: 'fill' }).extract({ left, top, width: side, height: side });
}
