import { groupOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { formatList, t } from '../../../ui/language/messages.ts';
import type { Table } from '../table/table.ts';
import { nameColour } from './colour-name.ts';
import { type Place, turnedSides } from './places.ts';

/** A piece in words: "Corner piece, dark green: top flat, right tab, bottom socket, left flat". */
export function describePiece(table: Table, piece: number, turn = groupOf(table.state, piece).turn): string {
  const sides = turnedSides(table.cut, piece, turn);
  return t.jigsaw.piece({
    flats: sides.filter(({ shape }) => shape === 'flat').length,
    group: groupOf(table.state, piece).pieces.length,
    colour: nameColour(...table.palette.colourOf(piece)),
    isMarked: table.marked.value.has(piece),
    sides: formatList(sides.map(t.jigsaw.side), 'unit'),
  });
}

export function describePlace(table: Table, { beside, direction }: Place): string {
  return t.jigsaw.beside({ direction, piece: describePiece(table, beside) });
}
