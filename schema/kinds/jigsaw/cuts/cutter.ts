/**
 * What a cutter yields. A file must give the same cut in every release and on every engine. So in this folder the
 * numbers and the order of the random draws never change, and the arithmetic is only + - * /, square roots and
 * rounding, which every engine does alike. Lengths are table units, from the picture's top left corner.
 */
import type { Curve } from '../curve.ts';
import type { Box } from '../geometry.ts';
import type { Grid } from '../grid.ts';

/** No piece reaches further than this beyond its cell. */
export const OVERHANG = 300;

export type SideShape = 'flat' | 'tab' | 'socket';

/** All that the rules need to know of a piece. */
export interface Piece {
  /** The box that it lies in, but for the overhang. Its sides are even, so that its middle is a pair of whole numbers. */
  cell: Box;
  /** The piece beyond each side, clockwise. The picture's border has none. */
  neighbours: readonly (number | undefined)[];
}

export interface Side {
  /** It runs clockwise around the piece, in whole numbers. The neighbour has the same curve backwards. */
  curve: Curve;
  shape: SideShape;
  neighbour: number | undefined;
}

export interface Cutting {
  pieces: Piece[];
  /** Each piece's sides, in the order of its neighbours. They cost far more, and a server never needs them. */
  drawSides(): Side[][];
}

export type Cutter = (grid: Grid) => Cutting;

/** A side as the piece beyond it has it. */
export function seenFromBeyond({ curve, shape }: Side, piece: number): Side {
  return { curve: curve.toReversed(), shape: shape === 'tab' ? 'socket' : 'tab', neighbour: piece };
}
