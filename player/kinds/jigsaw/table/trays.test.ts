// @vitest-environment happy-dom
import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { piecesOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import { poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { deal, dropHome, WINDOW } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { planTidy } from '../../../../schema/kinds/jigsaw/tidy.ts';
import { sitAt } from '../testing/seat.ts';

const start = deal({ rows: 3, columns: 4, rotation: true });
const all = piecesOf(start.grid);
const room = () => ({ remotePlayers: signal([]), grab() {}, drag() {}, release() {} });

function expectApart(state, pieces) {
  const poses = pieces.map((piece) => poseOf(state, piece));
  const gaps = poses.flatMap((a, at) => poses.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  expect(Math.min(...gaps)).toBeGreaterThan(1500);
}

test("a phone's tray starts mixed and unsaved, keeps a piece that is turned, and stays away once removed", () => {
  const { hand, trayHand, table, save, contents } = sitAt(start, { startsInTray: true });
  const [pieces] = contents();
  expect([pieces.length, save.notes]).toEqual([12, undefined]);
  expect(pieces).not.toEqual(all);
  hand.turnHeldOr(3, 1);
  expect(poseOf(table.state, 3).turn).toBe((poseOf(start, 3).turn + 1) % 4);
  expect(sitAt(start, { save, startsInTray: true }).contents()).toEqual([pieces]);
  trayHand.removeTray(0);
  expect(sitAt(start, { save, startsInTray: true }).contents()).toEqual([]);
});

test('joined pieces stay on the table, and damaged trays leave every piece there', () => {
  const { game, trayHand, contents } = sitAt(start);
  for (const piece of [0, 1]) game.play(dropHome(start, piece));
  trayHand.stow([0, 1, 2], { tray: 0 });
  expect(contents()).toEqual([[2]]);
  const open = (notes) => sitAt(start, { save: { moves: [], notes } }).contents();
  expect(open({ version: 1, trays: [null], sorts: [] })).toEqual([]);
  expect(open({ version: 1, trays: [{ name: '', pieces: [2, 2, 99, '3'] }], sorts: [] })).toEqual([[2]]);
  const steps = [{ moves: [[99, 1, 0, 0, 0, 0, 0]], homes: [], heaped: [] }];
  const { table } = sitAt(start, {
    save: { moves: [], notes: { version: 2, trays: [{ name: '', pieces: [2] }], steps } },
  });
  expect([[...table.trays.stowed.value], table.history.canUndo.value]).toEqual([[2], false]);
});

test('a selection follows a piece out of its tray, and an emptied tray covers nothing', () => {
  const { table, hand, trayHand, sorter, contents } = sitAt(start, { startsInTray: true });
  table.selection.value = [0, 5, 10];
  hand.pickUp(5);
  hand.moveTo({ x: 0, y: 0 });
  trayHand.drop(undefined);
  expect(contents()[0]).toHaveLength(9);
  expect(Math.hypot(poseOf(table.state, 10).x, poseOf(table.state, 10).y)).toBeLessThan(2000);
  expectApart(table.state, [0, 5, 10]);
  sorter.tidy();
  trayHand.unstow(all);
  expectApart(table.state, all);
});

test('in a room, trays move nothing, outlast a tidy, and give up a piece that someone else takes', () => {
  const multiplayer = room();
  const { game, table, hand, trayHand, save, contents } = sitAt(start, { multiplayer });
  trayHand.stow([0, 1, 2, 3], { tray: 0 });
  trayHand.unstow([3]);
  expect(save.moves).toEqual([]);
  game.play(planTidy(start, all, WINDOW));
  expect(contents()).toEqual([[0, 1, 2]]);

  multiplayer.remotePlayers.value = [{ id: 'bo', hold: { pieces: [1], pose: poseOf(table.state, 1) } }];
  expect(hand.pickUp(1)).toBe(false);
  game.play(dropHome(start, 1));
  expect(contents()).toEqual([[0, 2]]);
});
