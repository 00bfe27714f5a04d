import type { ComponentType } from 'preact';
import type { ReadAsset } from '../../schema/game/rules.ts';
import type { Score } from '../../schema/game/score.ts';
import type { Puzzle } from '../../schema/puz/puzzle.ts';
import type { Room } from '../backend/backend.ts';
import type { Board, Frame } from './board.ts';
import type { KindForm } from './form/fields.ts';

export interface RoomPageProps {
  room: Room;
  Frame: Frame;
  /** The player's name, if this tab has only been away on another page, such as Help. */
  returningAs?: string;
  onJoined(name: string): void;
}

/** What a kind gives the player. Every page loads this object, so each part imports its code when called. */
export interface PlayerKind {
  /** Its label, a puzzle's shape or a leaderboard's name, which are stored in English, in the language on screen. */
  translateName(name: string): string | undefined;
  /** Words a score in each of the kind's own units. */
  units?: Record<string, (score: Score) => string>;
  /** The label of each of its print options, and of each of an option's choices. */
  printLabels?(): Record<string, { label: string; choices?: Record<string, string> }>;
  loadBoard(readAsset: ReadAsset, puzzle: Puzzle): Promise<Board>;
  loadHelp(): Promise<ComponentType>;
  /** The leaderboards that a puzzle always has, in order, for a kind with fixed levels. */
  loadDivisions?(puzzle: Puzzle): Promise<string[]>;
  /** Tag its module `@needs maker`, and a room's `@needs server`, so that exports leave them out. */
  loadForm(): Promise<KindForm>;
  loadRoomPage?(room: Room): Promise<ComponentType<RoomPageProps>>;
}
