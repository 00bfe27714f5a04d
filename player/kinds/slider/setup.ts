import type { LevelId } from '../../../schema/generated/slider-game.js';
import {
  findLevel,
  fitsLimit,
  MAX_LIMIT,
  MAX_OPTIMAL_SIDE,
  MIN_LIMIT,
  mysteryLevel,
  suggestedLevel,
} from '../../../schema/kinds/slider/levels.ts';
import type { SliderAction, SliderState } from '../../../schema/kinds/slider/rules.ts';
import { gridOf } from '../../../schema/kinds/slider/rules.ts';
import type { SpeedAction, SpeedState } from '../../../schema/kinds/slider/speed/rules.ts';
import type { Terms } from '../../../schema/kinds/slider/start.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { Session, SetupContext } from '../board.ts';

export interface SliderSetup {
  /** As typed. */
  limit: string;
  /** Counts only on a large grid. */
  noLimit: boolean;
  /** A casual game has no limit on any grid. */
  isCasual?: boolean;
  /** The player's own choice; without one, the limit decides. */
  level?: LevelId;
  /** Speed takes the place of a limit and a level. */
  isSpeed?: boolean;
  /** A link's challenge, as it came. If it can be played, it takes the place of all the above. */
  challenge?: string;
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
  const isUnlimited = setup.isCasual || (setup.noLimit && grid.side > MAX_OPTIMAL_SIDE);
  const limit = isUnlimited ? null : (parseLimit(setup.limit) ?? MAX_LIMIT);
  const chosen = findLevel(grid.side, setup.level);
  return {
    ...grid,
    limit,
    isMystery: puzzle.mystery,
    level: chosen && fitsLimit(chosen, limit) ? chosen.id : suggestedLevel(grid.side, limit),
  };
}

export function defaultSetup({
  puzzle,
  remembered,
  isCasual,
  query,
}: SetupContext<SliderPuzzle>): SliderSetup {
  if (isCasual) {
    const usual = puzzle.mystery ? mysteryLevel(gridOf(puzzle).side) : 'easy';
    return { limit: String(MAX_LIMIT), noLimit: true, isCasual, level: puzzle.level ?? usual };
  }
  // The last game's limit might be too low for the maker's level.
  const { level } = puzzle;
  const last: Partial<SliderSetup> = level ? { level, noLimit: level === 'shuffle' } : Object(remembered);
  return {
    limit: String(parseLimit(String(last.limit)) ?? MAX_LIMIT),
    noLimit: last.noLimit === true,
    level: last.level,
    isSpeed: last.isSpeed === true,
    challenge: query.get('challenge') ?? undefined,
  };
}

export type SliderSession = Session<SliderPuzzle, SliderState, SliderAction>;
export type SpeedSession = Session<SliderPuzzle, SpeedState, SpeedAction>;
