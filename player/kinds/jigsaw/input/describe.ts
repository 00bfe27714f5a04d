import { groupOf } from '../../../../schema/kinds/jigsaw/state.ts';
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
  const facts = [
    kind,
    ...(length > 1 ? [`in a group of ${length}`] : []),
    nameColour(...table.palette.colourOf(piece)),
  ];
  if (table.marked.value.has(piece)) facts.push('marked');
  return `${facts.join(', ')}: ${sides.map(({ direction, shape }) => `${SIDE_NAMES[direction]} ${shape}`).join(', ')}`;
}

export function describePlace(table: Table, { beside, direction }: Place): string {
  return `${RELATIONS[direction]} ${describePiece(table, beside)}`;
}
