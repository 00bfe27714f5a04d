// Saving takes a moment, and a page that closes meanwhile would lose the move. So it is also noted here, at once.
import type { Move, PlayRules } from '../../schema/game/rules.ts';
import { setting } from '../storage/settings.ts';
import type { Save } from './saves.ts';

/** A move, or else new notes. */
export interface Change {
  move?: Move;
  notes?: unknown;
  undoNotice?: string;
}

export interface PendingChange extends Change {
  /** The stamp of the save that it follows. */
  after: string;
}

/** What a change alters in a save. Undefined if the rules refuse its move. */
export function effectOf(
  { move, notes }: Change,
  { moves, snapshot }: Pick<Save, 'moves' | 'snapshot'>,
  rules: PlayRules,
): Partial<Save> | undefined {
  if (!move) return { notes };
  const outcome = rules.apply(snapshot, move);
  return outcome.ok ? { moves: [...moves, move], snapshot: outcome.state, elapsed: move.at } : undefined;
}

const lastPending = setting<PendingChange[]>('pending moves', [], Array.isArray);

export function notePending(changes: PendingChange[]): void {
  lastPending.value = [...changes];
}

/** The changes that never reached the save with this stamp. */
export function pendingAfter(stamp: string): PendingChange[] {
  const changes = lastPending.peek();
  const first = changes.findIndex(({ after }) => after === stamp);
  return first < 0 ? [] : changes.slice(first);
}
