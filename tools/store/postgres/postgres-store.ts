import { sql } from 'kysely';
import pg from 'pg';
import { InputError } from '../../../schema/errors.ts';
import {
  type Database,
  numberIn,
  OutageError,
  type ProblemLog,
  type Store,
  StoreError,
  TABLE_NAMES,
} from '../store.ts';
import type { Address } from './address.ts';
import { configOf, createPool, databaseOn, detailOf, prepareSchema, withDatabase } from './connections.ts';
import { PostgresCluster } from './postgres-cluster.ts';
import { noteTied, tie } from './tie.ts';

const POOL_SIZE = 10;
const DEADLOCK = '40P01';
const DEADLOCK_ATTEMPTS = 3;
/** An outage fails every request, and would fill the log. */
const LOG_EVERY_MS = 60_000;

/** A site's database in PostgreSQL, which any number of servers share. */
export class PostgresStore implements Store {
  readonly cluster: PostgresCluster;
  private readonly db: Database;
  private readonly label: string;
  private readonly log: ProblemLog;
  private loggedAt = -Infinity;

  /** `silentSeconds` is how long a server that has stopped answering keeps its work and its locks. */
  static async open(
    library: string,
    address: Address,
    log: ProblemLog,
    silentSeconds: number,
  ): Promise<PostgresStore> {
    try {
      await withDatabase(address, (db) =>
        db.transaction().execute(async (transaction) => {
          // A server that is paused here must not keep the others from starting.
          await sql`set local idle_in_transaction_session_timeout = '1min'`.execute(transaction);
          await prepareSchema(transaction);
          await tie(transaction, library, address);
        }),
      );
      await noteTied(library, address);
      const store = new PostgresStore(await configOf(address), address, log, silentSeconds);
      await store.start().catch(async (error: unknown) => {
        await store.close();
        throw error;
      });
      return store;
    } catch (cause) {
      if (cause instanceof InputError) throw cause;
      throw new StoreError(
        `${address.label} cannot be used (${detailOf(cause)}). Check the URL, that PostgreSQL is running, and that the user owns the database.`,
        { cause },
      );
    }
  }

  private constructor(shared: pg.ClientConfig, address: Address, log: ProblemLog, silentSeconds: number) {
    // Long enough to wait for the rows that a silent server has locked.
    const queryMs = 2 * silentSeconds * 1000;
    const config: pg.PoolConfig = {
      ...shared,
      // PostgreSQL ends a slow query itself, which frees its connection. This is for when no answer comes at all.
      query_timeout: queryMs + 1000,
      // A pooler refuses these as parameters of the connection.
      onConnect: (client) =>
        client.query(
          `set statement_timeout = ${queryMs}; set idle_in_transaction_session_timeout = ${silentSeconds * 1000}`,
        ),
    };
    this.label = address.label;
    this.log = log;
    this.db = databaseOn(createPool({ ...config, max: POOL_SIZE, idleTimeoutMillis: 60_000 }));
    this.cluster = new PostgresCluster(config, silentSeconds).on('lost', (cause) => this.logOutage(cause));
  }

  read<T>(work: (db: Database) => Promise<T>): Promise<T> {
    return this.attempt(() => work(this.db));
  }

  write<T>(work: (db: Database) => Promise<T>): Promise<T> {
    return this.attempt(() => this.db.transaction().execute(work));
  }

  /** It never starts afresh. */
  takeLoss(): undefined {}

  async bytes(): Promise<number> {
    const size = sql<{ bytes: string }>`select sum(pg_total_relation_size(name)) as bytes
      from unnest(${TABLE_NAMES}::regclass[]) as name`;
    return Number((await this.read((db) => size.execute(db))).rows[0]?.bytes);
  }

  async close(): Promise<void> {
    await Promise.all([this.cluster.close(), this.db.destroy()]);
  }

  private async start(): Promise<void> {
    await this.cluster.start();
    // A pooler that lends one session to many would have every server take the others for dead.
    if (!(await this.cluster.isRunning(this.db, numberIn(this.cluster))))
      throw new InputError(
        'cannotServe',
        `${this.label} is behind a pooler that shares sessions. Set its pool_mode to session.`,
      );
  }

  /** After an outage nothing is tried again, since a commit whose answer was lost may have succeeded. */
  private async attempt<T>(work: () => Promise<T>, attempts = DEADLOCK_ATTEMPTS): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof pg.DatabaseError && error.code === DEADLOCK && attempts > 1)
        return this.attempt(work, attempts - 1);
      if (error instanceof OutageError && error.cause) this.logOutage(error);
      throw error;
    }
  }

  private logOutage(error: unknown): void {
    if (performance.now() - this.loggedAt < LOG_EVERY_MS) return;
    this.loggedAt = performance.now();
    const cause = `A server has lost touch with ${this.label} (${detailOf(error)}). It keeps trying.`;
    void this.log.append({ cause, location: 'database' });
  }
}
