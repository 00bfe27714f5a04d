import type { Point } from '../geometry.ts';
import { cellOf, type Grid, piecesOf, sizeOf } from '../grid.ts';
import type { Cutting } from './cutter.ts';
import { interlock } from './polygons.ts';

/** However tall a hexagon is drawn out, its points are no sharper than this share of its width allows. */
const STEEPEST_POINT = 0.34;

/**
 * A honeycomb, points upwards. Each row has half a hexagon at one end, left and right in turn, so that all rows
 * have the same count. The top and bottom rows lose their outer points to the border.
 */
export function cutHexagons(grid: Grid): Cutting {
  const { rows, columns } = grid;
  const { width, height } = sizeOf(grid);
  const halves = 2 * columns - 1;
  const point = Math.min(height / (3 * rows - 1), (STEEPEST_POINT * 2 * width) / halves);
  const pitch = (height + point) / rows;
  const corners = new Map<number, Point>();

  /** The corner so many half hexagons along the zigzag above a row. */
  function corner(row: number, half: number): Point {
    const key = row * (halves + 1) + half;
    const zigzag = row * pitch - ((row + half) % 2 === 0 ? point : 0);
    const y = row === 0 ? 0 : row === rows ? height : Math.round(zigzag);
    const made = corners.get(key) ?? { x: Math.round((half * width) / halves), y };
    corners.set(key, made);
    return made;
  }

  const polygons = piecesOf(grid).map((piece) => {
    const { row, column } = cellOf(grid, piece);
    const middle = 2 * column + (row % 2);
    const steps = [middle - 1, middle, middle + 1].filter((half) => half >= 0 && half <= halves);
    const along = (line: number): Point[] =>
      steps
        .filter((_, index) => line % rows > 0 || index === 0 || index === steps.length - 1)
        .map((half) => corner(line, half));
    return [...along(row), ...along(row + 1).reverse()];
  });
  return interlock(polygons, grid.seed);
}
