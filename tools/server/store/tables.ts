import type { Generated, Kysely } from 'kysely';
import type { Score } from '../../../schema/game/score.ts';

/** SQLite has no booleans. */
type Flag = 0 | 1;

/** The tables as the migrations leave them. Times are milliseconds since 1970. */
export interface Tables {
  scores: {
    id: Generated<number>;
    /** Whose leaderboards these are: see `boardOf`. */
    board: string;
    division: string;
    /** The puzzle's link on a site, so that deleting the puzzle deletes its scores. */
    link: string | null;
    game_hash: string;
    player: string;
    unit: Score['unit'];
    value: number;
    milliseconds: number;
    rank_major: number;
    rank_minor: number;
    /** The puzzle's title at the time, and a `Checklist` as JSON. The first release recorded neither. */
    title: string | null;
    checklist: string | null;
    created: number;
  };
  /** What a site knows of each puzzle file. `play` needs none of it. */
  puzzles: {
    link: string;
    /** Relative to the library, with forward slashes. */
    file: string;
    listed: Flag;
    /** While this is set, only the owner may list it. */
    unlisted_by_owner: Generated<Flag>;
    /** False while the file is missing or unreadable. The row stays, so that its link survives a repair. */
    present: Flag;
    /** The visitor who uploaded it, and the disk space that it takes. */
    maker: string | null;
    bytes: number;
    /** Folded for matching. */
    name: string;
    search_text: string;
    modified: number;
  };
  /** A comment on the puzzle at `link`; without a link, feedback on the site. */
  comments: { id: Generated<number>; link: string | null; author: string; text: string; created: number };
  /** The queue, in order of `id`. See `Upload` for the first columns; `options`, `landing` and `outcome` are JSON. */
  uploads: {
    id: Generated<number>;
    ticket: string;
    file: string;
    bytes: number;
    maker: string;
    options: string;
    /** The server that took it up: see `Holders`. */
    holder: number | null;
    /** Reserved for its puzzle. */
    name: string | null;
    /** The `InstallPlan` of each attempt. The first release stored only one, and not in a list. */
    landing: string | null;
    outcome: string | null;
    changed: number;
  };
  /** `puzzle` is the identity of the puzzle at `link` when the room was made, and `number` that of its last move. */
  rooms: {
    id: string;
    link: string;
    puzzle: string;
    pieces: number;
    number: number;
    elapsed: number;
    visited: number;
    /** The only server of a cluster that may save it, or 0. */
    referee: Generated<number>;
  };
  /** JSON. A room's first entry is `{ rulesVersion, table }`, and each later one is a move. */
  room_log: { room: string; number: number; entry: string };
  /** `claim` is a hash of the secret that takes the seat. `present` holds only while the room's referee is running. */
  room_seats: { room: string; seat: number; claim: string; name: string; joins: number; present: Flag };
  settings: { name: string; value: string };
}

/** Each comes after those that it refers to. */
export const TABLE_NAMES = Object.keys({
  scores: true,
  puzzles: true,
  comments: true,
  uploads: true,
  rooms: true,
  room_log: true,
  room_seats: true,
  settings: true,
} satisfies Record<keyof Tables, true>) as (keyof Tables)[];

export type Database = Kysely<Tables>;
