import { countOf, piecesOf } from '../grid.ts';
import { planTidy } from '../tidy.ts';
import { deal, dropHome, puzzleOf, WINDOW } from './games.ts';

const puzzle = puzzleOf({ rows: 3, columns: 4, seed: 7 });

export const contract = {
  puzzle,
  deal: (_rules, seed) => deal({ ...puzzle, rotation: seed % 2 === 1 }, seed),
  randomAction(_rules, state, random) {
    const piece = () => random.below(countOf(state.grid));
    const anywhere = () => random.below(40_000) - 20_000;
    const choice = random.below(10);
    if (choice === 0) return planTidy(state, piecesOf(state.grid), WINDOW) ?? dropHome(state, piece());
    if (choice > 2) return dropHome(state, piece());
    const turn = state.rotation ? random.below(4) : 0;
    if (choice === 2)
      return { type: 'place', pieces: [piece()], spots: [{ x: anywhere(), y: anywhere(), turn }] };
    return { type: 'drop', pieces: [piece(), piece()], x: anywhere(), y: anywhere(), turn };
  },
  refusedAction: (state) => ({ type: 'drop', pieces: [countOf(state.grid)], x: 0, y: 0, turn: 0 }),
};
