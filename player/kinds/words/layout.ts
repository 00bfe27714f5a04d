import { isLowered, placeOf, type Size } from '../../../schema/kinds/words/graph.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  width: number;
  height: number;
}

/** Where a board's tiles are drawn, in pixels. */
export interface Layout extends Box {
  size: Size;
  /** On a narrow screen the board lies on its side: columns run across, and tiles slide in from the left. */
  isTurned: boolean;
  tile: Box;
  /** A board too large for the screen scrolls instead of shrinking further. */
  scrolls: boolean;
}

const SMALLEST_TILE = 26;
const COMFORTABLE_TILE = 42;
const LARGEST_TILE = 84;
const MOST_STRETCH = 1.2;

/** A drag takes a tile only this near its centre, in tiles, so that cutting a corner takes no stray letter. */
const DRAG_REACH = 0.46;

export function layOut(size: Size, room: Box): Layout {
  const upright = fit(size, room, false);
  const turned = fit(size, room, true);
  const shortSide = ({ tile }: Layout): number => Math.min(tile.width, tile.height);
  return shortSide(upright) < COMFORTABLE_TILE && shortSide(turned) > 1.1 * shortSide(upright)
    ? turned
    : upright;
}

function fit(size: Size, room: Box, isTurned: boolean): Layout {
  const span = turn({ x: size.columns, y: size.rows + 0.5 }, isTurned);
  const widest = room.width / span.x;
  const tallest = room.height / span.y;
  const limit = Math.min(LARGEST_TILE, MOST_STRETCH * Math.min(widest, tallest));
  const side = (most: number): number => Math.floor(Math.max(SMALLEST_TILE, Math.min(most, limit)));
  // Tiles are stretched only where square ones would be small.
  const square = Math.min(widest, tallest);
  const tile =
    square >= COMFORTABLE_TILE
      ? { width: side(square), height: side(square) }
      : { width: side(widest), height: side(tallest) };
  return {
    size,
    isTurned,
    tile,
    width: span.x * tile.width,
    height: span.y * tile.height,
    scrolls: square < SMALLEST_TILE,
  };
}

/** Between the board's axes and the screen's; turning twice changes nothing. */
export function turn({ x, y }: Point, isTurned: boolean): Point {
  return isTurned ? { x: y, y: x } : { x, y };
}

export function centreOf({ size, isTurned, tile }: Layout, cell: number): Point {
  const { column, row } = placeOf(cell, size);
  const { x, y } = turn({ x: column + 0.5, y: row + (isLowered(column) ? 1 : 0.5) }, isTurned);
  return { x: x * tile.width, y: y * tile.height };
}

export function cellAt({ size, isTurned, tile }: Layout, point: Point): number | undefined {
  const { x, y } = turn({ x: point.x / tile.width, y: point.y / tile.height }, isTurned);
  const column = Math.floor(x);
  return cellOf(size, column, Math.floor(isLowered(column) ? y - 0.5 : y));
}

/** The tiles that a drag takes between two of its points, which may be far apart when it is fast. */
export function cellsAlong(layout: Layout, from: Point, to: Point): number[] {
  const { width, height } = layout.tile;
  const steps = Math.ceil((8 * Math.hypot(to.x - from.x, to.y - from.y)) / Math.min(width, height));
  const cells: number[] = [];
  for (let step = 1; step <= steps; step++) {
    const point = {
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    };
    const cell = cellAt(layout, point);
    if (cell === undefined || cell === cells.at(-1)) continue;
    const centre = centreOf(layout, cell);
    if (Math.hypot((point.x - centre.x) / width, (point.y - centre.y) / height) <= DRAG_REACH)
      cells.push(cell);
  }
  return cells;
}

/** The tile one step away on the screen. It always touches `cell`. */
export function cellBeside({ size, isTurned }: Layout, cell: number, step: Point): number | undefined {
  const { column, row } = placeOf(cell, size);
  const { x, y } = turn(step, isTurned);
  return cellOf(size, column + x, row + y);
}

function cellOf({ columns, rows }: Size, column: number, row: number): number | undefined {
  return column >= 0 && column < columns && row >= 0 && row < rows ? column * rows + row : undefined;
}
