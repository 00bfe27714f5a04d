import type { JigsawGrid as Grid } from '../../generated/jigsaw-game.js';
import type { Box, Point, Size } from './geometry.ts';
import { MAX_PIECES, MIN_PIECES } from './limits.ts';

export type { Grid };

/** A piece's shorter side, in table units. */
export const UNIT = 1000;
const LONGEST_CELL = 100 * UNIT;

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

export type Layout = Pick<Grid, 'rows' | 'columns'>;

/** The rows and columns nearest to `count` pieces that keep them about square. */
export function chooseLayout(count: number, picture: Size): Layout {
  // A handful of pieces leaves few layouts to choose from.
  const aboutSquare = count < 20 ? 1.5 : 1.25;
  let best = { rows: 0, columns: 0, excess: Infinity, miss: Infinity, skew: Infinity };
  for (let rows = 1; rows <= MAX_PIECES; rows++) {
    for (let columns = Math.ceil(MIN_PIECES / rows); rows * columns <= MAX_PIECES; columns++) {
      const [across, down] = [picture.width * rows, picture.height * columns];
      const skew = Math.max(across, down) / Math.min(across, down);
      const excess = Math.max(0, skew - aboutSquare);
      const miss = Math.abs(rows * columns - count);
      if ((excess - best.excess || miss - best.miss || skew - best.skew) < 0) {
        best = { rows, columns, excess, miss, skew };
      }
    }
  }
  return { rows: best.rows, columns: best.columns };
}

/** Lays rows and columns over a picture. Cells have even sides, so that their middles are whole numbers. */
export function gridOver(picture: Size, { rows, columns }: Layout, seed: number): Grid {
  const [across, down] = [picture.width * rows, picture.height * columns];
  const side = (length: number): number =>
    Math.min(LONGEST_CELL, 2 * Math.round((UNIT * length) / Math.min(across, down) / 2));
  return { rows, columns, seed, cellWidth: side(across), cellHeight: side(down) };
}

export function countOf({ rows, columns }: Layout): number {
  return rows * columns;
}

export function piecesOf(layout: Layout): number[] {
  return Array.from({ length: countOf(layout) }, (_, piece) => piece);
}

/** The whole picture, in table units. */
export function sizeOf(grid: Grid): Size {
  return { width: grid.columns * grid.cellWidth, height: grid.rows * grid.cellHeight };
}

export function cellOf({ columns }: Layout, piece: number): { row: number; column: number } {
  return { row: Math.floor(piece / columns), column: piece % columns };
}

/** The middle of a piece, from the picture's top left corner. */
export function middleOf(grid: Grid, piece: number): Point {
  const { row, column } = cellOf(grid, piece);
  return { x: (column + 0.5) * grid.cellWidth, y: (row + 0.5) * grid.cellHeight };
}

/** The part of the picture that the cells of these pieces span. Tabs reach beyond it. */
export function spanOf(grid: Grid, pieces: readonly number[]): Box {
  let [left, right, first, last] = [grid.columns, 0, Infinity, 0];
  for (const piece of pieces) {
    left = Math.min(left, piece % grid.columns);
    right = Math.max(right, piece % grid.columns);
    first = Math.min(first, piece);
    last = Math.max(last, piece);
  }
  return {
    left: left * grid.cellWidth,
    top: cellOf(grid, first).row * grid.cellHeight,
    right: (right + 1) * grid.cellWidth,
    bottom: (cellOf(grid, last).row + 1) * grid.cellHeight,
  };
}

export function neighbourOf({ rows, columns }: Layout, piece: number, side: Side): number | undefined {
  switch (side) {
    case 'top':
      return piece >= columns ? piece - columns : undefined;
    case 'right':
      return (piece + 1) % columns > 0 ? piece + 1 : undefined;
    case 'bottom':
      return piece + columns < rows * columns ? piece + columns : undefined;
    case 'left':
      return piece % columns > 0 ? piece - 1 : undefined;
  }
}

export function isEdgePiece(layout: Layout, piece: number): boolean {
  return SIDES.some((side) => neighbourOf(layout, piece, side) === undefined);
}
