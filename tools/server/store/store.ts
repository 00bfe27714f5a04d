import type { Problem } from '../../../schema/api/responses.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { Database } from './tables.ts';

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
