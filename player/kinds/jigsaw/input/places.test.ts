import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutOf } from '../../../../schema/kinds/jigsaw/cut.ts';
import { layoutOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import { allGroups, groupOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { CUTS, deal, dropHome, play } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { placesFor, turnedSides } from './places.ts';

test.each(CUTS)(
  'with the %s cut, the places to try include the true one, among the first, and few others',
  (name) => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 0, max: 3 }), (seed, turn) => {
        const picture = { width: 6, height: 4 };
        let state = deal({ ...layoutOf(4, 5, name), seed, rotation: true, picture }, seed);
        const cut = cutOf(state.grid);
        const beside = (piece) => cut.pieces[piece].neighbours.filter((other) => other !== undefined);
        const pair = [0, beside(0)[0]];
        for (const piece of pair) state = play(state, dropHome(state, piece));
        state = play(state, { type: 'drop', pieces: [0], x: 0, y: 0, turn });
        for (const piece of pair.flatMap(beside).filter((other) => !pair.includes(other))) {
          const others = allGroups(state).filter((group) => group !== groupOf(state, piece));
          const places = placesFor(state, cut, piece, turn, others);
          const joins = ({ x, y }) =>
            play(state, { type: 'drop', pieces: [piece], x, y, turn }).joins > state.joins;
          expect(places.slice(0, 3).some(joins)).toBe(true);
          expect(places.length).toBeLessThan(2 * others.length);
        }
      }),
    );
  },
);

test("a hexagon's sides are told clockwise from the top, as it is turned", () => {
  const cut = cutOf(deal({ rows: 3, columns: 3, cut: 'hexagons' }).grid);
  const told = (turn) => turnedSides(cut, 4, turn).map(({ direction, neighbour }) => [direction, neighbour]);
  expect(told(0)).toEqual([
    [1, 2],
    [2, 5],
    [3, 8],
    [5, 7],
    [6, 3],
    [7, 1],
  ]);
  expect(told(1)).toEqual([
    [0, 3],
    [1, 1],
    [3, 2],
    [4, 5],
    [5, 8],
    [7, 7],
  ]);
});
