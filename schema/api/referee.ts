import type { Outcome } from '../game/rules.ts';
import type { Coded } from '../messages/coded.ts';
import type { Puzzle } from '../puz/puzzle.ts';
import type { Change, Messages, PastTidy, Refusal, Reply, RoomMove, Snapshot } from './rooms.ts';

/** The state of the game that a room shares. */
export type Table = Snapshot['table'];

/** A room as it stood after some move. Rooms saved by the first release have no `tidies`. */
export interface Checkpoint {
  rulesVersion: number;
  table: Table;
  tidies?: readonly PastTidy[];
}

/** A move as it is stored. Those saved by the first release have no `seat`. */
export type LoggedMove = RoomMove & { seat?: number };

export type RoomLog = [Checkpoint, ...LoggedMove[]];

/** All that the server knows of a kind that can be played together. */
export interface RoomRules<P extends Puzzle = Puzzle> {
  version: number;

  /** Checks a table that a visitor wants to start a room from. */
  checkTable(puzzle: P, table: unknown): Outcome<Table>;
  countPieces(table: Table): number;
  /** Takes up a room whose log ends with move `number`. */
  createReferee(log: RoomLog, number: number, listener: RefereeListener): Referee;
}

/** Decides who holds what and which moves stand. It knows nothing of sockets, disks or clocks. */
export interface Referee {
  readonly table: Table;
  readonly tidies: readonly PastTidy[];
  /** The number of the last move. */
  readonly number: number;
  /** The pieces that each seat holds. */
  readonly holds: ReadonlyMap<number, number[]>;
  grab(seat: number, message: Messages['grab']): Reply;
  /** Returns what the seat held. */
  release(seat: number): number[] | undefined;
  drop(seat: number, message: Messages['drop'], at: number): Reply;
  tidy(seat: number, message: Messages['tidy'], at: number): Reply;
  place(seat: number, message: Messages['place'], at: number): Reply;
}

export interface RefereeListener {
  onChange(change: Change): void;
  /** Someone else's drop has taken pieces out of this seat's hand. */
  onTaken(seat: number, pieces: number[]): void;
}

export function refusal(code: Refusal['code'], reason: Coded): Refusal {
  return { ok: false, code, message: reason.message, reason };
}
