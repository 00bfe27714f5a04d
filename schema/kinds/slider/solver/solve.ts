import { MAX_OPTIMAL_SIDE } from '../levels.ts';
import { type Position, sideOf, straightened } from '../position.ts';
import { patternGuide, plainGuide, searchShortest } from './optimal.ts';
import { peel } from './peel.ts';
import { search } from './search.ts';

export interface Solution {
  route: string;
  /** Whether the route is known to be a shortest one. */
  optimal: boolean;
  /** Positions that the searches generated. */
  nodes: number;
}

/** In generated positions. Enough for all but the very deepest 4×4 boards, and ten to twenty seconds at worst. */
export const FULL_BUDGET = 500_000_000;
/** For someone who is waiting: about a second at worst. */
export const HINT_BUDGET = 40_000_000;
/** For each try at a large grid, and for the 4×4 that is left of it. */
const QUICK_BUDGET = 500_000;

const UNLIMITED = Number.POSITIVE_INFINITY;

/** Solves a solvable position: optimally, if it is at most 4×4 and that takes no more than `budget`. */
export function solve(position: Position, budget: number): Solution {
  return sideOf(position) > MAX_OPTIMAL_SIDE ? solveLarge(position) : solveSmall(position, budget);
}

function solveSmall(position: Position, budget: number): Solution {
  const isAlwaysQuick = sideOf(position) < MAX_OPTIMAL_SIDE;
  let { route, nodes } = searchShortest(position, {
    longest: UNLIMITED,
    budget: isAlwaysQuick ? UNLIMITED : budget,
    scouts: !isAlwaysQuick,
  });
  const optimal = route !== undefined;
  // Ever greedier searches, each with more to spend, so that one of them gets there.
  for (let round = 1; route === undefined; round++) {
    const limits = { longest: UNLIMITED, budget: (budget / 4) * round, greed: 1 + round / 5 };
    const finding = search(position, patternGuide(position.blank), limits);
    route = finding.route;
    nodes += finding.nodes;
  }
  return { route, optimal, nodes };
}

function solveLarge(position: Position): Solution {
  // A grid that is nearly solved needs only a few moves, where peeling would take it apart.
  const near = search(position, plainGuide(sideOf(position)), { longest: UNLIMITED, budget: QUICK_BUDGET });
  if (near.route !== undefined) return { route: near.route, optimal: false, nodes: near.nodes };
  const { route, rest } = peel(position);
  const inner = solve(rest, QUICK_BUDGET);
  return { route: straightened(route + inner.route), optimal: false, nodes: near.nodes + inner.nodes };
}
