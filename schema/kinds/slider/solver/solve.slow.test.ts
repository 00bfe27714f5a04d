import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../game/random.ts';
import { follow, manhattan, solvedPosition } from '../position.ts';
import { randomPosition } from '../shuffle.ts';
import { scrambledBy } from '../start.ts';
import { positionsByDepth, solves } from '../testing/exhaustive.ts';
import { createWalks } from '../walks.ts';
import { patternGuide, plainGuide } from './optimal.ts';
import { search } from './search.ts';
import { FULL_BUDGET, solve } from './solve.ts';

const UNLIMITED = { longest: Number.POSITIVE_INFINITY, budget: Number.POSITIVE_INFINITY };

/** The positions for which the solver's answer is not an optimal route of their depth. */
function wronglySolved(depths, every = 1) {
  return depths.flatMap((positions, depth) =>
    positions.filter((position, index) => {
      if (index % every !== 0) return false;
      const { route, optimal } = solve(position, FULL_BUDGET);
      return !optimal || route.length !== depth || !solves(position, route);
    }),
  );
}

describe('against exhaustive search', () => {
  it.each([0, 1, 2, 3])('solves the 12 boards of a 2×2 whose blank belongs in cell %i', (blank) => {
    const depths = positionsByDepth(2, blank);
    expect(depths.flat()).toHaveLength(12);
    expect(wronglySolved(depths)).toEqual([]);
  });

  it('solves all 181,440 boards of a 3×3, with 221 at depth 30 and 2 at depth 31', () => {
    const depths = positionsByDepth(3, 8);
    expect(depths.flat()).toHaveLength(181_440);
    expect(depths.slice(30).map((positions) => positions.length)).toEqual([221, 2]);
    expect(wronglySolved(depths)).toEqual([]);
  });

  it.each([1, 4])('solves a 3×3 at every depth when the blank belongs in cell %i', (blank) => {
    expect(wronglySolved(positionsByDepth(3, blank), 200)).toEqual([]);
  });

  it('solves every 4×4 within 12 moves by the pattern tables', () => {
    patternGuide(15);
    const depths = positionsByDepth(4, 15, 12);
    expect(depths[12]).toHaveLength(7808);
    expect(wronglySolved(depths)).toEqual([]);
  });
});

describe('4×4', () => {
  it.each([...Array(16).keys()])(
    'finds the same route with tables as without, for a blank in cell %i',
    (blank) => {
      const random = createRandom(blank);
      const walks = createWalks(4, blank, 36);
      for (let count = 0; count < 8; count++) {
        const position = follow(solvedPosition(4, blank), walks.draw(random));
        const { route } = search(position, patternGuide(blank), UNLIMITED);
        expect(route).toBe(search(position, plainGuide(4), UNLIMITED).route);
        expect(solves(position, route)).toBe(true);
      }
    },
  );

  it('scouts its way to routes of the same length in fewer nodes', () => {
    const random = createRandom(1);
    const nodes = { plain: 0, scouting: 0 };
    for (let count = 0; count < 20; count++) {
      const position = randomPosition({ side: 4, blank: 15 }, random);
      const plain = search(position, patternGuide(15), UNLIMITED);
      const scouting = solve(position, FULL_BUDGET);
      expect([scouting.route.length, solves(position, scouting.route)]).toEqual([plain.route.length, true]);
      nodes.plain += plain.nodes;
      nodes.scouting += scouting.nodes;
    }
    expect(nodes.scouting).toBeLessThan(nodes.plain);
  });

  it('answers past its budget with a good route that is not called optimal', () => {
    const position = randomPosition({ side: 4, blank: 15 }, createRandom(3));
    const best = solve(position, FULL_BUDGET);
    const hurried = solve(position, best.nodes / 10);
    expect([best.optimal, hurried.optimal]).toEqual([true, false]);
    expect(solves(position, hurried.route)).toBe(true);
    expect(hurried.route.length).toBeLessThan(1.3 * best.route.length);
    expect(hurried.nodes).toBeLessThan(best.nodes);
  });
});

describe('large grids', () => {
  it.each([
    [5, 24],
    [5, 0],
    [5, 12],
    [6, 5],
    [7, 42],
    [8, 27],
    [9, 4],
    [10, 99],
  ])(
    'solves a shuffled grid of side %i with its blank in cell %i, and does not call that optimal',
    (side, blank) => {
      const position = randomPosition({ side, blank }, createRandom(side));
      const { route, optimal } = solve(position, FULL_BUDGET);
      expect(solves(position, route)).toBe(true);
      expect(optimal).toBe(false);
      expect(route.length).toBeLessThan(3.5 * manhattan(position));
    },
  );

  it('does not take a nearly solved grid apart', () => {
    expect(solve(scrambledBy({ side: 10, blank: 99 }, 'UULLUL'), FULL_BUDGET).route).toBe('UULLUL');
  });
});
