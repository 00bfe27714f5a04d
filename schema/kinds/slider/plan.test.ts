import fc from 'fast-check';
import { expect, it } from 'vitest';
import { planAfter } from './plan.ts';
import { cellsAlong } from './position.ts';
import { solves } from './testing/exhaustive.ts';
import { dealOf, puzzleOf } from './testing/games.ts';

const start = dealOf(puzzleOf(4, 5), { level: 'easy' });
const first = { position: start, route: start.solution, isBest: true };

it('stays best for as long as it is followed', () => {
  const slides = cellsAlong(start, start.solution).map((cell) => ({ type: 'slide', cell }));
  expect(slides.slice(0, 3).reduce(planAfter, first)).toMatchObject({
    route: start.solution.slice(3),
    isBest: true,
  });
});

it('solves the board whatever the player does, and knows when it may not be best', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...'ULDRULDRULDR', 'reset', 'hint'), { maxLength: 40 }),
      (inputs) => {
        let plan = first;
        for (const input of inputs) {
          const [cell] = input.length === 1 ? cellsAlong(plan.position, input) : [];
          if (cell === -1) continue;
          const hasStrayed = cell !== undefined && plan.route !== '' && input !== plan.route[0];
          plan = planAfter(plan, cell === undefined ? { type: input } : { type: 'slide', cell });
          expect(solves(plan.position, plan.route)).toBe(true);
          if (hasStrayed) expect(plan.isBest).toBe(false);
        }
      },
    ),
  );
});
