import { type Signal, signal } from '@preact/signals';
import type { Problem } from '../schema/api/responses.ts';
import { CodedError } from '../schema/errors.ts';
import { type Coded, coded } from '../schema/messages/coded.ts';
import { reasonOf } from '../schema/messages/wording.ts';

interface Traits {
  /** The same request may succeed later, as when the server is away or busy. */
  isTemporary?: boolean;
  /** The server has put it in the log already. */
  isLogged?: boolean;
}

/** The location of every failure to reach the server. */
export const NETWORK = 'network';

/** A failure that is told to the person playing. Its message is English, for the log. */
export class PlayerError extends CodedError {
  /** The file and line, or the part of the player, at fault. */
  readonly location: string;
  readonly traits: Traits;

  constructor(reason: Coded, location: string, traits: Traits = {}) {
    super(reason);
    this.location = location;
    this.traits = traits;
  }
}

export interface ShownProblem extends Problem {
  /** With a title, the problem answers something that the player asked for, and gets a dialog. */
  title?: string;
  reason: Coded;
}

/** What is on screen now. */
export const problems: Signal<readonly ShownProblem[]> = signal([]);

/** The errors of code that could not be fetched, whose own words are for programmers. */
export const failedImports = new WeakSet<object>();

let log: ((entry: Problem) => void) | undefined;

export function logReportsTo(destination: (entry: Problem) => void): void {
  log = destination;
}

/** Shows a failure and logs it. Every failure in the player comes through here. */
export function report(error: unknown, title?: string): void {
  show(error, title);
  if (!(error instanceof PlayerError && error.traits.isLogged)) log?.(describe(error));
}

/** Only for a failure of the log itself, which must not be logged in turn. */
export function show(error: unknown, title?: string): void {
  const problem = { ...describe(error), title, reason: reasonFor(error) };
  const shown = problems.peek();
  if (!shown.some((other) => other.cause === problem.cause && other.title === title)) {
    problems.value = [...shown, problem];
  }
}

export function dismiss(problem: ShownProblem): void {
  problems.value = problems.value.filter((other) => other !== problem);
}

/** Takes down the notices about a part of the player that works again. A dialog stays until it has been read. */
export function clearNotices(location: string): void {
  const left = problems.peek().filter((problem) => problem.title || problem.location !== location);
  if (left.length < problems.peek().length) problems.value = left;
}

/** Whether the same thing may work later. */
export function isTemporary(error: unknown): boolean {
  return !(error instanceof PlayerError) || Boolean(error.traits.isTemporary);
}

/** What to `say` of anything that was thrown. */
export function reasonFor(error: unknown): Coded {
  if (error instanceof CodedError) return error.reason;
  return failedImports.has(error as object)
    ? coded('partMissing')
    : { code: 'fault', message: reasonOf(error) };
}

export function describe(error: unknown): Problem {
  if (error instanceof PlayerError) return { cause: error.message, location: error.location };
  if (!(error instanceof Error)) return { cause: String(error), location: 'player' };
  return {
    cause: reasonFor(error).message,
    location: error.stack?.match(/[\w.-]+:\d+:\d+/)?.[0] ?? 'player',
  };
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
