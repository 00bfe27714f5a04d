import {
  directionOf,
  isSolved,
  opposite,
  type Position,
  sideOf,
  slide,
  solvedPosition,
  straightened,
} from './position.ts';
import type { SliderAction } from './rules.ts';

/** A known way to finish from a position. */
export interface Plan {
  position: Position;
  route: string;
  /** False once the player has strayed from it, when a search may find a better way. */
  isBest: boolean;
}

/**
 * Keeps a plan true after an action, by taking back a move that strays from it. A hint is never longer than
 * the plan, so following hints always ends in a win, even where the solver is not optimal.
 */
export function planAfter(plan: Plan, action: SliderAction): Plan {
  const { position } = plan;
  if (action.type === 'hint') return plan;
  if (!('cell' in action)) {
    return { position: solvedPosition(sideOf(position), position.blank), route: '', isBest: true };
  }
  const route = straightened(opposite(directionOf(position, action.cell) as string) + plan.route);
  const isBest = isSolved(position) || (plan.isBest && route.length < plan.route.length);
  return { position: slide(position, action.cell), route, isBest };
}
