import { createRandom } from '../../../game/random.ts';
import type { SpeedStart } from '../../../generated/speed-game.js';
import { shuffleDistance } from '../levels.ts';
import { manhattan } from '../position.ts';
import { randomPosition } from '../shuffle.ts';
import type { Grid } from '../start.ts';

/**
 * The tiles of a deal are at least this far from home in all, so no seed gives a board that is nearly solved.
 * It is a little over two standard deviations below the average, and so leaves out about one shuffle in a hundred.
 */
export function leastDistance(side: number): number {
  return Math.max(4, shuffleDistance(side) - Math.floor(0.75 * side * side));
}

/** The shuffle that a seed stands for. A score is checked against it, perhaps by a later release: never change it. */
export function dealSpeed(grid: Grid, seed: number): SpeedStart {
  const random = createRandom(seed);
  for (;;) {
    const { tiles, blank } = randomPosition(grid, random);
    if (manhattan({ tiles, blank }) >= leastDistance(grid.side))
      return { mode: 'speed', seed, tiles: [...tiles], blank };
  }
}

/** Why `start` is not a deal for this grid. A player can choose a seed, but not where the tiles lie. */
export function faultOfSpeedStart(grid: Grid, { seed, tiles, blank }: SpeedStart): string | undefined {
  if (tiles.length !== grid.side ** 2 || blank !== grid.blank) return 'the deal is for another puzzle';
  return dealSpeed(grid, seed).tiles.join() === tiles.join()
    ? undefined
    : 'the deal is not the shuffle that its seed gives';
}
