import { directionOf, type Position, sideOf } from '../../../schema/kinds/slider/position.ts';
import { t } from '../../ui/language/messages.ts';

/** A cell as people count it, for a message. */
export function placeOf(position: Position, cell: number): { row: number; column: number } {
  const side = sideOf(position);
  return { row: Math.floor(cell / side) + 1, column: (cell % side) + 1 };
}

/** The number of the tile in a cell, and the way that it can slide, for a message. */
export function slideOf(position: Position, cell: number): { tile: number; way: string } {
  return { tile: (position.tiles[cell] as number) + 1, way: directionOf(position, cell) ?? '' };
}

export function describeCell(position: Position, cell: number, isHinted = false): string {
  const tile = position.tiles[cell];
  const place = placeOf(position, cell);
  return tile === position.blank
    ? t.slider.blank(place)
    : t.slider.tile({ ...place, ...slideOf(position, cell), isHome: tile === cell, isHinted });
}
