import type { Game, Move, Outcome, PlayRules } from '../../game/rules.ts';
import type { SliderState } from '../../generated/slider-game.js';
import type { SliderPuzzle } from '../../puz/puzzle.ts';
import { blankCell } from './images.ts';
import { findLevel, type Level, levelsOf } from './levels.ts';
import { directionOf, gapOf, isSolved, sideOf, slide, solvedPosition } from './position.ts';
import { isSpeed, type SpeedAction, type SpeedState, speedRules } from './speed/rules.ts';
import type { Grid } from './start.ts';

export type { SliderState };
/** An undo slides the tile in `cell` back, and returns the move that it cost. */
export type SliderAction = { type: 'slide' | 'undo'; cell: number } | { type: 'reset' | 'hint' };
export type SliderGame = Game<SliderState, SliderAction>;

/** Of the standard game or of Speed. */
export type AnyState = SliderState | SpeedState;
export type AnyAction = SliderAction | SpeedAction;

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

function apply(state: SliderState, move: Move<SliderAction>): Outcome<SliderState> {
  if (state.status !== 'playing') return { ok: false, reason: 'the game is over' };
  if (!('cell' in move)) {
    // Reset shows the solved picture but leaves the status alone: only a slide can win.
    const tiles = move.type === 'reset' ? [...solvedPosition(sideOf(state), state.blank).tiles] : state.tiles;
    return {
      ok: true,
      state: { ...state, tiles, milliseconds: move.at, unranked: state.unranked ?? move.type },
    };
  }
  if (!directionOf(state, move.cell)) return { ok: false, reason: 'that tile is not beside the blank' };
  const next = slide(state, move.cell);
  if (move.type === 'undo') {
    return state.unranked && state.moves > 0
      ? {
          ok: true,
          state: { ...state, tiles: [...next.tiles], moves: state.moves - 1, milliseconds: move.at },
        }
      : { ok: false, reason: 'only a move of an unranked game can be taken back' };
  }
  const moves = state.moves + 1;
  const status = isSolved(next) ? 'won' : moves === state.limit ? 'lost' : 'playing';
  return { ok: true, state: { ...state, tiles: [...next.tiles], moves, milliseconds: move.at, status } };
}

const standardRules: Omit<PlayRules<SliderState, SliderAction>, 'version'> = {
  apply,
  status: (state) => state.status,
  division: (state) => divisionOf(levelOf(state)),
  score: ({ status, unranked, moves, milliseconds }) =>
    status === 'won' && !unranked ? { unit: 'moves', value: moves, milliseconds } : undefined,
};

function rulesOf(state: AnyState): Omit<PlayRules<AnyState, AnyAction>, 'version'> {
  return isSpeed(state) ? speedRules : standardRules;
}

export const sliderRules: PlayRules<AnyState, AnyAction> = {
  version: 1,
  apply: (state, move) => rulesOf(state).apply(state, move),
  status: (state) => rulesOf(state).status(state),
  division: (state) => rulesOf(state).division(state),
  score: (state) => rulesOf(state).score(state),
  progress(state): number {
    // A board that is in order but not won has been reset.
    if (isSolved(state)) return Number(rulesOf(state).status(state) === 'won');
    const { tiles, blank } = state;
    return tiles.filter((tile, cell) => tile === cell && tile !== blank).length / (tiles.length - 1);
  },
};

/** The cell of the tile that an undo would slide back. Undefined at the deal, and at a reset. */
export function cellToUndo({ start, moves }: SliderGame): number | undefined {
  // A tile that has slid lies where the blank was before.
  let gaps = [gapOf(start)];
  for (const move of moves) {
    if (move.type === 'slide') gaps.push(move.cell);
    else if (move.type === 'undo') gaps.pop();
    else if (move.type === 'reset') gaps = [start.blank];
  }
  return gaps.at(-2);
}
