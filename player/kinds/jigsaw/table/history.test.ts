// @vitest-environment happy-dom
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { piecesOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import { allGroups, groupOf, isComplete, isLoose, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import {
  CUTS,
  deal,
  dropBeside,
  dropHome,
  play,
  WINDOW,
} from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { planRing, planTidy } from '../../../../schema/kinds/jigsaw/tidy.ts';
import { openRoom } from '../testing/room.ts';
import { carry, sitAt } from '../testing/seat.ts';

const start = deal({ rows: 3, columns: 4 });
const all = piecesOf(start.grid);
const ascending = (pieces) => pieces.toSorted((a, b) => a - b);
const look = ({ poses, table }) => ({ poses: poses(), trays: table.trays.all.value });

/** The loose ones among these pieces that have the middle of another on them. */
function hiddenAmong(state, pieces) {
  const lying = pieces
    .filter((piece) => isLoose(groupOf(state, piece)))
    .map((piece) => ({ piece, ...poseOf(state, piece) }));
  const covers = (a, b) => a !== b && Math.abs(a.x - b.x) < 500 && Math.abs(a.y - b.y) < 500;
  return lying.filter((a) => lying.some((b) => covers(a, b))).map(({ piece }) => piece);
}
const onTable = ({ table }) => table.resting.value.flatMap(({ pieces }) => pieces);

test('Undo takes back a wrong drop before the tidy, on a later visit too, and Redo does both again', () => {
  const first = sitAt(start);
  const looks = [look(first)];
  for (const act of [() => first.sorter.tidy(), () => carry(first, 3, { x: 0, y: 0 })]) {
    act();
    looks.push(look(first));
  }
  const later = sitAt(start, { save: first.save });
  for (const [way, index] of [
    ['undo', 1],
    ['undo', 0],
    ['undo', 0],
    ['redo', 1],
    ['redo', 2],
  ]) {
    later.hand[way]();
    expect(look(later)).toEqual(looks[index]);
  }
  later.hand.undo();
  carry(later, 4, { x: 0, y: 0 });
  expect(later.table.history.canRedo.value).toBe(false);
});

test('a join stays joined, and Undo stops at it once before it goes further back', () => {
  const seat = sitAt(start);
  seat.sorter.tidyByColour();
  for (const piece of [0, 1, 2]) carry(seat, piece, dropHome(start, piece));
  const joined = seat.poses();
  carry(seat, 1, { x: 900, y: 900 });
  seat.hand.undo();
  seat.hand.undo();
  expect([seat.poses(), seat.table.history.isAtJoin.value]).toEqual([joined, true]);
  seat.hand.undo();
  expect(seat.poses()).toEqual(all.map((piece) => (piece < 3 ? joined[piece] : poseOf(start, piece))));
  expect([seat.table.state.joins, seat.table.history.isAtJoin.value]).toEqual([2, false]);
});

test('Undo brings back a removed tray with its name and pieces, and a typed name is one step', () => {
  const seat = sitAt(start);
  const { trayHand, hand, table } = seat;
  trayHand.stow([5, 2], { tray: 0 });
  trayHand.stow([7], { tray: 1 });
  for (const name of ['S', 'Sk', 'Sky']) trayHand.renameTray(0, name);
  const before = look(seat);
  trayHand.removeTray(0);
  expect(seat.contents()).toEqual([[7]]);
  hand.undo();
  expect(look(seat)).toEqual(before);
  hand.undo();
  expect(table.trays.nameOf(0)).toBe('Tray 1');
});

test('a piece in a tray joins nothing, by a drop beside its old place or by a turn', () => {
  const seat = sitAt(start);
  seat.trayHand.stow([1], { tray: 0 });
  carry(seat, 0, dropBeside(start, 0, 1));
  expect([seat.table.state.joins, seat.contents()]).toEqual([0, [[1]]]);
  expect(seat.save.moves.reduce(play, start).joins).toBe(0);

  const turning = sitAt(deal({ rows: 3, columns: 4, rotation: true }));
  turning.game.play(dropHome(start, 0));
  turning.game.play({ ...dropHome(start, 1), turn: 3 });
  turning.trayHand.stow([1], { tray: 0 });
  turning.hand.turnHeldOr(1, 1);
  expect([turning.table.state.joins, turning.poses()[1].turn, turning.contents()]).toEqual([0, 0, [[1]]]);
});

test('the table that a room starts from has the pieces of the trays in free places', () => {
  const seat = sitAt(start);
  seat.trayHand.stow([1, 2], { tray: 0 });
  carry(seat, 11, poseOf(start, 1));
  expect(hiddenAmong(seat.table.state, all)).toEqual([1, 11]);
  expect(hiddenAmong(seat.table.laidOut(), all)).toEqual([]);
});

test('a game keeps its key as it is played, and a new scatter has another', () => {
  const keyOf = (dealt, ...moves) => sitAt(dealt, { save: { moves } }).game.key;
  expect(keyOf(start, dropHome(start, 0))).toBe(keyOf(start));
  expect(keyOf(deal({ rows: 3, columns: 4 }, 2))).not.toBe(keyOf(start));
});

test('a save of version 1 keeps its trays, and its tidies and sorts can be undone in turn', () => {
  const loose = all.slice(3);
  const first = planTidy(start, loose, WINDOW);
  const tidied = play(start, first);
  const moves = [first, planRing(tidied, loose, WINDOW)];
  const sorts = [
    { order: [0, 1, 2], movedTable: true },
    { order: [1, 0, 2], movedTable: false },
  ];
  const notes = { version: 1, trays: [{ name: 'Sky', pieces: [2, 1, 0] }], sorts };
  const seat = sitAt(start, { save: { moves, notes } });
  expect(seat.table.trays.all.value).toEqual(notes.trays);
  for (const [state, order] of [
    [play(tidied, moves[1]), [1, 0, 2]],
    [tidied, [0, 1, 2]],
    [start, [0, 1, 2]],
  ]) {
    seat.hand.undo();
    expect([seat.poses(), seat.contents()]).toEqual([all.map((piece) => poseOf(state, piece)), [order]]);
  }
  expect(seat.table.history.canUndo.value).toBe(false);
});

test('Undo of what an earlier release emptied from a tray hides nothing', () => {
  const covering = { ...dropHome(start, 11), ...poseOf(start, 1) };
  const emptying = { type: 'tidy', pieces: [1], spots: [{ x: 0, y: 0 }] };
  const seat = sitAt(start, { save: { moves: [covering, emptying] } });
  seat.hand.undo();
  expect(seat.poses()[1]).not.toMatchObject({ x: 0, y: 0 });
  expect(hiddenAmong(seat.table.state, all)).toEqual([]);
});

describe('in a room', () => {
  function twoPlayers() {
    const { join, referee } = openRoom(start);
    return { referee, ana: join({ startsInTray: true }), bo: join() };
  }

  test('dragging several out of a tray is no tidy, and one Undo puts them all back', () => {
    const { ana, bo, referee } = twoPlayers();
    const before = look(ana);
    ana.table.selection.value = [0, 5, 10];
    carry(ana, 5, { x: 0, y: 0 });
    ana.deliver();
    expect([ana.contents()[0].length, bo.poses(), bo.told, referee.tidies]).toEqual([9, ana.poses(), [], []]);
    ana.hand.undo();
    ana.deliver();
    expect([look(ana), bo.poses(), bo.told]).toEqual([before, before.poses, []]);
  });

  test('moves that are lost with the connection return to their tray, joined or not', () => {
    const { ana } = twoPlayers();
    const before = look(ana);
    for (const piece of [0, 1]) carry(ana, piece, dropHome(start, piece));
    expect(ana.table.state.joins).toBe(1);
    ana.cut();
    expect(look(ana)).toEqual(before);
  });

  test("Undo is only for one's own moves, but anyone can take back a tidy", () => {
    const { ana, bo } = twoPlayers();
    const before = bo.poses();
    bo.sorter.tidyByColour();
    bo.deliver();
    expect(ana.table.history.canUndo.value).toBe(false);
    ana.sorter.takeBack(ana.sorter.roomTidy());
    ana.deliver();
    expect([bo.poses(), bo.told]).toEqual([before, ['Player undid the tidy.']]);

    carry(ana, 0, { x: 0, y: 0 });
    ana.deliver();
    carry(bo, 0, { x: 900, y: 0 });
    bo.deliver();
    ana.hand.undo();
    expect(ana.poses()[0]).toMatchObject({ x: 900, y: 0 });
  });
});

describe('whatever is done, at random', () => {
  /** Where a player lets go of a piece is their own affair, so only these may leave one on another. */
  const BY_HAND = {
    home: (seat, { piece }) => carry(seat, piece, dropHome(seat.table.state, piece)),
    beside: (seat, { piece }) => carry(seat, piece, dropBeside(seat.table.state, piece, (piece + 1) % 12)),
    onto: (seat, { piece }) => carry(seat, piece, poseOf(seat.table.state, (piece + 6) % 12)),
    several(seat, { piece, pieces }) {
      seat.table.selection.value = [piece, ...pieces];
      carry(seat, piece, { x: 0, y: 0 });
      seat.table.clearChosen();
    },
  };
  const BY_PROGRAM = {
    stow: ({ trayHand }, { pieces, tray }) => trayHand.stow(pieces, { tray, before: pieces[0] + 1 }),
    unstow: ({ trayHand }, { pieces }) => trayHand.unstow(pieces),
    tap: ({ trayHand, hand, table }, { piece }) =>
      table.trays.stowed.value.has(piece) && trayHand.pull(piece) && hand.drop(),
    turn: ({ hand }, { piece }) => hand.turnHeldOr(piece, 1),
    add: ({ trayHand }) => trayHand.addTray(),
    remove: ({ trayHand }, { tray }) => trayHand.removeTray(tray),
    tidy: ({ sorter }) => sorter.tidy(),
    colour: ({ sorter }) => sorter.tidyByColour(),
    takeBack: ({ sorter }) => sorter.roomTidy() && sorter.takeBack(sorter.roomTidy()),
    undo: ({ hand }) => hand.undo(),
    redo: ({ hand }) => hand.redo(),
  };
  const ACTIONS = { ...BY_HAND, ...BY_PROGRAM };
  const steps = fc.array(
    fc.record({
      action: fc.constantFrom(...Object.keys(ACTIONS), 'undo', 'undo', 'stow'),
      piece: fc.nat(11),
      pieces: fc.array(fc.nat(11), { maxLength: 5 }),
      tray: fc.nat(2),
      player: fc.nat(1),
      isLost: fc.constantFrom(false, false, false, true),
      comesBack: fc.constantFrom(false, false, false, true),
    }),
    { maxLength: 40, size: 'max' },
  );
  const games = fc
    .record({ cut: fc.constantFrom(...CUTS), rotation: fc.boolean() })
    .map((game) => deal({ rows: 3, columns: 4, ...game }));
  const RUNS = { numRuns: 40, seed: 25 };

  /** Plays a step, and checks what holds after any. `heaped` collects the pieces that a hand has put on others. */
  function check(seats, step, heaped, settle = () => {}) {
    const seat = seats[step.player % seats.length];
    const { table } = seat;
    const stowed = [...table.trays.stowed.value].filter((piece) => piece !== step.piece);
    ACTIONS[step.action](seat, step);
    expect(stowed.filter((piece) => !isLoose(groupOf(table.state, piece)))).toEqual([]);
    settle(seat);
    for (const each of seats) {
      const { state } = each.table;
      expect(ascending([...each.contents().flat(), ...onTable(each)])).toEqual(all);
      // In a room the others see the pieces of a tray, which may thus be covered without the player seeing it.
      const hidden = hiddenAmong(state, each.table.multiplayer && each !== seat ? all : onTable(each));
      if (step.action in BY_HAND) for (const piece of hidden) heaped.add(piece);
      else expect(hidden.filter((piece) => !heaped.has(piece))).toEqual([]);
    }
  }

  test('alone, each piece is in one place and in sight, and Undo and Redo restore any step but a join', () => {
    fc.assert(
      fc.property(games, fc.boolean(), steps, (dealt, startsInTray, steps) => {
        let seat = sitAt(dealt, { startsInTray });
        const heaped = new Set();
        for (const step of steps) {
          const [before, { joins }] = [look(seat), seat.table.state];
          check([seat], step, heaped);
          const after = look(seat);
          if (isComplete(seat.table.state)) return;
          const isNew =
            !['undo', 'redo'].includes(step.action) && JSON.stringify(before) !== JSON.stringify(after);
          if (step.comesBack) seat = sitAt(dealt, { save: seat.save, startsInTray });
          expect(look(seat)).toEqual(after);
          if (!isNew || seat.table.state.joins > joins) continue;
          seat.hand.undo();
          expect(look(seat)).toEqual(before);
          seat.hand.redo();
          expect(look(seat)).toEqual(after);
        }
      }),
      RUNS,
    );
  });

  test('in a room with lost moves, each piece is in one place and in sight for both, who see the same table', () => {
    fc.assert(
      fc.property(games, steps, (dealt, steps) => {
        const { join, referee } = openRoom(dealt);
        const seats = [join({ startsInTray: true }), join()];
        const heaped = new Set();
        for (const step of steps) {
          if (isComplete(referee.table)) return;
          check(seats, step, heaped, (seat) => (step.isLost ? seat.cut() : seat.deliver()));
          for (const { table } of seats) expect(allGroups(table.state)).toEqual(allGroups(referee.table));
          if (!step.comesBack) continue;
          seats[step.player].leave();
          seats[step.player] = seats[step.player].sitAgain();
        }
      }),
      RUNS,
    );
  });
});
