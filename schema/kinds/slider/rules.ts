import type { Game, Move, Outcome, Rules } from '../../game/rules.ts';
import { type SliderState, validateSliderGame } from '../../generated/slider-game.js';
import type { SliderPuzzle } from '../../puz/puzzle.ts';
import { blankCell } from './blank.ts';
import { findLevel, type Level, levelsOf, MAX_OPTIMAL_SIDE } from './levels.ts';
import { directionOf, isSolved, manhattan, sideOf, slide, solvedPosition } from './position.ts';
import { faultOfStart, type Grid } from './start.ts';

export type { SliderState };
export type SliderAction = { type: 'slide'; cell: number } | { type: 'reset' | 'hint' };
export type SliderGame = Game<SliderState, SliderAction>;

export function gridOf(puzzle: SliderPuzzle): Grid {
  return { side: Math.sqrt(puzzle.number), blank: blankCell(puzzle) };
}

export function levelOf(state: SliderState): Level {
  return findLevel(sideOf(state), state.level) as Level;
}

function divisionOf({ name, par }: Level): string {
  return par === undefined ? name : `${name} · par ${par}`;
}

/** A puzzle's leaderboards, easiest first. */
export function divisionsOf(puzzle: SliderPuzzle): string[] {
  return levelsOf(gridOf(puzzle).side).map(divisionOf);
}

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

function apply(state: SliderState, move: Move<SliderAction>): Outcome<SliderState> {
  if (state.status !== 'playing') return { ok: false, reason: 'the game is over' };
  if (move.type !== 'slide') {
    // Reset shows the solved picture but leaves the status alone: only a slide can win.
    const tiles = move.type === 'reset' ? [...solvedPosition(sideOf(state), state.blank).tiles] : state.tiles;
    return {
      ok: true,
      state: { ...state, tiles, milliseconds: move.at, unranked: state.unranked ?? move.type },
    };
  }
  if (!directionOf(state, move.cell)) return { ok: false, reason: 'that tile is not beside the blank' };
  const next = slide(state, move.cell);
  const moves = state.moves + 1;
  const status = isSolved(next) ? 'won' : moves === state.limit ? 'lost' : 'playing';
  return { ok: true, state: { ...state, tiles: [...next.tiles], moves, milliseconds: move.at, status } };
}

async function checkStart(puzzle: SliderPuzzle, start: SliderState): Promise<string | undefined> {
  const grid = gridOf(puzzle);
  const fault = faultOfStart(grid, start);
  const par = start.solution.length;
  if (fault || grid.side > MAX_OPTIMAL_SIDE || manhattan(start) === par) return fault;
  // The search never looks deeper than the level's par, which bounds its work whatever the deal.
  const { shortestWithin } = await import('./solver/optimal.ts');
  return shortestWithin(start, par - 1) === undefined
    ? undefined
    : `the deal does not belong to ${levelOf(start).name}`;
}

export const sliderRules: Rules<SliderPuzzle, SliderState, SliderAction> = {
  version: 1,
  leaderboardSize: 10,
  isGame: (value): value is SliderGame => validateSliderGame(value) && isPlayable(value.start),
  checkStart,
  apply,
  status: (state) => state.status,
  division: (state) => divisionOf(levelOf(state)),
  score: ({ status, unranked, moves, milliseconds }) =>
    status === 'won' && !unranked ? { unit: 'moves', value: moves, milliseconds } : undefined,
};
