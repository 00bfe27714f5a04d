import type { Generated, Kysely } from 'kysely';
import type { Problem } from '../../schema/api/responses.ts';
import type { Score } from '../../schema/game/score.ts';
import type { Standing } from '../../schema/game/standing.ts';
import { coded } from '../../schema/messages/coded.ts';

/** Where a store reports an outage or a loss. */
export interface ProblemLog {
  append(problem: Problem): Promise<unknown>;
}

/** The database of a library or a site: SQLite, or PostgreSQL. The same queries run on both. */
export interface Store {
  /** Present when other servers share the site. */
  readonly cluster?: Cluster;
  /** `work` must hold only queries, and never call the store. It may be retried. */
  read<T>(work: (db: Database) => Promise<T>): Promise<T>;
  /**
   * As `read`, in one transaction, which is on disk when the promise resolves. On PostgreSQL others write
   * meanwhile, so a change that depends on a row must repeat that condition in its own `where`.
   */
  write<T>(work: (db: Database) => Promise<T>): Promise<T>;
  /** A loss of data that is logged but that nobody has been shown yet. */
  takeLoss(): Problem | undefined;
  bytes(): Promise<number>;
  close(): Promise<void>;
}

/** This server, among those that share a PostgreSQL database. */
export interface Cluster {
  /** Marks this server's rooms and uploads. Undefined while it is out of touch, and new each time it comes back. */
  readonly server: number | undefined;
  /** Once this is false for a number, it stays so. */
  isRunning(db: Database, server: number): Promise<boolean>;
  /** Called when this server has lost its number, so that others may take over its work. */
  onLost(listener: () => void): void;
  /** Messages between the servers. They may be lost, or come out of order. The store closes the channel. */
  openChannel<Messages>(): Promise<Channel<Messages>>;
}

export interface Channel<Messages> {
  /** To every other server. */
  emit<Name extends keyof Messages & string>(name: Name, message: Messages[Name]): void;
  on<Name extends keyof Messages & string>(name: Name, listener: (message: Messages[Name]) => void): void;
}

/** The database cannot be opened or written just now. The next use tries again. */
export class StoreError extends Error {
  /** Whether the library's disk being full could be the cause. */
  readonly mayLackSpace: boolean;

  constructor(message: string, { cause, mayLackSpace = false }: ErrorOptions & { mayLackSpace?: boolean }) {
    super(message, { cause });
    this.mayLackSpace = mayLackSpace;
  }
}

/** PostgreSQL does not answer. The message is for visitors, and the store has logged the cause. */
export class OutageError extends StoreError {
  constructor(cause?: unknown) {
    super(coded('outage').message, { cause });
  }
}

/** This server's number, for work that cannot begin without one. */
export function numberIn({ server }: Cluster): number {
  if (server === undefined) throw new OutageError();
  return server;
}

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
  /** How far each game of a site's collection got, ranked or not. No leaderboard reads it. */
  games: {
    id: Generated<number>;
    link: string;
    /** The identity of the puzzle that was played. */
    puzzle: string;
    /** The random id that its browser gave it. */
    game: string;
    player: string;
    outcome: Standing['outcome'];
    progress: number;
    /** A `Checklist` as JSON. */
    checklist: string | null;
    milliseconds: number;
    changed: number;
  };
  /** What a site knows of each puzzle file. `play` needs none of it. */
  puzzles: {
    link: string;
    /** Relative to the library, with forward slashes. */
    file: string;
    listed: Flag;
    /** Who decided that. Earlier releases did not record it. */
    listed_by: 'manifest' | 'person' | null;
    /** While this is set, only the owner may list it. */
    unlisted_by_owner: Generated<Flag>;
    /** False while the file is missing or unreadable. The row stays, so that its link survives a repair. */
    present: Flag;
    /** The file has been gone, so what is at its path now has this link only if it is the same puzzle. */
    vacated: Generated<Flag>;
    /** Its identity when it was last read. */
    puzzle: string | null;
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
  games: true,
  puzzles: true,
  comments: true,
  uploads: true,
  rooms: true,
  room_log: true,
  room_seats: true,
  settings: true,
} satisfies Record<keyof Tables, true>) as (keyof Tables)[];

export type Database = Kysely<Tables>;
