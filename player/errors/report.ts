import { type Signal, signal } from '@preact/signals';
import type { ErrorEntry } from '../backend/backend.ts';
import { PlayerError } from './player-error.ts';

export interface Problem extends ErrorEntry {
  /** With a title, the problem answers something that the player asked for, and gets a dialog. */
  title?: string;
}

/** What is on screen now. */
export const problems: Signal<readonly Problem[]> = signal([]);

type Log = (entry: ErrorEntry) => Promise<void>;

let openLog: (log: Log) => void;
const log = new Promise<Log>((resolve) => {
  openLog = resolve;
});

/** Starts writing to the log, beginning with whatever was reported before the backend was ready. */
export function logReportsTo(destination: Log): void {
  openLog(destination);
}

/** Shows a failure and logs it. Every failure in the player comes through here. */
export function report(error: unknown, title?: string): void {
  const entry = describe(error);
  show({ ...entry, title });
  // A log that cannot be written is shown, but not logged in turn.
  log.then((write) => write(entry)).catch((failure: unknown) => show(describe(failure)));
}

export function dismiss(problem: Problem): void {
  problems.value = problems.value.filter((other) => other !== problem);
}

function show(problem: Problem): void {
  const shown = problems.peek();
  if (!shown.some(({ cause }) => cause === problem.cause)) problems.value = [...shown, problem];
}

function describe(error: unknown): ErrorEntry {
  if (error instanceof PlayerError) return { cause: error.message, location: error.location };
  if (!(error instanceof Error)) return { cause: String(error), location: 'player' };
  return { cause: error.message, location: error.stack?.match(/[\w.-]+:\d+:\d+/)?.[0] ?? 'player' };
}

/** Waits for something that the visitor asked for. If it fails, a dialog with this title says why. */
export function attempt(work: Promise<unknown>, title: string): Promise<boolean> {
  return work.then(
    () => true,
    (error: unknown) => {
      report(error, title);
      return false;
    },
  );
}
