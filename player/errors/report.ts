import { type Signal, signal } from '@preact/signals';
import type { ErrorEntry } from '../backend/backend.ts';
import { PlayerError } from './player-error.ts';

export interface Problem extends ErrorEntry {
  /** With a title, the problem answers something that the player asked for, and gets a dialog. */
  title?: string;
  refusal?: PlayerError['traits']['refusal'];
}

/** What is on screen now. */
export const problems: Signal<readonly Problem[]> = signal([]);

let log: ((entry: ErrorEntry) => void) | undefined;

export function logReportsTo(destination: (entry: ErrorEntry) => void): void {
  log = destination;
}

/** Shows a failure and logs it. Every failure in the player comes through here. */
export function report(error: unknown, title?: string): void {
  show(error, title);
  if (!(error instanceof PlayerError && error.traits.isLogged)) log?.(describe(error));
}

/** Only for a failure of the log itself, which must not be logged in turn. */
export function show(error: unknown, title?: string): void {
  const refusal = error instanceof PlayerError ? error.traits.refusal : undefined;
  const problem = { ...describe(error), title, refusal };
  const shown = problems.peek();
  if (!shown.some((other) => other.cause === problem.cause && other.title === title)) {
    problems.value = [...shown, problem];
  }
}

export function dismiss(problem: Problem): void {
  problems.value = problems.value.filter((other) => other !== problem);
}

/** Takes down the notices about a part of the player that works again. A dialog stays until it has been read. */
export function clearNotices(location: string): void {
  const left = problems.peek().filter((problem) => problem.title || problem.location !== location);
  if (left.length < problems.peek().length) problems.value = left;
}

export function describe(error: unknown): ErrorEntry {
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
