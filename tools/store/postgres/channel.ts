import { createAdapter } from '@socket.io/postgres-adapter';
import pg from 'pg';
import { Server } from 'socket.io';
import type { Channel } from '../store.ts';
import { createPool } from './connections.ts';

/** Every server hears every other's, and only acknowledgements, which are not used here, depend on them. */
const HEARTBEAT_MS = 10 * 60_000;
/** The most that NOTIFY takes, which is one less than the adapter would give it. */
const NOTIFY_BYTES = 7999;

/**
 * Socket.IO's adapter, on a Socket.IO server that has no clients. The one that has them keeps its own adapter,
 * so that a room whose players are all on its referee's server sends nothing through PostgreSQL.
 */
export class PostgresChannel<Messages> implements Channel<Messages> {
  private readonly senders: pg.Pool;
  private readonly io: Server;
  private listener: pg.Client;
  private isClosed = false;

  static async open<Messages>(config: pg.ClientConfig): Promise<PostgresChannel<Messages>> {
    const listener = createListener(config);
    await listener.connect();
    return new PostgresChannel(config, listener);
  }

  private constructor(config: pg.ClientConfig, first: pg.Client) {
    this.senders = createPool({ ...config, max: 2 });
    this.listener = first;
    let isFirst = true;
    // The adapter never gives back a listener that has died, which would drain a real pool.
    const connect = async (): Promise<pg.Client> => {
      // Any answer, even a refusal, would make it try again.
      if (this.isClosed) return new Promise(() => {});
      if (!isFirst) {
        this.listener = createListener(config);
        await this.listener.connect();
      }
      isFirst = false;
      return Object.assign(this.listener, { release: () => {} });
    };
    const pool = { connect, query: this.senders.query.bind(this.senders) };
    this.io = new Server({
      serveClient: false,
      adapter: createAdapter(pool as pg.Pool, {
        heartbeatInterval: HEARTBEAT_MS,
        payloadThreshold: NOTIFY_BYTES,
      }),
    });
  }

  emit<Name extends keyof Messages & string>(name: Name, message: Messages[Name]): void {
    // As text, because the adapter packs long messages another way, which turns undefined into null.
    this.io.serverSideEmit<string>(name, JSON.stringify(message));
  }

  on<Name extends keyof Messages & string>(name: Name, listener: (message: Messages[Name]) => void): void {
    this.io.on<string>(name, (text: string) => listener(JSON.parse(text)));
  }

  /** A listener sends nothing, so it would not notice by itself that its connection is dead. */
  reconnect(): void {
    this.listener.connection.stream.destroy();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.io.sockets.adapter.close();
    await Promise.all([this.listener.end(), this.senders.end()]);
  }
}

function createListener(config: pg.ClientConfig): pg.Client {
  // The adapter connects again on the "end" that follows an error.
  return new pg.Client(config).on('error', () => {});
}
