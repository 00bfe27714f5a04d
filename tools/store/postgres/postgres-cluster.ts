import { randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { sql } from 'kysely';
import pg from 'pg';
import type { Channel, Cluster, Database } from '../store.ts';
import { PostgresChannel } from './channel.ts';
import { SERVER_LOCKS } from './connections.ts';

const BEAT_MS = 1000;

/**
 * PostgreSQL alone decides which servers are running. Each holds an advisory lock on its number, in a session
 * that PostgreSQL ends when the connection closes or falls silent. So a killed server loses its lock at once,
 * a paused or cut-off one after `silentSeconds`, and no two clocks need agree.
 */
export class PostgresCluster extends EventEmitter<{ lost: [cause: unknown] }> implements Cluster {
  server: number | undefined;
  private readonly config: pg.ClientConfig;
  private readonly silentSeconds: number;
  private session: pg.Client | undefined;
  private channel: { reconnect(): void; close(): Promise<void> } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private unansweredBeats = 0;

  constructor(config: pg.ClientConfig, silentSeconds: number) {
    super();
    this.config = config;
    this.silentSeconds = silentSeconds;
  }

  /** Rejects if PostgreSQL is away now. Later, it connects again by itself. */
  async start(): Promise<void> {
    await this.openSession();
    this.timer = setInterval(() => this.beat(), BEAT_MS).unref();
  }

  async isRunning(db: Database, server: number): Promise<boolean> {
    const { free } = await db
      .selectNoFrom(sql<boolean>`pg_try_advisory_xact_lock_shared(${SERVER_LOCKS}, ${server})`.as('free'))
      .executeTakeFirstOrThrow();
    return !free;
  }

  onLost(listener: () => void): void {
    this.on('lost', listener);
  }

  async openChannel<Messages>(): Promise<Channel<Messages>> {
    const channel = await PostgresChannel.open<Messages>(this.config);
    this.channel = channel;
    return channel;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    const { session } = this;
    [this.session, this.server] = [undefined, undefined];
    await Promise.all([this.channel?.close(), session?.end()]);
  }

  private async openSession(): Promise<void> {
    const session = new pg.Client(this.config).on('error', (cause) => this.lose(session, cause));
    this.session = session;
    // Above any process id, which is what marks an upload in SQLite.
    const server = randomInt(2 ** 30, 2 ** 31);
    try {
      await session.connect();
      await session.query(`set idle_session_timeout = ${this.silentSeconds * 1000}`);
      await session.query('select pg_advisory_lock($1, $2)', [SERVER_LOCKS, server]);
    } catch (cause) {
      this.lose(session, cause);
      throw cause;
    }
    this.unansweredBeats = 0;
    if (this.session === session) this.server = server;
  }

  private beat(): void {
    const { session } = this;
    if (!session) this.openSession().catch(() => {});
    if (!session || this.server === undefined) return;
    if (this.unansweredBeats * BEAT_MS >= this.silentSeconds * 1000) {
      this.lose(session, new Error(`no answer in ${this.silentSeconds} seconds`));
    } else if (this.unansweredBeats++ === 0) {
      session.query('select 1').then(
        () => {
          this.unansweredBeats = 0;
        },
        (cause) => this.lose(session, cause),
      );
    }
  }

  private lose(session: pg.Client, cause: unknown): void {
    if (this.session !== session) return;
    const hadNumber = this.server !== undefined;
    [this.session, this.server] = [undefined, undefined];
    session.connection.stream.destroy();
    if (!hadNumber) return;
    this.channel?.reconnect();
    this.emit('lost', cause);
  }
}
