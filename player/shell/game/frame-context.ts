import type { ReadonlySignal } from '@preact/signals';
import { type Context, createContext } from 'preact';
import type { Ranking } from './session.ts';

/** What the page that hosts a game gives its frame. */
export interface FrameHost {
  /** Absent for a game that is on no leaderboard. */
  scoring?: {
    division: string;
    ranking: ReadonlySignal<Ranking>;
    submit(player?: string): Promise<void>;
  };
  newGame?(): void;
  /** Takes the place of the dialog that shares the puzzle. */
  share?(): void;
  /** Whether Quit would throw away enough to ask first. */
  isPrecious(): boolean;
  /** Quit, or Continue after an ending. */
  leave(): void;
}

export const FrameContext: Context<FrameHost | undefined> = createContext<FrameHost | undefined>(undefined);
