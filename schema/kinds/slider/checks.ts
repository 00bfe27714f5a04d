// What judges a game that nobody vouches for. No move needs it, so a board does not load it.
import type { Game, Rules } from '../../game/rules.ts';
import { validateSliderGame } from '../../generated/slider-game.js';
import { validateSpeedGame } from '../../generated/speed-game.js';
import type { SliderPuzzle } from '../../puz/puzzle.ts';
import { findLevel, MAX_OPTIMAL_SIDE } from './levels.ts';
import { manhattan, sideOf } from './position.ts';
import { type AnyAction, type AnyState, gridOf, levelOf, type SliderState, sliderRules } from './rules.ts';
import { faultOfSpeedStart } from './speed/deal.ts';
import { isSpeed } from './speed/rules.ts';
import { faultOfStart } from './start.ts';

/** What the schema cannot say: the tiles fill a square grid once each, and the grid has this level. */
function isPlayable(state: SliderState): boolean {
  const { tiles, blank, level } = state;
  return (
    Number.isInteger(sideOf(state)) &&
    blank < tiles.length &&
    tiles.every((_, tile) => tiles.includes(tile)) &&
    findLevel(sideOf(state), level) !== undefined
  );
}

async function checkStart(puzzle: SliderPuzzle, start: AnyState): Promise<string | undefined> {
  const grid = gridOf(puzzle);
  if (isSpeed(start)) return faultOfSpeedStart(grid, start);
  const fault = faultOfStart(grid, start);
  const par = start.solution.length;
  if (fault || grid.side > MAX_OPTIMAL_SIDE || manhattan(start) === par) return fault;
  // The search never looks deeper than the level's par, which bounds its work whatever the deal.
  const { shortestWithin } = await import('./solver/optimal.ts');
  return shortestWithin(start, par - 1) === undefined
    ? undefined
    : `the deal does not belong to ${levelOf(start).name}`;
}

export const checkedRules: Rules<SliderPuzzle, AnyState, AnyAction> = {
  ...sliderRules,
  leaderboardSize: 10,
  isGame: (value): value is Game<AnyState, AnyAction> =>
    validateSpeedGame(value) || (validateSliderGame(value) && isPlayable(value.start)),
  checkStart,
};
