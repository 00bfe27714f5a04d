import { clamp } from '../../../schema/game/clamp.ts';
export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** In pixels of the upright picture. */
export interface Square {
  left: number;
  top: number;
  side: number;
}

/** The way that a corner points from the middle of its square. */
export interface Corner {
  x: -1 | 1;
  y: -1 | 1;
}

/** The smallest square, as a share of the largest. Below this its handles would cover it. */
export const MIN_SHARE = 0.2;

export function largestSide({ width, height }: Size): number {
  return Math.min(width, height);
}

export function centredSquare(picture: Size): Square {
  const side = largestSide(picture);
  return { left: (picture.width - side) / 2, top: (picture.height - side) / 2, side };
}

export function moveSquare({ left, top, side }: Square, by: Point, picture: Size): Square {
  return {
    left: clamp(left + by.x, 0, picture.width - side),
    top: clamp(top + by.y, 0, picture.height - side),
    side,
  };
}

/** Resizes about the middle, and slides away from any edge that is in the way. */
export function resizeSquare(square: Square, wantedSide: number, picture: Size): Square {
  const side = clamp(wantedSide, largestSide(picture) * MIN_SHARE, largestSide(picture));
  const shift = (square.side - side) / 2;
  return moveSquare({ ...square, side }, { x: shift, y: shift }, picture);
}

/** Pulls one corner while the opposite one stays put. */
export function pullCorner(square: Square, corner: Corner, by: Point, picture: Size): Square {
  const right = square.left + square.side;
  const bottom = square.top + square.side;
  const room = Math.min(
    corner.x > 0 ? picture.width - square.left : right,
    corner.y > 0 ? picture.height - square.top : bottom,
  );
  const growth = (by.x * corner.x + by.y * corner.y) / 2;
  const side = clamp(square.side + growth, largestSide(picture) * MIN_SHARE, room);
  return {
    left: corner.x > 0 ? square.left : right - side,
    top: corner.y > 0 ? square.top : bottom - side,
    side,
  };
}

/** As shares of the picture, which mean the same for a small preview as for the original. */
export function sharesOf({ left, top, side }: Square, picture: Size): Square {
  return {
    left: clamp(left / picture.width, 0, 1),
    top: clamp(top / picture.height, 0, 1),
    side: clamp(side / largestSide(picture), 0, 1),
  };
}

/** Fingers or a mouse on the crop. Points are in pixels of the picture. */
export interface Gesture {
  /** The square when the last pointer went down or up, so that a change of fingers never makes it jump. */
  square: Square;
  from: Point[];
  corner?: Corner;
}

/** One pointer moves the square or pulls its corner; two move it and pinch it. */
export function followGesture({ square, from, corner }: Gesture, to: Point[], picture: Size): Square {
  const [start, now] = [middleOf(from), middleOf(to)];
  const by = { x: now.x - start.x, y: now.y - start.y };
  if (from.length === 1) {
    return corner ? pullCorner(square, corner, by, picture) : moveSquare(square, by, picture);
  }
  const pinched = resizeSquare(square, (square.side * spreadOf(to)) / spreadOf(from), picture);
  return moveSquare(pinched, by, picture);
}

function middleOf(points: Point[]): Point {
  return {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
}

/** Never zero, so that it can divide. */
function spreadOf(points: Point[]): number {
  const middle = middleOf(points);
  return Math.max(1, ...points.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y)));
}
