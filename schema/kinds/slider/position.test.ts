import fc from 'fast-check';
import { expect, it } from 'vitest';
import { directionOf, follow, isSolvable, reversed, solvedPosition, straightened } from './position.ts';
import { positionsByDepth } from './testing/exhaustive.ts';

it('moves a tile only along a row or column, and never round an edge', () => {
  const position = solvedPosition(3, 3);
  const ways = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((cell) => directionOf(position, cell) ?? '.');
  expect(ways.join('')).toBe('.D...L.U...');
});

it.each([0, 4, 7])('calls solvable just what can be reached when the blank belongs in cell %i', (blank) => {
  for (const position of positionsByDepth(3, blank, 12).flat()) {
    const [a, b] = [...position.tiles.keys()].filter((cell) => position.tiles[cell] !== blank);
    const swapped = position.tiles.with(a, position.tiles[b]).with(b, position.tiles[a]);
    expect([isSolvable(position), isSolvable({ tiles: swapped, blank })]).toEqual([true, false]);
  }
});

it('undoes a route by its reverse, and keeps its effect when straightening it', () => {
  const routes = fc.string({ unit: fc.constantFrom(...'ULDR'), maxLength: 12 });
  const start = solvedPosition(10, 55);
  fc.assert(
    fc.property(routes, (route) => {
      const end = follow(start, route);
      fc.pre(end !== undefined);
      expect(follow(end, reversed(route))).toEqual(start);
      expect(follow(start, straightened(route))).toEqual(end);
      expect(straightened(route)).not.toMatch(/UD|DU|LR|RL/);
    }),
  );
});
