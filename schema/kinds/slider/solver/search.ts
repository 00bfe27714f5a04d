import type { Position } from '../position.ts';
import { beginDescent, type Guide } from './descent.ts';

export interface Limits {
  /** The most moves worth finding. */
  longest: number;
  /** How many positions to generate before giving up. */
  budget: number;
  /** Above 1, the search trusts its estimate that much more: it is far quicker, but no longer optimal. */
  greed?: number;
  /**
   * Tries each bound first on the routes that keep some of their slack, the moves beyond the estimate, for later.
   * They are few, and a shortest route is usually among them, which spares most of the last and largest pass.
   * The answer is still optimal, but which of the shortest routes it is then depends on the guide.
   */
  scouts?: boolean;
}

/** A scout's reserve of slack runs down to nothing at this many moves from the end. Tuned on random boards. */
const ENDGAME = 25;

export interface Finding {
  /** Absent when there is none within the limits. */
  route?: string;
  /** Whether it was the budget that ended the search. */
  gaveUp: boolean;
  /** Positions generated. */
  nodes: number;
}

/** IDA*. Of several shortest routes it finds the first in the order of DIRECTIONS, unless it scouts. */
export function search(position: Position, guide: Guide, limits: Limits): Finding {
  const { longest, budget, greed = 1, scouts } = limits;
  const { estimate, nodes, pass } = beginDescent(position, guide, budget);
  // All routes from a position are odd or all are even, as its estimates are, so the bound rises by two.
  const firstBound = Math.floor(estimate * greed);
  for (let bound = firstBound; bound <= longest && nodes() <= budget; bound += 2) {
    const slack = bound - firstBound;
    const reserves = scouts && slack >= 4 && bound > ENDGAME ? [slack / 2, 0] : [0];
    for (const reserve of reserves) {
      const route = pass(allowancesFor(bound, reserve, greed));
      if (route !== undefined) return { route, gaveUp: false, nodes: nodes() };
    }
  }
  return { gaveUp: nodes() > budget, nodes: nodes() };
}

/** The largest estimate that is still worth following after each move of a route of `bound` moves. */
function allowancesFor(bound: number, reserve: number, greed: number): number[] {
  const allowances: number[] = [];
  for (let left = bound - 1; left >= 0; left--) {
    const kept = left > ENDGAME ? Math.round((reserve * (left - ENDGAME)) / (bound - ENDGAME)) : 0;
    allowances.push(Math.floor(left / greed) - kept);
  }
  return allowances;
}
