import { type Position, sideOf } from '../position.ts';
import type { Guide } from './descent.ts';
import { detourAutomaton } from './detours.ts';
import { manhattanEstimate, patternEstimate } from './estimate.ts';
import { memoized } from './memoized.ts';
import { type Finding, type Limits, search } from './search.ts';

/** What an easy 4×4 may cost before the pattern tables are worth building: a few milliseconds. */
const BUDGET_WITHOUT_TABLES = 200_000;

const automatonFor = memoized(detourAutomaton);

/** Ready at once, for any grid. */
export const plainGuide = memoized(
  (side): Guide => ({ ...manhattanEstimate(side), automaton: automatonFor(6) }),
);

const patternGuides = new Map<number, Guide>();

/** For 4×4. Detours longer than ten moves take more time to list than they save on a hundred boards. */
export function patternGuide(blank: number): Guide {
  const guide = patternGuides.get(blank) ?? { ...patternEstimate(blank), automaton: automatonFor(10) };
  patternGuides.set(blank, guide);
  return guide;
}

/** Searches a grid up to 4×4 with the cheapest guide that will do. */
export function searchShortest(position: Position, limits: Limits): Finding {
  const side = sideOf(position);
  if (side < 4) return search(position, plainGuide(side), limits);
  if (patternGuides.has(position.blank)) return search(position, patternGuide(position.blank), limits);
  const first = search(position, plainGuide(side), { ...limits, budget: BUDGET_WITHOUT_TABLES });
  if (!first.gaveUp) return first;
  const second = search(position, patternGuide(position.blank), limits);
  return { ...second, nodes: first.nodes + second.nodes };
}

/** The first of the shortest routes, or undefined when they are longer than `longest`. */
export function shortestWithin(position: Position, longest: number): string | undefined {
  return searchShortest(position, { longest, budget: Number.POSITIVE_INFINITY }).route;
}
