import {
  type Corner,
  moveSquare,
  type Point,
  pullCorner,
  resizeSquare,
  type Size,
  type Square,
} from './square.ts';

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
