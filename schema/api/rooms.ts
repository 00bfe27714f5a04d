import type { JigsawDrop, JigsawPlace, JigsawState, JigsawTidy } from '../generated/jigsaw-game.js';
import type { RoomRequests } from '../generated/room-requests.js';
import type { Coded } from '../messages/coded.ts';
import type { PuzzleAnswer } from './responses.ts';

/** Relative to the page. */
export const SOCKET_PATH = 'api/socket';

/** A page of an earlier version is told to reload. */
export const ROOM_PROTOCOL = 2;

/** Pointers and drags travel this often at most, in each direction. */
export const MOTION_MILLISECONDS = 66;

export interface NewRoomAnswer {
  id: string;
}

export interface RoomAnswer extends PuzzleAnswer {
  pieces: number;
  /** The names of the people in the room now. */
  present: string[];
}

export type RoomMove = JigsawDrop | JigsawTidy | JigsawPlace;

export interface RoomPlayer {
  seat: number;
  name: string;
  joins: number;
  present: boolean;
}

export type Change =
  | ({ type: 'player' } & RoomPlayer)
  /** No pieces: the hand is empty. */
  | { type: 'hold'; seat: number; pieces: number[] }
  | { type: 'move'; seat: number; number: number; move: RoomMove };

/** Tuples, because these are nearly all of a room's traffic. */
export type Motion = [
  seat: number,
  pointer: [x: number, y: number] | null,
  pose: [x: number, y: number, turn: number] | null,
];

/** What has happened since the last update: `changes` in order, then the latest `motions`. */
export interface Update {
  changes: Change[];
  motions: Motion[];
}

/** A tidy that may yet be undone: who played it, and each piece that it moved. */
export interface PastTidy {
  seat: number;
  moved: [piece: number, fromX: number, fromY: number, toX: number, toY: number][];
}

/** The table after move `number`. Its changes bring in every player and hold. */
export interface Snapshot extends Update {
  /** The receiver's own. */
  seat: number;
  number: number;
  table: JigsawState;
  /** Milliseconds for which someone has been at the table. */
  elapsed: number;
  /** The last few, oldest first. */
  tidies: readonly PastTidy[];
}

export interface Refusal {
  ok: false;
  code: 'invalid' | 'rate' | 'stale' | 'held' | 'rules';
  message: string;
  /** The message's own code and values. */
  reason: Coded;
}

/** A move's reply has its `number`. */
export type Reply = { ok: true; number?: number } | Refusal;

export type Messages = Pick<RoomRequests, 'grab' | 'point' | 'release' | 'drop' | 'tidy' | 'place'>;

export type ClientEvents = {
  [Name in keyof Messages]: (message: Messages[Name], reply?: (reply: Reply) => void) => void;
};

export interface ServerEvents {
  snapshot(snapshot: Snapshot): void;
  update(update: Update): void;
  /** The receiver's hold on these pieces is over. */
  lost(hold: { pieces: number[] }): void;
  /** The server is about to close the connection. `final`: connecting again would not help. */
  ended(ending: Coded & { final: boolean }): void;
}
