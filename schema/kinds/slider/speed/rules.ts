import type { Move, Outcome, PlayRules } from '../../../game/rules.ts';
import type { SpeedStart } from '../../../generated/speed-game.js';
import { distance, gapOf, isSolved, type Position, sideOf, slide } from '../position.ts';

export interface SpeedState extends SpeedStart {
  /** Absent until the first move, which starts the clock. */
  progress?: {
    /** The `at` of the first move. */
    startedAt: number;
    /** From the first move to the latest. */
    milliseconds: number;
    /** One for each tile that has slid. */
    moves: number;
  };
}

/** Slides the tile in `cell`, and every tile between it and the blank. */
export interface SpeedAction {
  cell: number;
}

export function isSpeed(state: object): state is SpeedState {
  return 'mode' in state;
}

/** The cells whose tiles a slide from `cell` moves, nearest the blank first. None unless it is in line with the blank. */
export function cellsUpTo(position: Position, cell: number): number[] {
  const [side, gap] = [sideOf(position), gapOf(position)];
  const isInLine = cell % side === gap % side || Math.floor(cell / side) === Math.floor(gap / side);
  const length = isInLine && cell in position.tiles ? distance(side, gap, cell) : 0;
  return Array.from({ length }, (_, index) => gap + ((cell - gap) / length) * (index + 1));
}

function apply(state: SpeedState, { cell, at }: Move<SpeedAction>): Outcome<SpeedState> {
  if (isSolved(state)) return { ok: false, reason: 'the game is over' };
  const cells = cellsUpTo(state, cell);
  if (cells.length === 0) return { ok: false, reason: 'that tile is not in line with the blank' };
  const { startedAt = at, moves = 0 } = state.progress ?? {};
  const progress = { startedAt, milliseconds: at - startedAt, moves: moves + cells.length };
  return { ok: true, state: { ...state, tiles: [...cells.reduce<Position>(slide, state).tiles], progress } };
}

export const speedRules: Omit<PlayRules<SpeedState, SpeedAction>, 'version'> = {
  apply,
  status: (state) => (isSolved(state) ? 'won' : 'playing'),
  division: () => 'Speed',
  score: ({ progress, ...position }) =>
    progress && isSolved(position)
      ? { unit: 'speed', value: progress.moves, milliseconds: progress.milliseconds }
      : undefined,
};
