import { expect, test } from 'vitest';
import { cutOf } from '../../../../schema/kinds/jigsaw/cut.ts';
import { headOf } from '../../../../schema/kinds/jigsaw/cuts/tab.ts';
import { plus, turned } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { allGroups, poseOf, toTable } from '../../../../schema/kinds/jigsaw/state.ts';
import { deal, dropHome, play } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { pieceAt } from './lookup.ts';

const start = deal({ rows: 4, columns: 4, rotation: true });
const cut = cutOf(start.grid);

test('a piece is picked by its tabs, and not through its sockets, however it is turned', () => {
  for (const piece of [5, 6, 9, 10]) {
    const pose = poseOf(start, piece);
    for (const [index, { shape }] of cut.sidesOf(piece).entries()) {
      const pick = (distance) =>
        pieceAt(cut, allGroups(start), plus(pose, turned({ x: 0, y: -distance }, index + pose.turn)));
      const expected = shape === 'tab' ? piece : undefined;
      expect([pick(360), pick(640)]).toEqual([expected, expected]);
    }
  }
});

test.each(['hexagons', 'irregular'])(
  'a piece of the %s cut is picked by its tabs, and not through its sockets',
  (name) => {
    const state = deal({ rows: 3, columns: 4, cut: name, rotation: true });
    const shapes = cutOf(state.grid);
    for (const [piece, group] of state.groups.entries()) {
      for (const { curve, shape } of shapes.sidesOf(piece).filter((side) => side.shape !== 'flat')) {
        expect(pieceAt(shapes, state.groups, toTable(group, headOf(curve)))).toBe(
          shape === 'tab' ? piece : undefined,
        );
      }
    }
  },
);

test('the last piece dropped is on top, but a larger group never buries a piece', () => {
  const pile = (state, piece) => play(state, { ...dropHome(state, 0), pieces: [piece] });
  const topOf = (state) => pieceAt(cut, allGroups(state), dropHome(state, 0));
  const heap = [15, 10].reduce(pile, start);
  expect(topOf(heap)).toBe(10);
  expect(topOf(play(pile(heap, 0), dropHome(heap, 1)))).toBe(10);
});
