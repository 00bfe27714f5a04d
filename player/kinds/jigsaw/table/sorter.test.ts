// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { isEdgePiece } from '../../../../schema/kinds/jigsaw/cut.ts';
import { piecesOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import { poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { deal, dropHome } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { clockwise } from '../../../../schema/kinds/jigsaw/tidy.ts';
import { FINISHES } from '../preferences.ts';
import { sitAt } from '../testing/seat.ts';
import { finishFor } from './palette.ts';

const start = deal({ rows: 4, columns: 6 });
const all = piecesOf(start.grid);
const stripeOf = (piece) => Math.floor((piece % 6) / 2);
const runsOf = (values) => values.filter((value, at) => value !== values[at - 1]);
const posesOf = ({ state }) => all.map((piece) => poseOf(state, piece));

test('Tidy by colour lays each colour together, in no telling order, and one Undo takes back two presses', () => {
  const { table, sorter, hand } = sitAt(start);
  const scattered = posesOf(table);
  sorter.tidyByColour();
  sorter.tidyByColour();
  const ring = all.toSorted((a, b) => clockwise(poseOf(table.state, a), poseOf(table.state, b)));
  expect(runsOf(ring.map(stripeOf))).toHaveLength(3);
  const red = (pieces) => pieces.filter((piece) => stripeOf(piece) === 0);
  expect(red(ring)).not.toEqual(red(all));
  hand.undo();
  expect([posesOf(table), table.history.canUndo.value]).toEqual([scattered, false]);
});

test('a tidy sorts the trays too, and Undo takes the tidies back in turn on a later visit', () => {
  const { table, sorter, game, save, contents } = sitAt(start, { startsInTray: true });
  game.play(dropHome(start, 8));
  const look = (seat = { table, contents }) => [posesOf(seat.table), seat.contents()];
  const first = look();
  sorter.tidy();
  expect(runsOf(contents()[0].map((piece) => isEdgePiece(start.grid, piece)))).toEqual([true, false]);
  const second = look();
  sorter.tidyByColour();
  expect(runsOf(contents()[0].map(stripeOf))).toHaveLength(3);

  const later = sitAt(start, { save });
  for (const expected of [second, first]) {
    later.hand.undo();
    expect(look(later)).toEqual(expected);
  }
  expect(later.table.history.canUndo.value).toBe(false);
});

test('a place marks the loose pieces of its colour that can be seen', () => {
  const { table, sorter, game } = sitAt(start);
  sorter.mark({ x: 3000, y: 500 });
  expect([...table.marked.value]).toEqual([2, 3, 8, 9, 14, 15, 20, 21]);
  for (const piece of [2, 3]) game.play(dropHome(start, piece));
  table.showsEdgesOnly.value = true;
  expect([...table.marked.value]).toEqual([20, 21]);
});

test('the table is green felt, unless the picture would vanish on that', () => {
  const [grass, sky, sand, night] = [
    [70, 120, 60],
    [160, 200, 250],
    [230, 220, 200],
    [30, 30, 50],
  ];
  expect(finishFor([sky, sand])).toBe(FINISHES.Felt);
  expect(finishFor([sky, sand, grass])).toBe(FINISHES.Slate);
  expect(finishFor([night, grass])).not.toMatchObject({ material: 'felt' });
});
