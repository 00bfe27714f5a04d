import { createRandom, type Random } from '../../../game/random.ts';
import { type Curve, straight } from '../curve.ts';
import type { Point } from '../geometry.ts';
import { cellOf, type Grid, piecesOf, times } from '../grid.ts';
import { type Cutting, type PackedCurve, type Piece, pack, Side } from './cutter.ts';
import { drawTab, vary } from './tab.ts';

const CORNER_SHIFT = 30;

interface Edge {
  /** Left to right, or top to bottom. */
  curve: PackedCurve;
  /** 1 when the tab points down or right, -1 up or left, 0 on the border. */
  bulge: number;
}

/** Rows and columns. Every piece's sides are top, right, bottom and left, in that order. */
export function cutClassic(grid: Grid): Cutting {
  const { rows, columns, cellWidth, cellHeight } = grid;
  const pieces = piecesOf(grid).map((piece): Piece => {
    const { row, column } = cellOf(grid, piece);
    const [left, top] = [column * cellWidth, row * cellHeight];
    return {
      cell: { left, top, right: left + cellWidth, bottom: top + cellHeight },
      neighbours: [
        row > 0 ? piece - columns : undefined,
        column < columns - 1 ? piece + 1 : undefined,
        row < rows - 1 ? piece + columns : undefined,
        column > 0 ? piece - 1 : undefined,
      ],
    };
  });

  function drawSides(): Side[][] {
    const { across, down } = drawEdges(grid);
    return pieces.map(({ neighbours }, piece) => {
      const { row, column } = cellOf(grid, piece);
      const edges = [
        across[row]?.[column],
        down[column + 1]?.[row],
        across[row + 1]?.[column],
        down[column]?.[row],
      ];
      return (edges as Edge[]).map(({ curve, bulge }, side): Side => {
        const isRightOrBottom = side === 1 || side === 2;
        const shape = bulge === 0 ? 'flat' : bulge > 0 === isRightOrBottom ? 'tab' : 'socket';
        return new Side(shape, neighbours[side], curve, side >= 2);
      });
    });
  }

  return { pieces, drawSides };
}

/** `across` goes by line from the top, then by column; `down` by line from the left, then by row. */
function drawEdges({
  rows,
  columns,
  cellWidth,
  cellHeight,
  seed,
}: Grid): Record<'across' | 'down', Edge[][]> {
  const random = createRandom(seed);
  const shift = (line: number, last: number): number =>
    line === 0 || line === last ? 0 : vary(random, CORNER_SHIFT);
  const corners = times(rows + 1, (row) =>
    times(columns + 1, (column) => ({
      x: column * cellWidth + shift(column, columns),
      y: row * cellHeight + shift(row, rows),
    })),
  );
  const corner = (row: number, column: number): Point => corners[row]?.[column] as Point;
  /** An edge that runs down is drawn as one that runs across, and mirrored. */
  function edge(isBorder: boolean, from: Point, to: Point, view: (point: Point) => Point): Edge {
    const bulge = isBorder ? 0 : random.below(2) * 2 - 1;
    const curve = isBorder ? straight(from, to) : tabbedCurve(view(from), view(to), bulge, random).map(view);
    return { curve: pack(curve), bulge };
  }

  const across = times(rows + 1, (row) =>
    times(columns, (column) =>
      edge(row % rows === 0, corner(row, column), corner(row, column + 1), (point) => point),
    ),
  );
  const down = times(columns + 1, (column) =>
    times(rows, (row) =>
      edge(column % columns === 0, corner(row, column), corner(row + 1, column), mirrored),
    ),
  );
  return { across, down };
}

function tabbedCurve(from: Point, to: Point, bulge: number, random: Random): Curve {
  const length = to.x - from.x;
  return drawTab(length, random).map(({ along, out }) => ({
    x: Math.round(from.x + along),
    y: Math.round(from.y + ((to.y - from.y) * along) / length + bulge * out),
  }));
}

function mirrored({ x, y }: Point): Point {
  return { x: y, y: x };
}
