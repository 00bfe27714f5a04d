import type { Puzzle } from '../puz/puzzle.ts';
import type { Checklist, Score } from './score.ts';

/** What the player did, and when: `at` is whole milliseconds of play, pauses left out. */
export type Move<Action = object> = Action & { at: number };

export interface Game<State = unknown, Action = object> {
  start: State;
  moves: Move<Action>[];
}

/** `finished` ends a game that cannot be won or lost, only scored. */
export type Status = 'playing' | 'won' | 'lost' | 'finished';

export type Outcome<State> = { ok: true; state: State } | { ok: false; reason: string };

/**
 * The rules of one kind. States and moves are plain JSON, and nothing here changes its arguments.
 * Members are methods so that any kind's rules can stand in for the default `Rules` in generic code.
 */
export interface Rules<P extends Puzzle = Puzzle, State = unknown, Action = object> {
  /** Rises whenever the same moves could lead to another state. */
  readonly version: number;
  readonly leaderboardSize: number;
  /** Whether untrusted JSON has the shape of a game. */
  isGame(value: unknown): value is Game<State, Action>;
  /** Why `start` is not a fair deal of `puzzle`, or undefined when it is. A promise lets heavy code load late. */
  checkStart(puzzle: P, start: State): string | undefined | Promise<string | undefined>;
  apply(state: State, move: Move<Action>): Outcome<State>;
  status(state: State): Status;
  /** The leaderboard that a game competes on. People read it and scores are stored under it: never reword one. */
  division(state: State): string;
  /** The result of an ended game, or undefined when it is not ranked. */
  score(state: State): Score | undefined;
  /** Kept with a score, for a teacher to read. Undefined when the puzzle lists nothing to find. */
  checklist?(state: State): Checklist | undefined;
  /** How much is done, from 0 to 1, in a game that has no checklist. */
  progress?(state: State): number;
}

/** What playing takes. The rest only judges a finished game, so a board need not load it. */
export type PlayRules<State = unknown, Action = object> = Pick<
  Rules<Puzzle, State, Action>,
  'version' | 'apply' | 'status' | 'division' | 'score' | 'checklist' | 'progress'
>;

/** Fetches a data file that rules need, from disk or over the network. */
export type ReadAsset = (name: string) => Promise<Uint8Array>;
