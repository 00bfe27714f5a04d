// How a game of any kind has gone, as a teacher reads it.
import type { PlayRules } from './rules.ts';
import type { Checklist } from './score.ts';

export interface Standing {
  /** A game that is still being played counts as `left`. */
  outcome: 'solved' | 'helped' | 'lost' | 'left';
  /** From 0 to 100: the share of its words that the player found, or else of its picture that is in place. */
  progress: number;
  checklist?: Checklist;
}

/** The mark for a picture that was finished with help. */
const HELPED_MARK = 50;

export function standingOf(rules: PlayRules, state: unknown): Standing {
  const status = rules.status(state);
  const checklist = rules.checklist?.(state);
  const isOwnWork = rules.score(state) !== undefined && !checklist?.missed.length;
  if (isOwnWork) return { outcome: 'solved', progress: 100, checklist };
  const progress = checklist ? shareFound(checklist) : Math.floor(100 * (rules.progress?.(state) ?? 0));
  return {
    outcome: status === 'playing' ? 'left' : status === 'won' ? 'helped' : 'lost',
    progress,
    checklist,
  };
}

/** Rounded down, so that 100 means all. */
export function shareFound({ found, missed }: Checklist): number {
  return Math.floor((100 * found.length) / Math.max(1, found.length + missed.length));
}

/** From 0 to 100. Only words earn part marks: a shuffle alone leaves some tiles in place. */
export function markOf({ outcome, progress, checklist }: Standing): number {
  if (checklist || outcome === 'solved') return progress;
  return outcome === 'helped' ? HELPED_MARK : 0;
}
