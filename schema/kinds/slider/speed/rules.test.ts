import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judge, replay } from '../../../game/replay.ts';
import { checkedRules as rules } from '../checks.ts';
import { gapOf, isSolvable, manhattan, solvedPosition } from '../position.ts';
import { dealOf, puzzleOf, speedSolve } from '../testing/games.ts';
import { dealSpeed, leastDistance } from './deal.ts';

const grids = fc
  .integer({ min: 2, max: 10 })
  .chain((side) => fc.record({ side: fc.constant(side), blank: fc.nat(side * side - 1) }));
const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

describe('a deal', () => {
  test('can be solved, is far from solved, and passes the check', () =>
    fc.assert(
      fc.asyncProperty(grids, seeds, async (grid, seed) => {
        const start = dealSpeed(grid, seed);
        expect(isSolvable(start)).toBe(true);
        expect(manhattan(start)).toBeGreaterThanOrEqual(leastDistance(grid.side));
        expect(rules.isGame({ start, moves: [] })).toBe(true);
        expect(await rules.checkStart(puzzleOf(grid.side, grid.blank), start)).toBeUndefined();
      }),
    ));

  test('is frozen, since scores that wait to be sent are checked against it', () => {
    expect(dealSpeed({ side: 4, blank: 15 }, 1).tiles.join(' ')).toMatchInlineSnapshot(
      `"6 13 2 0 12 3 4 8 7 10 15 14 9 11 1 5"`,
    );
    expect([2, 3, 4, 5, 6, 7, 8, 9, 10].map(leastDistance).join(' ')).toMatchInlineSnapshot(
      `"4 8 25 58 109 183 282 414 578"`,
    );
  });

  test('is any of the allowed boards with the same chance', () => {
    const boards = Array.from({ length: 5000 }, (_, seed) => dealSpeed({ side: 2, blank: 3 }, seed));
    const counts = new Map();
    for (const { tiles } of boards) counts.set(String(tiles), (counts.get(String(tiles)) ?? 0) + 1);
    expect(counts.size).toBe(5);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });
});

describe('a slide', () => {
  const start = { mode: 'speed', seed: 0, tiles: [1, 0, 2, 4, 3, 5, 6, 7, 8], blank: 8 };

  test('moves a whole row or column, counts each tile, and is timed from the first', () => {
    const moves = [
      { cell: 6, at: 5000 },
      { cell: 0, at: 5250 },
      { cell: 1, at: 5330 },
    ];
    expect(replay(rules, { start, moves }).state).toMatchObject({
      tiles: [0, 8, 2, 1, 3, 5, 4, 6, 7],
      progress: { moves: 5, milliseconds: 330 },
    });
  });

  test.each([0, 4, 8, -1, 11])('from cell %i is refused', (cell) => {
    expect(rules.apply(start, { cell, at: 0 }).ok).toBe(false);
  });

  test('is undone by a slide from where the blank was', () => {
    fc.assert(
      fc.property(grids, seeds, fc.nat(9), (grid, seed, column) => {
        const dealt = dealSpeed(grid, seed);
        const gap = gapOf(dealt);
        const cell = gap - (gap % grid.side) + (column % grid.side);
        fc.pre(cell !== gap);
        const moves = [cell, gap].map((from) => ({ cell: from, at: 0 }));
        const { tiles, progress } = replay(rules, { start: dealt, moves }).state;
        expect([tiles, progress.moves]).toEqual([dealt.tiles, 2 * Math.abs(cell - gap)]);
      }),
    );
  });

  test('of a row is still refused in the standard game', () => {
    const standard = { ...dealOf(puzzleOf(3)), tiles: start.tiles };
    expect(rules.apply(standard, { type: 'slide', cell: 6, at: 0 }).ok).toBe(false);
  });
});

describe('a submitted solve', () => {
  const puzzle = puzzleOf(3);
  const game = speedSolve(puzzle, { pace: 110 });
  const count = game.moves.length;

  test('ranks under Speed, by the time from its first move to its last', async () => {
    expect(await judge(rules, puzzle, game)).toEqual({
      ok: true,
      division: 'Speed',
      score: { unit: 'speed', value: count, milliseconds: 110 * (count - 1) },
    });
  });

  const oneAway = solvedPosition(3, 8).tiles.with(7, 8).with(8, 7);
  const progress = { startedAt: 9999, milliseconds: 0, moves: 0 };
  test.each([
    ['a hand-picked deal', { start: { ...game.start, tiles: oneAway }, moves: [{ cell: 8, at: 0 }] }, 'seed'],
    ['another seed', { ...game, start: { ...game.start, seed: 2 } }, 'seed'],
    ['another grid', speedSolve(puzzleOf(2)), 'another puzzle'],
    ['another blank', speedSolve(puzzleOf(3, 0)), 'another puzzle'],
    ['a clock already set', { ...game, start: { ...game.start, progress } }, 'not a game'],
    ['a move too few', { ...game, moves: game.moves.slice(0, -1) }, 'did not end'],
    ['a move too many', { ...game, moves: [...game.moves, { cell: 7, at: 99_999 }] }, 'is over'],
  ])('with %s is refused', async (_, submitted, reason) => {
    expect((await judge(rules, puzzle, submitted)).reason).toContain(reason);
  });
});
