import { type Signal, signal } from '@preact/signals';
import type { Coded } from '../../../schema/messages/coded.ts';
import type { ErrorEntry, FinishedGame, LogEntry } from '../../backend/backend.ts';
import { PAGE, randomId } from '../../storage/keys.ts';
import { openStore, type Store } from '../../storage/store.ts';

/** A finished game that the leaderboard does not have yet. It is apart from the save, and outlasts it. */
export interface UnsentScore extends FinishedGame {
  version: 1;
  /** The key of the game's save, under which its receipt is kept. */
  saveKey: string;
  /** When the game ended, in milliseconds since 1970. */
  time: number;
  /** Until then the score waits for its player's name. */
  heldUntil?: number;
  /** Why the backend would not take it, the last time that it was offered. */
  refusal?: string;
  /** The same, with its code. */
  reason?: Coded;
}

/** Where a game stands with the leaderboard. A `place` of 0 is outside the top `size`. */
export type Ranking =
  | { step: 'none' | 'needs name' | 'saving' | 'waiting' }
  | { step: 'refused'; reason: Partial<Coded> }
  | { step: 'saved'; placing?: { entryId: string; place: number; size: number } };

export interface UnsentReport extends LogEntry {
  version: 1;
}

export const unsentScores: Store<UnsentScore> = openStore(
  'unsent scores',
  (stored): stored is UnsentScore => {
    const score = stored as Partial<UnsentScore> | null;
    return score?.version === 1 && score.opened instanceof Object && score.game instanceof Object;
  },
);

export const unsentReports: Store<UnsentReport> = openStore(
  'unsent errors',
  (stored): stored is UnsentReport => {
    const entry = stored as Partial<UnsentReport> | null;
    return entry?.version === 1 && typeof entry.cause === 'string' && typeof entry.location === 'string';
  },
);

/** Each page sends only its own, since another export may lack the rules that a score needs. */
export const OUTBOX: string = `${PAGE}#`;

/** Rises whenever this tab has something new to send. The code that sends is loaded later, and follows it. */
export const additions: Signal<number> = signal(0);

/** Lets a score go that waited for a name. One that did not keeps the name that it has. */
export async function releaseScore(id: string, player: string): Promise<void> {
  await unsentScores.change(OUTBOX + id, (unsent) =>
    unsent?.heldUntil ? { ...unsent, player, heldUntil: undefined } : unsent,
  );
  additions.value++;
}

export async function hasUnsent(): Promise<boolean> {
  return (await Promise.all([unsentScores.keys(OUTBOX), unsentReports.keys(OUTBOX)])).flat().length > 0;
}

/** Keeps a long spell offline from filling the storage that games need. */
const MAX_UNSENT_REPORTS = 200;

let lastTime = 0;

export async function queueReport(entry: ErrorEntry): Promise<void> {
  // A log knows an entry that it has already by its time and words, so no two may share a time.
  lastTime = Math.max(Date.now(), lastTime + 1);
  const time = lastTime;
  if ((await unsentReports.keys(OUTBOX)).length >= MAX_UNSENT_REPORTS) return;
  await unsentReports.write(`${OUTBOX}${time}/${randomId()}`, { version: 1, ...entry, time });
  additions.value++;
}
