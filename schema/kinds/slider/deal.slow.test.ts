import { describe, expect, it } from 'vitest';
import { createRandom } from '../../game/random.ts';
import { checkedRules } from './checks.ts';
import { deal } from './deal.ts';
import { findLevel, fitsLimit, levelsOf, mysteryLevel, shuffleDistance, suggestedLevel } from './levels.ts';
import { manhattan } from './position.ts';
import { randomPosition } from './shuffle.ts';
import { FULL_BUDGET, solve } from './solver/solve.ts';
import { faultOfStart } from './start.ts';
import { positionsByDepth, solves } from './testing/exhaustive.ts';
import { dealOf, puzzleOf } from './testing/games.ts';

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

describe('par', () => {
  it.each([
    [2, 3],
    [2, 1],
    [3, 8],
    [3, 4],
  ])('is the depth that exhaustive search finds, for side %i and a blank in cell %i', (side, blank) => {
    const depths = positionsByDepth(side, blank);
    for (const { id, par } of levelsOf(side)) {
      const atPar = new Set(depths[par].map(({ tiles }) => tiles.join()));
      const deals = Array.from({ length: 40 }, (_, seed) =>
        dealOf(puzzleOf(side, blank), { level: id, seed }),
      );
      expect(deals.filter(({ tiles }) => !atPar.has(tiles.join()))).toEqual([]);
    }
  });

  it.each([15, 6])('is the optimal length of every 4×4 deal, for a blank in cell %i', (blank) => {
    for (const { id, par } of levelsOf(4)) {
      for (let seed = 0; seed < 5; seed++) {
        const start = dealOf(puzzleOf(4, blank), { level: id, seed });
        const { route, optimal } = solve(start, FULL_BUDGET);
        expect([route.length, optimal]).toEqual([par, true]);
      }
    }
  });

  it.each(SIDES)('comes with a solution and passes the check, at every level of side %i', async (side) => {
    for (const blank of [side * side - 1, side]) {
      const puzzle = puzzleOf(side, blank);
      for (const { id, par } of levelsOf(side)) {
        const start = dealOf(puzzle, { level: id, limit: par ? 200 : null });
        expect(solves(start, start.solution)).toBe(true);
        expect(checkedRules.isGame({ start, moves: [] })).toBe(true);
        expect(await checkedRules.checkStart(puzzle, start)).toBeUndefined();
        if (par && side > 4) expect([manhattan(start), start.solution.length]).toEqual([par, par]);
      }
    }
  });
});

// A walk with a fair coin at each fork, or one that is kept whenever it is a shortest route, fails this.
it.each([
  [3, 'easy', 40],
  [3, 'medium', 10],
  [4, 'easy', 10],
])('gives every board of side %i at level %s the same chance', (side, level, drawsEach) => {
  const blank = side * side - 1;
  const { par } = findLevel(side, level);
  const counts = new Map(positionsByDepth(side, blank, par)[par].map(({ tiles }) => [tiles.join(), 0]));
  const random = createRandom(7);
  for (let draw = 0; draw < counts.size * drawsEach; draw++) {
    const key = deal({ side, blank, level, limit: 200 }, random).tiles.join();
    counts.set(key, counts.get(key) + 1);
  }
  const chiSquare = [...counts.values()].reduce(
    (sum, count) => sum + (count - drawsEach) ** 2 / drawsEach,
    0,
  );
  expect(chiSquare).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
});

it.each([5, 10])('holds a full shuffle of side %i to the distance of an average one', (side) => {
  const random = createRandom(1);
  const distances = Array.from({ length: 2000 }, () =>
    manhattan(randomPosition({ side, blank: side * side - 1 }, random)),
  );
  const mean = distances.reduce((sum, distance) => sum + distance) / distances.length;
  expect(Math.abs(mean / shuffleDistance(side) - 1)).toBeLessThan(0.01);
});

it.each(SIDES)('suggests a level that fits every limit, for side %i', (side) => {
  for (let limit = 5; limit <= 200; limit++) {
    const level = findLevel(side, suggestedLevel(side, limit));
    expect(fitsLimit(level, limit)).toBe(true);
    if (level.id !== 'warm-up') expect(limit).toBeGreaterThan(2 * level.par);
  }
});

describe('a mystery', () => {
  const hidden = (side, blank, level, seed) =>
    deal({ side, blank, level, limit: null, isMystery: true }, createRandom(seed));

  it.each([
    [2, 0],
    [3, 1],
    [4, 1],
    [5, 4],
  ])('of side %i leaves at most %i tiles at home, and every move back takes one nearer', (side, most) => {
    for (let seed = 0; seed < 24; seed++) {
      const start = hidden(side, seed % side ** 2, mysteryLevel(side), seed);
      const atHome = start.tiles.filter((tile, cell) => tile === cell && tile !== start.blank);
      expect(atHome.length).toBeLessThanOrEqual(most);
      expect(manhattan(start)).toBe(start.solution.length);
    }
  });

  it.each([2, 3, 4, 6])('of side %i is still a fair deal of each level', (side) => {
    for (const { id } of levelsOf(side).slice(0, 4)) {
      const blank = side ** 2 - 1;
      expect(faultOfStart({ side, blank }, hidden(side, blank, id, 1))).toBeUndefined();
    }
  });
});
