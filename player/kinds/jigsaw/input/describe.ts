import { SIDES } from '../../../../schema/kinds/jigsaw/grid.ts';
import { groupOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { copyFor, onWhite } from '../picture.ts';
import type { Table } from '../table/table.ts';
import { nameColour } from './colour-name.ts';
import { shapesOf } from './places.ts';

/** The picture at one pixel a piece. */
const swatches = new WeakMap<Table, ImageData>();

/** A piece in words: "Corner piece, dark green: top flat, right tab, bottom socket, left flat". */
export function describePiece(table: Table, piece: number, turn = groupOf(table.state, piece).turn): string {
  const shapes = shapesOf(table.cut, piece, turn);
  const flats = shapes.filter((shape) => shape === 'flat').length;
  const kind = ['Inner', 'Edge'][flats] ?? 'Corner';
  const { length } = groupOf(table.state, piece).pieces;
  const sides = SIDES.map((side, index) => `${side} ${shapes[index]}`).join(', ');
  return `${kind} piece${length > 1 ? ` in a group of ${length}` : ''}, ${colourOf(table, piece)}: ${sides}`;
}

function colourOf(table: Table, piece: number): string {
  const { rows, columns } = table.cut.grid;
  let swatch = swatches.get(table);
  if (!swatch) {
    const canvas = onWhite(copyFor(table.picture, columns), { width: columns, height: rows });
    swatch = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, columns, rows);
    swatches.set(table, swatch);
  }
  const [red = 0, green = 0, blue = 0] = swatch.data.subarray(4 * piece);
  return nameColour(red, green, blue);
}
