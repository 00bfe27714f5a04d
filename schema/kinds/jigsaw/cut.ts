/**
 * The shapes of the pieces. A file must give the same cut in every release and on every engine, so the numbers
 * here and the order of the random draws never change, and the arithmetic is only + - * / and rounding.
 */
import { createRandom, type Random } from '../../game/random.ts';
import type { Point } from './geometry.ts';
import { cellOf, type Grid, SIDES, type Side } from './grid.ts';

/** No piece reaches further than this beyond its cell. */
export const OVERHANG = 300;

const CORNER_SHIFT = 30;

/** A start, then two control points and an end for each cubic Bezier curve. */
export type Curve = readonly Point[];

interface Edge {
  /** Left to right, or top to bottom, in whole table units from the picture's top left corner. */
  curve: Curve;
  /** 1 when the tab points down or right, -1 up or left, 0 on the border. */
  bulge: number;
}

export interface Cut {
  grid: Grid;
  /** By line from the top, then by column. */
  across: Edge[][];
  /** By line from the left, then by row. */
  down: Edge[][];
}

export type SideShape = 'flat' | 'tab' | 'socket';

export function cutGrid(grid: Grid): Cut {
  const { rows, columns, cellWidth, cellHeight } = grid;
  const random = createRandom(grid.seed);
  const shift = (line: number, last: number): number =>
    line === 0 || line === last ? 0 : vary(random, CORNER_SHIFT);
  const corners = times(rows + 1, (row) =>
    times(columns + 1, (column) => ({
      x: column * cellWidth + shift(column, columns),
      y: row * cellHeight + shift(row, rows),
    })),
  );
  const corner = (row: number, column: number): Point => corners[row]?.[column] as Point;
  const edge = (isBorder: boolean, from: Point, to: Point): Edge =>
    isBorder ? { curve: [from, from, to, to], bulge: 0 } : tabbedEdge(from, to, random);

  const across = times(rows + 1, (row) =>
    times(columns, (column) => edge(row % rows === 0, corner(row, column), corner(row, column + 1))),
  );
  const down = times(columns + 1, (column) =>
    times(rows, (row) => {
      const { curve, bulge } = edge(
        column % columns === 0,
        mirrored(corner(row, column)),
        mirrored(corner(row + 1, column)),
      );
      return { curve: curve.map(mirrored), bulge };
    }),
  );
  return { grid, across, down };
}

/** A left-to-right edge of five curves: shoulder, neck, head, neck, shoulder. */
function tabbedEdge(from: Point, to: Point, random: Random): Edge {
  const bulge = random.below(2) * 2 - 1;
  const length = to.x - from.x;
  const middle = length / 2 + vary(random, length / 20);
  const neck = 72 + vary(random, 10);
  const neckHeight = 38 + vary(random, 10);
  const head = 122 + vary(random, 10);
  const headHeight = 142 + vary(random, 10);
  const lean = vary(random, 20);
  const at = (along: number, out: number): Point => ({
    x: Math.round(from.x + along),
    y: Math.round(from.y + ((to.y - from.y) * along) / length + bulge * out),
  });
  /** From the corner to the control point above the head's widest part. */
  const half = (corner: number, side: number): Point[] => {
    const [neckAt, headAt] = [middle + side * neck, middle + lean + side * head];
    return [
      at(corner, 0),
      at(corner - (side * length) / 4, vary(random, 30)),
      at(neckAt, -105 + vary(random, 25)),
      at(neckAt, neckHeight),
      at(neckAt, neckHeight + 42),
      at(headAt, headHeight - 52),
      at(headAt, headHeight),
      at(headAt, headHeight + 138 + vary(random, 14)),
    ];
  };
  return { curve: [...half(0, -1), ...half(length, 1).reverse()], bulge };
}

/** A whole number within `range` of zero. */
function vary(random: Random, range: number): number {
  const whole = Math.floor(range);
  return random.below(2 * whole + 1) - whole;
}

function mirrored({ x, y }: Point): Point {
  return { x: y, y: x };
}

function times<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** The one edge that a piece shares with its neighbour on that side. */
function edgeOf({ grid, across, down }: Cut, piece: number, side: Side): Edge {
  const { row, column } = cellOf(grid, piece);
  const beyond = isFarSide(side) ? 1 : 0;
  const edge =
    side === 'top' || side === 'bottom' ? across[row + beyond]?.[column] : down[column + beyond]?.[row];
  return edge as Edge;
}

export function shapeOf(cut: Cut, piece: number, side: Side): SideShape {
  const { bulge } = edgeOf(cut, piece, side);
  if (bulge === 0) return 'flat';
  return bulge > 0 === isFarSide(side) ? 'tab' : 'socket';
}

function isFarSide(side: Side): boolean {
  return side === 'right' || side === 'bottom';
}

/** One side of a piece, running clockwise around it. */
export function sideOf(cut: Cut, piece: number, side: Side): Curve {
  const { curve } = edgeOf(cut, piece, side);
  return side === 'top' || side === 'right' ? curve : curve.toReversed();
}

/** Joins curves that each start where the last one ended. */
export function chain(curves: readonly Curve[]): Curve {
  return curves.flatMap((curve, index) => (index === 0 ? curve : curve.slice(1)));
}

/** The closed outline of a piece, clockwise from its top left corner. */
export function outlineOf(cut: Cut, piece: number): Curve {
  return chain(SIDES.map((side) => sideOf(cut, piece, side)));
}

/** Points along a curve, `steps` for each of its Bezier curves. */
export function flatten(curve: Curve, steps: number): Point[] {
  const points = curve.slice(0, 1);
  for (let start = 0; start + 3 < curve.length; start += 3) {
    const [a, b, c, d] = curve.slice(start, start + 4) as [Point, Point, Point, Point];
    for (let step = 1; step <= steps; step++) {
      const [t, s] = [step / steps, 1 - step / steps];
      points.push({
        x: s * s * s * a.x + 3 * s * t * (s * b.x + t * c.x) + t * t * t * d.x,
        y: s * s * s * a.y + 3 * s * t * (s * b.y + t * c.y) + t * t * t * d.y,
      });
    }
  }
  return points;
}
