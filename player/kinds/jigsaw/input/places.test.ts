import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutGrid } from '../../../../schema/kinds/jigsaw/cut.ts';
import { allGroups, groupOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { deal, dropBeside, dropHome, play } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { placesFor } from './places.ts';

test('the places to try include the true one, among the first, and few others', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 0, max: 3 }), (seed, turn) => {
      let state = deal({ rows: 4, columns: 5, seed, rotation: true, picture: { width: 6, height: 4 } }, seed);
      for (const piece of [0, 1]) state = play(state, dropHome(state, piece));
      state = play(state, { type: 'drop', pieces: [0], x: 0, y: 0, turn });
      for (const piece of [2, 5, 6]) {
        const others = allGroups(state).filter((group) => group !== groupOf(state, piece));
        const places = placesFor(state, cutGrid(state.grid), piece, turn, others);
        const { x, y } = dropBeside(state, piece, 0);
        expect(places.slice(0, 3)).toContainEqual(expect.objectContaining({ x, y }));
        expect(places.length).toBeLessThan(2 * others.length);
      }
    }),
  );
});
