import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf } from '../../../schema/kinds/jigsaw/grid.ts';
import { poseOf } from '../../../schema/kinds/jigsaw/state.ts';
import { deal, dropHome } from '../../../schema/kinds/jigsaw/testing/games.ts';
import { planTidy } from '../../../schema/kinds/jigsaw/tidy.ts';
import { sitAt } from './testing/seat.ts';

/** Opens a game that has had these moves, and adds to them. */
function open(start, moves = []) {
  const seat = sitAt(start, { save: { moves } });
  return {
    ...seat,
    moves,
    poses: () => piecesOf(start.grid).map((piece) => poseOf(seat.table.state, piece)),
  };
}

test('undo brings back any sorting, after two presses of Tidy and on a later visit', () => {
  const place = fc.integer({ min: -3000, max: 3000 });
  const drop = fc.record({
    type: fc.constant('drop'),
    pieces: fc.tuple(fc.nat(19)),
    x: place,
    y: place,
    turn: fc.nat(3),
  });
  fc.assert(
    fc.property(fc.array(drop), (drops) => {
      const start = deal({ rows: 4, columns: 5, rotation: true });
      const first = open(start, [...drops]);
      const sorted = first.poses();
      first.sorter.tidy();
      first.sorter.tidy();
      const later = open(start, first.moves);
      expect(later.table.canUndo.value).toBe(true);
      later.sorter.undoTidy();
      expect([later.poses(), later.table.canUndo.value]).toEqual([sorted, false]);
    }),
    { numRuns: 30 },
  );
});

test('undo steps back through tidies, and leaves a piece that was moved since', () => {
  const start = deal({ rows: 4, columns: 5 });
  const { game, sorter, poses } = open(start);
  const scattered = poses();
  sorter.tidy();
  game.play(planTidy(game.state.value, piecesOf(start.grid), { width: 400, height: 900 }));
  game.play(dropHome(start, 7));
  const placed = poses()[7];
  sorter.undoTidy();
  sorter.undoTidy();
  expect(poses()).toEqual(scattered.with(7, placed));
});

test('a game keeps its key as it is played, and a new scatter has another', () => {
  const [start, other] = [1, 2].map((shuffle) => deal({ rows: 2, columns: 2 }, shuffle));
  expect(open(start, [dropHome(start, 0)]).game.key).toBe(open(start).game.key);
  expect(open(other).game.key).not.toBe(open(start).game.key);
});
