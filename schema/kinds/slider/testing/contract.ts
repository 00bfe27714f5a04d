import { directionOf, gapOf } from '../position.ts';
import { dealOf, puzzleOf } from './games.ts';

const puzzle = puzzleOf(3);

export const contract = {
  puzzle,
  deal: (_rules, seed) => dealOf(puzzle, { level: 'medium', limit: 40, seed }),
  randomAction(_rules, state, random) {
    if (random.below(20) === 0) return { type: random.below(2) ? 'hint' : 'reset' };
    const cells = [...state.tiles.keys()].filter((cell) => directionOf(state, cell));
    return { type: 'slide', cell: cells[random.below(cells.length)] };
  },
  refusedAction: (state) => ({ type: 'slide', cell: gapOf(state) }),
};
