import type { LevelId } from '../../generated/slider-game.js';

export const MIN_LIMIT = 5;
export const MAX_LIMIT = 200;

/** The largest grid that the solver answers optimally. For larger ones, the dialog offers no limit. */
export const MAX_OPTIMAL_SIDE = 4;

export interface Level {
  id: LevelId;
  name: string;
  /** The fewest moves that solve any deal of this level. A full shuffle has none. */
  par?: number;
}

const NAMES: Record<LevelId, string> = {
  'warm-up': 'Warm-up',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
  shuffle: 'Full shuffle',
};

type Pars = Partial<Record<LevelId, number>>;

// Scores are stored under these numbers: add levels, but never change one.
const PARS: Record<number, Pars> = {
  2: { 'warm-up': 3, easy: 5 },
  3: { 'warm-up': 4, easy: 8, medium: 14, hard: 20, expert: 26 },
  4: { 'warm-up': 4, easy: 10, medium: 18, hard: 32, expert: 50 },
};
const LARGE_PARS: Pars = { 'warm-up': 4, easy: 10, medium: 20, hard: 36, expert: 56, shuffle: undefined };

/** A grid's levels, easiest first. */
export function levelsOf(side: number): Level[] {
  const pars = Object.entries(PARS[side] ?? LARGE_PARS) as [LevelId, number | undefined][];
  return pars.map(([id, par]) => ({ id, name: NAMES[id], par }));
}

export function findLevel(side: number, id: unknown): Level | undefined {
  return levelsOf(side).find((level) => level.id === id);
}

/** Why a puzzle of this grid cannot have `id` as its level. */
export function faultOfLevel(side: number, id: string): string | undefined {
  if (findLevel(side, id)) return undefined;
  const ids = levelsOf(side).map((level) => level.id);
  return `A ${side}×${side} puzzle has no level ${JSON.stringify(id)}. Choose from ${ids.join(', ')}.`;
}

/** Whether every deal of `level` can be solved within `limit`; null is no limit. */
export function fitsLimit({ par }: Level, limit: number | null): boolean {
  return limit === null || (par !== undefined && par <= limit);
}

/**
 * The level to preselect. People need several times par once a deal is too deep to see through,
 * so the levels above Medium are only ever chosen on purpose.
 */
export function suggestedLevel(side: number, limit: number | null): LevelId {
  const moves = limit ?? MAX_LIMIT;
  if (moves >= 150 && findLevel(side, 'medium')) return 'medium';
  return moves >= (side === 2 ? 12 : 50) ? 'easy' : 'warm-up';
}

/** The easiest level that has moves enough to take most tiles from their places. */
export function mysteryLevel(side: number): LevelId {
  return levelsOf(side).find(({ par = 0 }) => par >= 0.8 * (side * side - 1))?.id ?? 'expert';
}

/**
 * The tiles of a full shuffle are at least this far from home in all: the average over all positions,
 * so that a lucky shuffle cannot top the leaderboard.
 */
export function shuffleDistance(side: number): number {
  return Math.floor((2 * (side * side - 1) ** 2) / (3 * side));
}

/** And at most this much further, so that an unlucky one is not dealt either. */
export const SHUFFLE_SPREAD = 3;
