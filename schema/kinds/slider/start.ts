import type { LevelId, SliderState } from '../../generated/slider-game.js';
import { findLevel, fitsLimit, MAX_OPTIMAL_SIDE, SHUFFLE_SPREAD, shuffleDistance } from './levels.ts';
import { follow, manhattan, type Position, reversed, solvedPosition } from './position.ts';

export interface Grid {
  side: number;
  /** The cell where the blank belongs. */
  blank: number;
}

/** What a deal is asked to be. */
export interface Terms extends Grid {
  level: LevelId;
  /** Null is no limit. */
  limit: number | null;
  /** The picture is a surprise, so the deal should show little of it. */
  isMystery?: boolean;
}

/** The position that `solution` solves, or undefined when it leaves the grid. */
export function scrambledBy({ side, blank }: Grid, solution: string): Position | undefined {
  return follow(solvedPosition(side, blank), reversed(solution));
}

export function startState(
  { level, limit }: Terms,
  { tiles, blank }: Position,
  solution: string,
): SliderState {
  return { tiles: [...tiles], blank, level, limit, solution, moves: 0, milliseconds: 0, status: 'playing' };
}

/**
 * Why `start` is not a deal for this grid, by every check that needs no search. That settles the large grids,
 * whose pars are proved by distance alone; for the others a shorter solution must still be ruled out.
 */
export function faultOfStart(grid: Grid, start: SliderState): string | undefined {
  const { side, blank } = grid;
  if (start.tiles.length !== side * side || start.blank !== blank) return 'the deal is for another puzzle';
  if (start.moves > 0 || start.milliseconds > 0 || start.status !== 'playing')
    return 'the deal has been played';
  const level = findLevel(side, start.level);
  if (!level) return `a ${side}×${side} puzzle has no such level`;
  const isLarge = side > MAX_OPTIMAL_SIDE;
  if (!fitsLimit(level, start.limit)) return `the move limit is too low for ${level.name}`;
  if (scrambledBy(grid, start.solution)?.tiles.join() !== start.tiles.join()) {
    return 'the solution does not solve the deal';
  }
  const belongs =
    level.par === undefined
      ? isFairShuffle(side, start)
      : start.solution.length === level.par && (!isLarge || manhattan(start) === level.par);
  return belongs ? undefined : `the deal does not belong to ${level.name}`;
}

export function isFairShuffle(side: number, position: Position): boolean {
  const excess = manhattan(position) - shuffleDistance(side);
  return excess >= 0 && excess <= SHUFFLE_SPREAD;
}
