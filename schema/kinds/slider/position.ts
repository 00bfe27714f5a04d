/** Tiles on a square grid. Cells count from 0, row by row, and a tile is known by the cell where it belongs. */
export interface Position {
  /** The tile in each cell. */
  tiles: readonly number[];
  /** The tile that is the blank. */
  blank: number;
}

/** The way a tile moves. Opposites are two apart. A route is a string of these letters. */
export const DIRECTIONS = ['U', 'L', 'D', 'R'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function sideOf({ tiles }: Position): number {
  return Math.sqrt(tiles.length);
}

/** The cell that is empty now. */
export function gapOf({ tiles, blank }: Position): number {
  return tiles.indexOf(blank);
}

export function solvedPosition(side: number, blank: number): Position {
  return { tiles: Array.from({ length: side * side }, (_, cell) => cell), blank };
}

export function isSolved({ tiles }: Position): boolean {
  return tiles.every((tile, cell) => tile === cell);
}

/** Steps along rows and columns from one cell to another. */
export function distance(side: number, from: number, to: number): number {
  return Math.abs(Math.floor(from / side) - Math.floor(to / side)) + Math.abs((from % side) - (to % side));
}

/** How far the tiles are from home in all. A move carries one tile one step, so no solution is shorter. */
export function manhattan(position: Position): number {
  const side = sideOf(position);
  return position.tiles.reduce(
    (sum, tile, cell) => (tile === position.blank ? sum : sum + distance(side, tile, cell)),
    0,
  );
}

/** The cell whose tile would go `direction` into `gap`, or -1 when that is off the grid. */
export function sourceOf(side: number, gap: number, direction: Direction): number {
  const cell = gap + { U: side, L: 1, D: -side, R: -1 }[direction];
  return cell >= 0 && cell < side * side && distance(side, cell, gap) === 1 ? cell : -1;
}

/** The way that the tile in `cell` can go, or undefined when it is not beside the gap. */
export function directionOf(position: Position, cell: number): Direction | undefined {
  const [side, gap] = [sideOf(position), gapOf(position)];
  return cell < 0 ? undefined : DIRECTIONS.find((direction) => sourceOf(side, gap, direction) === cell);
}

/** Moves the tile in `cell`, which must be beside the gap. */
export function slide(position: Position, cell: number): Position {
  const { tiles, blank } = position;
  return { tiles: tiles.with(gapOf(position), tiles[cell] as number).with(cell, blank), blank };
}

/** The cell of each tile that `route` moves in turn, or -1 from where it leaves the grid. */
export function cellsAlong(position: Position, route: string): number[] {
  const side = sideOf(position);
  let gap = gapOf(position);
  return Array.from(route, (direction) => {
    gap = gap < 0 ? -1 : sourceOf(side, gap, direction as Direction);
    return gap;
  });
}

/** Where `route` leads, or undefined when it leaves the grid. */
export function follow(position: Position, route: string): Position | undefined {
  const cells = cellsAlong(position, route);
  return cells.includes(-1) ? undefined : cells.reduce(slide, position);
}

export function opposite(direction: string): Direction {
  return DIRECTIONS[DIRECTIONS.indexOf(direction as Direction) ^ 2] as Direction;
}

/** The route that undoes `route`. */
export function reversed(route: string): string {
  return Array.from(route, opposite).reverse().join('');
}

/** `route` without moves that are taken straight back. */
export function straightened(route: string): string {
  const kept: string[] = [];
  for (const direction of route) {
    if (kept.at(-1) === opposite(direction)) kept.pop();
    else kept.push(direction);
  }
  return kept.join('');
}

/**
 * A move swaps two cells and takes the gap one step, so the number of swaps from solved and the gap's distance
 * from home are always both even or both odd. Every position where they agree can be solved.
 */
export function isSolvable(position: Position): boolean {
  const { tiles, blank } = position;
  let inversions = 0;
  for (const [cell, tile] of tiles.entries()) {
    for (let earlier = 0; earlier < cell; earlier++) if ((tiles[earlier] as number) > tile) inversions++;
  }
  return (inversions + distance(sideOf(position), gapOf(position), blank)) % 2 === 0;
}
