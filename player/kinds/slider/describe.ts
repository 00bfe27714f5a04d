import { type Direction, directionOf, type Position, sideOf } from '../../../schema/kinds/slider/position.ts';

const WAYS: Record<Direction, string> = { U: 'up', L: 'left', D: 'down', R: 'right' };

export function describePlace(position: Position, cell: number): string {
  const side = sideOf(position);
  return `row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;
}

/** "Tile 5, row 2, column 3, slides left". A tile's number is its place in the solved picture. */
export function describeCell(position: Position, cell: number): string {
  const tile = position.tiles[cell] as number;
  const place = describePlace(position, cell);
  if (tile === position.blank) return `Blank, ${place}`;
  const direction = directionOf(position, cell);
  return `Tile ${tile + 1}, ${place}${tile === cell ? ', in place' : ''}${direction ? `, slides ${WAYS[direction]}` : ''}`;
}

/** "tile 5 left", for a tile beside the gap. */
export function describeSlide(position: Position, cell: number): string {
  return `tile ${(position.tiles[cell] as number) + 1} ${WAYS[directionOf(position, cell) as Direction]}`;
}
