/** A cut is a set of outlines with a graph of neighbours. Nothing outside `cuts/` knows how they are arranged. */

import { type Curve, chain } from './curve.ts';
import { cutClassic } from './cuts/classic.ts';
import type { Cutter, Piece, Side } from './cuts/cutter.ts';
import { cutHexagons } from './cuts/hexagons.ts';
import { cutIrregular } from './cuts/irregular.ts';
import { type Box, centreOf, type Point, type Size } from './geometry.ts';
import { type CutName, type Grid, sizeOf } from './grid.ts';

export { OVERHANG, type Side, type SideShape } from './cuts/cutter.ts';

export interface Cut {
  grid: Grid;
  /** The whole picture, in table units. */
  size: Size;
  pieces: readonly Piece[];
  /** The width of the widest cell, and the height of the tallest. */
  largestCell: Size;
  /** Clockwise. */
  sidesOf(piece: number): readonly Side[];
}

const CUTTERS: Record<CutName, Cutter> = {
  classic: cutClassic,
  hexagons: cutHexagons,
  irregular: cutIrregular,
};

const cuts = new WeakMap<Grid, Cut>();
let latest: { key: string; cut: Cut } | undefined;

/** The cut that a grid stands for, worked out once. */
export function cutOf(grid: Grid): Cut {
  const known = cuts.get(grid);
  if (known) return known;
  // A save or a room's snapshot brings a new copy of the same grid.
  const key = JSON.stringify(grid);
  if (latest?.key !== key) latest = { key, cut: makeCut(grid) };
  cuts.set(grid, latest.cut);
  return latest.cut;
}

function makeCut(grid: Grid): Cut {
  const { pieces, drawSides } = CUTTERS[grid.cut ?? 'classic'](grid);
  const largestCell = {
    width: Math.max(...pieces.map(({ cell }) => cell.right - cell.left)),
    height: Math.max(...pieces.map(({ cell }) => cell.bottom - cell.top)),
  };
  let sides: Side[][] | undefined;
  function sidesOf(piece: number): Side[] {
    sides ??= drawSides();
    return sides[piece] as Side[];
  }
  return { grid, size: sizeOf(grid), pieces, largestCell, sidesOf };
}

/** The closed outline of a piece, clockwise. */
export function outlineOf(cut: Cut, piece: number): Curve {
  return chain(cut.sidesOf(piece).map(({ curve }) => curve));
}

export function pieceOf(grid: Grid, piece: number): Piece {
  return cutOf(grid).pieces[piece] as Piece;
}

/** The middle of a piece, from the picture's top left corner. */
export function middleOf(grid: Grid, piece: number): Point {
  return centreOf(pieceOf(grid, piece).cell);
}

/** The part of the picture that the cells of these pieces span. Tabs reach beyond it. */
export function spanOf(grid: Grid, pieces: readonly number[]): Box {
  const all = cutOf(grid).pieces;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const piece of pieces) {
    const { cell } = all[piece] as Piece;
    left = Math.min(left, cell.left);
    top = Math.min(top, cell.top);
    right = Math.max(right, cell.right);
    bottom = Math.max(bottom, cell.bottom);
  }
  return { left, top, right, bottom };
}

export function isEdgePiece(grid: Grid, piece: number): boolean {
  return pieceOf(grid, piece).neighbours.includes(undefined);
}
