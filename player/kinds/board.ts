import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, ComponentType } from 'preact';
import type { Game, PlayRules, Status } from '../../schema/game/rules.ts';
import type { Puzzle } from '../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../backend/backend.ts';
import type { IconName } from '../ui/Icon.tsx';

/** A game this long is never given up without a question. */
export const LONG_GAME_MILLISECONDS: number = 3 * 60_000;

/** Time played. It stands still while the page is hidden or covered, and once the game has ended. */
export interface Clock {
  /** Whole milliseconds. */
  elapsed(): number;
  readonly running: ReadonlySignal<boolean>;
  /** Whether the player asked for a pause. */
  readonly paused: ReadonlySignal<boolean>;
  setPaused(paused: boolean): void;
}

/** One game in progress. The shell times, saves and scores it; a board only draws it and plays moves. */
export interface Session<P extends Puzzle = Puzzle, State = unknown, Action = object> {
  readonly opened: OpenedPuzzle<P>;
  readonly state: ReadonlySignal<State>;
  readonly status: ReadonlySignal<Status>;
  readonly clock: Clock;
  /** As in `SetupContext`. */
  readonly isCasual?: boolean;
  game(): Game<State, Action>;
  /**
   * Applies an action now. False when the rules refuse it, and then nothing has changed. With `undoNotice`, the game
   * as it was is kept, and that sentence offers it back: this is for an action that gives the attempt up.
   */
  play(action: Action, undoNotice?: string): boolean;
  /** What the board keeps with this game beside its moves, as stored: check it before use. */
  notes(): unknown;
  /** Saves JSON with the game. It has no bearing on the rules or the score. */
  keepNotes(notes: unknown): void;
  /** Replaces this game with one from `start`, without a dialog. The view is mounted anew. */
  restart(start: State): void;
  /** This puzzle's address with `query` added, which comes back in `SetupContext`. */
  link(query: Record<string, string>): string;
}

export interface SetupContext<P extends Puzzle> {
  puzzle: P;
  /** The last setup chosen for this kind, as stored: check it before use. */
  remembered: unknown;
  /** A gift or an embedded board: it starts with no form, cannot be lost on moves, and is not ranked. */
  isCasual: boolean;
  query: URLSearchParams;
}

export interface Ending {
  title: string;
  body?: ComponentChildren;
  /** Buttons before Continue. */
  actions?: ComponentChildren;
}

/** A button in the row of tools, or in the menu. */
export interface Tool {
  icon: IconName;
  label: string;
  onClick(): void;
  /** Makes it a switch. */
  isOn?: boolean;
  /** It has nothing to do now. It keeps its place, and the focus if it has it. */
  isIdle?: boolean;
  isPrimary?: boolean;
  /** A tooltip, such as the key that does the same. */
  hint?: string;
}

export interface FrameProps {
  session: Pick<Session, 'opened' | 'status'>;
  /** `Stat`s for the top bar. A phone has room for five short ones. */
  status: ComponentChildren;
  /** The row under the board: at most five, and the same ones in the same places for the whole game. */
  tools: Tool[];
  /** What is needed less often. */
  menu?: Tool[];
  /** Given once the game is over. */
  ending?: Ending;
  /** Gives the board the whole window, and folds the leaderboard away until it is asked for. */
  wide?: boolean;
  /** What the enlarged thumbnail shows, where the board has something sharper. */
  picture?: ComponentChildren;
  /** Stands above the leaderboard, in place of the thumbnail. */
  panel?: ComponentChildren;
  /** Replaces the dialog that shares the puzzle. */
  onShare?(): void;
  /** Replaces Quit, for a game that has earned its ending already. */
  onQuit?(): void;
  /** The board. Its parent is a size container, so `100cqw` and `100cqh` are the room that it has. */
  children: ComponentChildren;
}

/** Everything around a board: top bar, tools, menu, thumbnail, leaderboard and ending. The page supplies it. */
export type Frame = ComponentType<FrameProps>;

export interface SetupFieldsProps<P extends Puzzle, Setup> {
  opened: OpenedPuzzle<P>;
  setup: Setup;
  onChange(setup: Setup): void;
}

/** Drawing and input for one kind. `Setup` is the JSON that the new-game dialog edits. */
export interface Board<P extends Puzzle = Puzzle, State = unknown, Action = object, Setup = unknown> {
  readonly rules: PlayRules<State, Action>;

  defaultSetup(context: SetupContext<P>): Setup;
  /** The kind's fields, inside the dialog's form. */
  SetupFields(props: SetupFieldsProps<P, Setup>): ComponentChildren;
  /** Called for the default setup while the splash is up, and again if the player changes it. */
  deal(opened: OpenedPuzzle<P>, setup: Setup): Promise<State>;

  /** The same state, off the leaderboard. It is for a kept game whose solution the player has since been shown. */
  unranked?(state: State): State;
  /** Hears of a game that is given up unfinished. True if that is final, so that it is not offered back. */
  forfeit?(state: State): boolean;

  /** The whole picture, as large as its parent, a size container, allows. A gift ends on it. */
  Finished?(props: { opened: OpenedPuzzle<P> }): ComponentChildren;
  /** Draws the game inside the frame. */
  View(props: { session: Session<P, State, Action>; Frame: Frame }): ComponentChildren;
}
