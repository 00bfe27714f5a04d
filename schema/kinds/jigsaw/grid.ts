/** The few numbers that stand for a cut in a file or a save. Every cut has `rows` times `columns` pieces. */
import type { JigsawGrid as Grid } from '../../generated/jigsaw-game.js';
import type { Size } from './geometry.ts';
import { MAX_PIECES, MIN_PIECES } from './limits.ts';

export type { Grid };

/** A piece's shorter side, in table units. */
export const UNIT = 1000;
const LONGEST_CELL = 100 * UNIT;

export type CutName = NonNullable<Grid['cut']> | 'classic';

export type Layout = Pick<Grid, 'rows' | 'columns' | 'cut'>;

/** How many times as long as wide, or as wide as long, a piece is. 1 is a square, or a regular hexagon. */
export function skewOf(picture: Size, { rows, columns, cut }: Layout): number {
  // A honeycomb's rows overlap, and each has half a hexagon at one end.
  const isHoneycomb = cut === 'hexagons';
  const across = picture.width * (isHoneycomb ? ((rows - 1 / 3) * Math.sqrt(3)) / 2 : rows);
  const down = picture.height * (isHoneycomb ? columns - 1 / 2 : columns);
  return Math.max(across, down) / Math.min(across, down);
}

/** A layout names its cut unless that is the classic one. */
export function layoutOf(rows: number, columns: number, cut: CutName = 'classic'): Layout {
  return cut === 'classic' ? { rows, columns } : { rows, columns, cut };
}

/** The rows and columns nearest to `count` pieces that keep them about square. */
export function chooseLayout(count: number, picture: Size, name?: CutName): Layout {
  const cut = name === 'classic' ? undefined : name;
  // A handful of pieces leaves few layouts to choose from. The eye forgives a hexagon less than a square.
  const aboutSquare = 1 + (count < 20 ? 0.5 : 0.25) * (cut === 'hexagons' ? 0.6 : 1);
  let best = { rows: 0, columns: 0, excess: Infinity, miss: Infinity, skew: Infinity };
  for (let rows = 1; rows <= MAX_PIECES; rows++) {
    for (let columns = Math.ceil(MIN_PIECES / rows); rows * columns <= MAX_PIECES; columns++) {
      const miss = Math.abs(rows * columns - count);
      // Once some layout is about square, only a count as near as its own can beat it.
      if (best.excess === 0 && miss > best.miss) {
        if (rows * columns > count) break;
        columns = Math.max(columns, Math.floor((count - best.miss) / rows) - 1);
        continue;
      }
      const skew = skewOf(picture, { rows, columns, cut });
      const excess = Math.max(0, skew - aboutSquare);
      if ((excess - best.excess || miss - best.miss || skew - best.skew) < 0) {
        best = { rows, columns, excess, miss, skew };
      }
    }
  }
  return layoutOf(best.rows, best.columns, cut);
}

/** Lays rows and columns over a picture. Cells have even sides, so that their middles are whole numbers. */
export function gridOver(picture: Size, { rows, columns, cut }: Layout, seed: number): Grid {
  const [across, down] = [picture.width * rows, picture.height * columns];
  const side = (length: number): number =>
    Math.min(LONGEST_CELL, 2 * Math.round((UNIT * length) / Math.min(across, down) / 2));
  return { ...layoutOf(rows, columns, cut), seed, cellWidth: side(across), cellHeight: side(down) };
}

export function countOf({ rows, columns }: Layout): number {
  return rows * columns;
}

export function piecesOf(layout: Layout): number[] {
  return times(countOf(layout), (piece) => piece);
}

export function times<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** The whole picture, in table units. */
export function sizeOf(grid: Grid): Size {
  return { width: grid.columns * grid.cellWidth, height: grid.rows * grid.cellHeight };
}

export function cellOf({ columns }: Layout, piece: number): { row: number; column: number } {
  return { row: Math.floor(piece / columns), column: piece % columns };
}
