import { fallFrom, placeOf, type Size } from '../../../schema/kinds/words/graph.ts';
import type { Turn } from './play.ts';

/** How a tile comes into its cell. */
export interface Arrival {
  /** A tile is `turning` over when planting a word changed its letter. */
  by: 'falling' | 'turning';
  /** How far it falls. */
  rows: number;
  /** Milliseconds before it starts. */
  wait: number;
}

/** Long enough to see a word's tiles burst before others fall over them. */
const BURST_MILLISECONDS = 70;
const DEAL_MILLISECONDS = 240;

/** For each cell, how its tile arrived at the latest turn, if it moved. With no turn, the board has just been dealt. */
export function arrivalsOf(size: Size, turn: Turn | undefined): (Arrival | undefined)[] {
  if (!turn?.played || turn.after.deals > turn.before.deals) {
    return Array.from({ length: size.columns * size.rows }, (_, cell) => {
      const { column, row } = placeOf(cell, size);
      const lateness = (column / size.columns + (size.rows - row) / size.rows) / 2;
      return { by: 'falling', rows: size.rows + 1, wait: Math.round(DEAL_MILLISECONDS * lateness) };
    });
  }
  const { before, after, played } = turn;
  return fallFrom(size, played.path).map((origin, cell) => {
    const rows = placeOf(cell, size).row - origin;
    const wasChanged = origin >= 0 && before.letters[cell - rows] !== after.letters[cell];
    if (wasChanged) return { by: 'turning', rows, wait: BURST_MILLISECONDS };
    return rows > 0 ? { by: 'falling', rows, wait: BURST_MILLISECONDS } : undefined;
  });
}
