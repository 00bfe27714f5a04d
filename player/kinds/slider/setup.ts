import type { LevelId } from '../../../schema/generated/slider-game.js';
import { parseChallenge } from '../../../schema/kinds/slider/challenge.ts';
import {
  findLevel,
  fitsLimit,
  MAX_LIMIT,
  MAX_OPTIMAL_SIDE,
  MIN_LIMIT,
  suggestedLevel,
} from '../../../schema/kinds/slider/levels.ts';
import { gridOf, type SliderState } from '../../../schema/kinds/slider/rules.ts';
import type { Terms } from '../../../schema/kinds/slider/start.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { SetupContext } from '../board.ts';

export interface SliderSetup {
  /** As typed. */
  limit: string;
  /** Counts only on a large grid. */
  noLimit: boolean;
  /** The player's own choice; without one, the limit decides. */
  level?: LevelId;
  /** The deal that a link brought, in place of all the above. */
  challenge?: SliderState;
  isLinkDamaged?: boolean;
}

/** The limit that was typed, or undefined when it is not a whole number in range. */
export function parseLimit(typed: string): number | undefined {
  const digits = typed.normalize('NFKC').trim();
  const limit = Number(digits);
  return /^\d+$/.test(digits) && limit >= MIN_LIMIT && limit <= MAX_LIMIT ? limit : undefined;
}

/** What a setup comes to on one puzzle. It may have been chosen for a grid of another size. */
export function termsOf(puzzle: SliderPuzzle, setup: SliderSetup): Terms {
  const grid = gridOf(puzzle);
  const limit = setup.noLimit && grid.side > MAX_OPTIMAL_SIDE ? null : (parseLimit(setup.limit) ?? MAX_LIMIT);
  const chosen = findLevel(grid.side, setup.level);
  return {
    ...grid,
    limit,
    level: chosen && fitsLimit(chosen, limit) ? chosen.id : suggestedLevel(grid.side, limit),
  };
}

export function defaultSetup({ puzzle, remembered, gift, query }: SetupContext<SliderPuzzle>): SliderSetup {
  const last: Partial<SliderSetup> = gift ? { noLimit: true, level: 'easy' } : Object(remembered);
  const setup: SliderSetup = {
    limit: String(parseLimit(String(last.limit)) ?? MAX_LIMIT),
    noLimit: last.noLimit === true,
    level: last.level,
  };
  const link = query.get('challenge');
  if (link === null) return setup;
  const challenge = parseChallenge(gridOf(puzzle), link);
  return { ...setup, challenge, isLinkDamaged: !challenge };
}
