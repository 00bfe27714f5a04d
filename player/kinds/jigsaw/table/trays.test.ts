import { signal } from '@preact/signals';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import { groupOf, isLoose, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { CUTS, deal, dropHome, WINDOW } from '../../../../schema/kinds/jigsaw/testing/games.ts';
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

test('whatever a player does, each piece is in one place, and there again on the next visit', () => {
  const [piece, tray] = [fc.nat(11), fc.nat(2)];
  const actions = [
    ({ trayHand }, { pieces, tray }) => trayHand.stow(pieces, { tray, before: pieces[0] }),
    ({ trayHand }, { pieces }) => trayHand.unstow(pieces),
    ({ hand, table }, { piece }) =>
      hand.pickUp(piece) && [hand.moveTo(dropHome(table.state, piece)), hand.drop()],
    ({ trayHand, hand }, { piece }) => trayHand.pull(piece) && hand.drop(),
    ({ table }, { tray }) => table.trays.remove(tray),
    ({ sorter }) => sorter.tidy(),
    ({ sorter }) => sorter.tidyByColour(),
    ({ sorter }) => sorter.undoTidy(),
  ];
  const steps = fc.array(
    fc.record({ action: fc.nat(actions.length - 1), piece, tray, pieces: fc.array(piece) }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...CUTS), fc.boolean(), steps, (cut, startsInTray, steps) => {
      const dealt = deal({ rows: 3, columns: 4, cut });
      const seat = sitAt(dealt, { startsInTray });
      for (const step of steps) actions[step.action](seat, step);
      const stowed = seat.contents().flat();
      const lying = seat.table.resting.value.flatMap(({ pieces }) => pieces);
      expect([...stowed, ...lying].sort((a, b) => a - b)).toEqual(all);
      expect(stowed.every((each) => isLoose(groupOf(seat.table.state, each)))).toBe(true);
      expect(sitAt(dealt, { save: seat.save, startsInTray }).contents()).toEqual(seat.contents());
    }),
    { numRuns: 40 },
  );
});

test("a phone's tray starts mixed and unsaved, keeps a piece that is turned, and stays away once removed", () => {
  const { hand, table, save, contents } = sitAt(start, { startsInTray: true });
  const [pieces] = contents();
  expect([pieces.length, save.notes]).toEqual([12, undefined]);
  expect(pieces).not.toEqual(all);
  hand.turnHeldOr(3, 1);
  expect(poseOf(table.state, 3).turn).toBe((poseOf(start, 3).turn + 1) % 4);
  expect(sitAt(start, { save, startsInTray: true }).contents()).toEqual([pieces]);
  table.trays.remove(0);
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
