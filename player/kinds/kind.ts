import type { ComponentType } from 'preact';
import type { ReadAsset } from '../../schema/game/rules.ts';
import type { Puzzle } from '../../schema/puz/puzzle.ts';
import type { Room } from '../backend/backend.ts';
import type { KindForm } from '../pages/make/kind-form.ts';
import type { Board, Frame } from './board.ts';

export interface RoomPageProps {
  room: Room;
  Frame: Frame;
  /** The player's name, if this tab has only been away on another page, such as Help. */
  returningAs?: string;
  onJoined(name: string): void;
}

/** What a kind gives the player. Every page loads this object, so each part imports its code when called. */
export interface PlayerKind {
  loadBoard(readAsset: ReadAsset, puzzle: Puzzle): Promise<Board>;
  loadHelp(): Promise<ComponentType>;
  /** The leaderboards that a puzzle always has, in order, for a kind with fixed levels. */
  loadDivisions?(puzzle: Puzzle): Promise<string[]>;
  /** Keep its code in the kind's `make/` folder, and a room's in `room/`: exports leave those out. */
  loadForm(): Promise<KindForm>;
  loadRoomPage?(room: Room): Promise<ComponentType<RoomPageProps>>;
}
