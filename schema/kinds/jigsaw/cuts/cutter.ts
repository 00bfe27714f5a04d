/**
 * What a cutter yields. A file must give the same cut in every release and on every engine. So in this folder the
 * numbers and the order of the random draws never change, and the arithmetic is only + - * /, square roots and
 * rounding, which every engine does alike. Lengths are table units, from the picture's top left corner.
 */
import type { Curve } from '../curve.ts';
import type { Box, Point } from '../geometry.ts';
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

/** A curve as x, y, x, y… A large cut has 250,000 points, which as objects would take five times the memory. */
export type PackedCurve = readonly number[];

export function pack(curve: Curve): PackedCurve {
  const numbers = new Array<number>(2 * curve.length);
  curve.forEach(({ x, y }, index) => {
    numbers[2 * index] = x | 0;
    numbers[2 * index + 1] = y | 0;
  });
  return numbers;
}

export class Side {
  readonly shape: SideShape;
  readonly neighbour: number | undefined;
  private readonly packed: PackedCurve;
  private readonly isBackwards: boolean;

  constructor(shape: SideShape, neighbour: number | undefined, packed: PackedCurve, isBackwards = false) {
    this.shape = shape;
    this.neighbour = neighbour;
    this.packed = packed;
    this.isBackwards = isBackwards;
  }

  /** It runs clockwise around the piece, in whole numbers. The neighbour has the same curve backwards. */
  get curve(): Curve {
    const points: Point[] = [];
    for (let at = 0; at < this.packed.length; at += 2) {
      points.push({ x: this.packed[at] as number, y: this.packed[at + 1] as number });
    }
    return this.isBackwards ? points.reverse() : points;
  }

  /** This side of `piece`, as the piece beyond it has it. */
  seenFromBeyond(piece: number): Side {
    return new Side(this.shape === 'tab' ? 'socket' : 'tab', piece, this.packed, !this.isBackwards);
  }
}

export interface Cutting {
  pieces: Piece[];
  /** Each piece's sides, in the order of its neighbours. They cost far more, and a server never needs them. */
  drawSides(): Side[][];
}

export type Cutter = (grid: Grid) => Cutting;
