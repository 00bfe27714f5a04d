import type { Position } from '../../../schema/kinds/slider/position.ts';
import { FULL_BUDGET, type Solution, solve } from '../../../schema/kinds/slider/solver/solve.ts';

export default function search(position: Position): Solution {
  return solve(position, FULL_BUDGET);
}
