import { type Position, sideOf } from '../../../../schema/kinds/slider/position.ts';

/**
 * Which of the groups that are solved in turn a tile belongs to, from 0: its row, or its fringe, which is a row and
 * a column together. They count from the corner farthest from the blank's home, where a solve begins.
 */
export function groupOf(position: Position, tile: number, by: 'rows' | 'fringe'): number {
  const side = sideOf(position);
  const inward = (line: number, home: number): number => (home < (side - 1) / 2 ? side - 1 - line : line);
  const row = inward(Math.floor(tile / side), Math.floor(position.blank / side));
  return by === 'rows' ? row : Math.min(row, inward(tile % side, position.blank % side));
}

/** One for each row of the largest grid. Neighbours differ in lightness too, for those who see few hues. */
const COLOURS = [
  '#ff8272',
  '#ffdc5e',
  '#4cc98a',
  '#a8dcff',
  '#ad8cff',
  '#ffd0e6',
  '#f59e38',
  '#d3f08c',
  '#5aa5f2',
  '#e4e1ec',
];

export function colourOf(position: Position, tile: number, by: 'rows' | 'fringe'): string {
  return COLOURS[groupOf(position, tile, by)] as string;
}
