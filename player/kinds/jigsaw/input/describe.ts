import { pieceOf } from '../../../../schema/kinds/jigsaw/cut.ts';
import { mapBox } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import { groupOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { rectOf } from '../draw/scene.ts';
import { copyFor } from '../picture.ts';
import type { Table } from '../table/table.ts';
import { nameColour } from './colour-name.ts';
import { type Place, turnedSides } from './places.ts';

/** Both lists go by eighths of a turn, clockwise from up. */
const SIDE_NAMES = ['top', 'top right', 'right', 'bottom right', 'bottom', 'bottom left', 'left', 'top left'];
const RELATIONS = [
  'It is above this piece:',
  'It is above and to the right of this piece:',
  'It is to the right of this piece:',
  'It is below and to the right of this piece:',
  'It is below this piece:',
  'It is below and to the left of this piece:',
  'It is to the left of this piece:',
  'It is above and to the left of this piece:',
];

/** A piece in words: "Corner piece, dark green: top flat, right tab, bottom socket, left flat". */
export function describePiece(table: Table, piece: number, turn = groupOf(table.state, piece).turn): string {
  const sides = turnedSides(table.cut, piece, turn);
  const flats = sides.filter(({ shape }) => shape === 'flat').length;
  const kind = ['Inner piece', 'Edge piece'][flats] ?? 'Corner piece';
  const { length } = groupOf(table.state, piece).pieces;
  const facts = [kind, ...(length > 1 ? [`in a group of ${length}`] : []), colourOf(table, piece)];
  return `${facts.join(', ')}: ${sides.map(({ direction, shape }) => `${SIDE_NAMES[direction]} ${shape}`).join(', ')}`;
}

export function describePlace(table: Table, { beside, direction }: Place): string {
  return `${RELATIONS[direction]} ${describePiece(table, beside)}`;
}

/** The piece's cell, shrunk to one pixel from a copy of the picture that has few more. */
function colourOf({ cut, picture }: Table, piece: number): string {
  const copy = copyFor(picture, (2 * cut.size.width) / UNIT);
  const cell = mapBox(pieceOf(cut.grid, piece).cell, ({ x, y }) => ({
    x: (x * copy.width) / cut.size.width,
    y: (y * copy.height) / cut.size.height,
  }));
  const context = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(copy, ...rectOf(cell), 0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return nameColour(red, green, blue);
}
