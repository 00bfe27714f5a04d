import { type Random, shuffled } from '../../game/random.ts';
import { isSolvable, type Position, solvedPosition } from './position.ts';
import type { Grid } from './start.ts';

/** Any solvable position, each with the same chance. Speed deals depend on this exact sequence. */
export function randomPosition({ side, blank }: Grid, random: Random): Position {
  const { tiles } = solvedPosition(side, blank);
  for (;;) {
    const position = { tiles: shuffled(tiles, random), blank };
    if (isSolvable(position)) return position;
  }
}
