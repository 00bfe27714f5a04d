// Saving takes a moment, and a page that closes meanwhile would lose the move. So it is also noted here, at once.
import type { Move } from '../../../schema/game/rules.ts';
import { setting } from '../../storage/settings.ts';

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
