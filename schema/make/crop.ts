import { InputError } from '../errors.ts';
import type { Crop, Rectangle, Square } from '../generated/options.js';
import { cutOut, type Pixels, type Region } from '../images/pixels.ts';
import type { Size } from '../images/sniff.ts';
import type { Picture, Pictures } from './pictures.ts';

/** A crop that needs no search. `findCrop` turns "auto" into one. */
export type FixedCrop = Exclude<Crop, 'auto'>;

type Extent = Pick<Picture, 'width' | 'height' | 'isDrawing'>;

/** The longest side that the SVG renderer draws. */
const MAX_DRAWING_SIDE = 32_000;

/** The size of what a crop keeps, in the picture's own pixels. */
export function croppedSize({ width, height }: Size, crop: FixedCrop): Size {
  if (typeof crop === 'object') return asRegion(crop);
  const side = Math.min(width, height);
  return crop === 'contain' ? { width, height } : { width: side, height: side };
}

/** The side of the square that holds what a crop keeps. */
export function croppedSide(picture: Size, crop: FixedCrop): number {
  const { width, height } = croppedSize(picture, crop);
  return Math.max(width, height);
}

/** A photo is enlarged only after cropping; before it, a thin strip or a small square would make the whole of it vast. */
export function maxScaleOf({ width, height, isDrawing }: Extent): number {
  return isDrawing ? MAX_DRAWING_SIDE / Math.max(width, height) : 1;
}

/** Crops a picture to a square and scales that to `side` pixels. */
export async function renderSquare(
  picture: Picture,
  crop: FixedCrop,
  side: number,
  pictures: Pictures,
): Promise<Pixels> {
  const firstSide = Math.min(side, Math.ceil(croppedSide(picture, crop) * maxScaleOf(picture)));
  const size = { width: firstSide, height: firstSide };
  const square = await (crop === 'contain'
    ? picture.render({ ...size, fit: crop })
    : renderCrop(picture, crop, size));
  return firstSide === side ? square : pictures.resize(square, side);
}

/** Scales what a crop keeps to `size`, which has its shape and is within `maxScaleOf` the picture. */
export function renderCrop(picture: Picture, crop: FixedCrop, size: Size): Promise<Pixels> {
  if (crop === 'contain') return picture.render({ ...size, fit: 'fill' });
  if (crop === 'attention') return picture.render({ ...size, fit: crop });
  // Scaling before cropping lets a JPEG shrink as it is decoded, and draws an SVG at its final size.
  const part = crop === 'centre' ? centreOf(picture) : checkedInside(picture, crop);
  const [across, down] = [size.width / part.width, size.height / part.height];
  const [width, height] = [Math.round(picture.width * across), Math.round(picture.height * down)];
  const left = Math.min(Math.round(part.left * across), width - size.width);
  const top = Math.min(Math.round(part.top * down), height - size.height);
  return picture.render({ width, height, fit: 'fill', region: { left, top, ...size } });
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

/**
 * Turns shares of the picture's width and height, and for a square's side of its shorter side, into its own pixels.
 * A page or a search works in shares, since it may see only a small copy.
 */
export function cropFromShares(shares: Square | Rectangle, picture: Extent): Square | Rectangle {
  // A drawing may be only a few units across, so it is cropped in finer steps. A power of two keeps sums exact.
  const step = picture.isDrawing ? 2 ** -10 : 1;
  const [across, down] = [Math.floor(picture.width / step), Math.floor(picture.height / step)];
  const part = (share: number, whole: number): number => Math.max(1, Math.round(share * whole));
  const corner = (width: number, height: number): { left: number; top: number } => ({
    left: step * Math.min(Math.round(shares.left * across), across - width),
    top: step * Math.min(Math.round(shares.top * down), down - height),
  });
  if ('side' in shares) {
    const side = part(shares.side, Math.min(across, down));
    return { ...corner(side, side), side: step * side };
  }
  const [width, height] = [part(shares.width, across), part(shares.height, down)];
  return { ...corner(width, height), width: step * width, height: step * height };
}

function asRegion(crop: Square | Rectangle): Region {
  return 'side' in crop ? { left: crop.left, top: crop.top, width: crop.side, height: crop.side } : crop;
}

function centreOf({ width, height }: Size): Region {
  const side = Math.min(width, height);
  return asRegion({ left: (width - side) / 2, top: (height - side) / 2, side });
}

function checkedInside(picture: Picture, crop: Square | Rectangle): Region {
  const region = asRegion(crop);
  const { left, top, width, height } = region;
  if (left + width <= picture.width && top + height <= picture.height) return region;
  const named = 'side' in crop ? `square ${[left, top, width]}` : `rectangle ${[left, top, width, height]}`;
  throw new InputError(
    'cropOutside',
    `${picture.label}: the ${named} reaches outside the picture, which is ${picture.width}×${picture.height}. Move it or make it smaller.`,
  );
}
