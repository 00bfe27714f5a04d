import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { reasonOf } from '../../../schema/messages/wording.ts';
import { migrate } from '../migrations.ts';
import type { Database, Tables } from '../store.ts';
import { OutageError } from '../store.ts';
import type { Address } from './address.ts';

/** The codes for a server at fault, as against a query: gone, full, stopping, failing, read-only or tired of waiting. */
const UNAVAILABLE = /^(08|53|57|58|25006|25P03)/;

const CONNECT_SECONDS = 10;

/** What a server answers when it has no TLS, or takes this user only without it. */
const NO_TLS = /does not support SSL|no pg_hba.conf entry/;

/**
 * TLS is as in `psql`: without an `sslmode`, it is used if the server offers it. That is asked once, so a server
 * that has had TLS never gets a later connection without it.
 */
export async function configOf({ url }: Address): Promise<pg.ClientConfig> {
  const { searchParams } = new URL(url);
  // The driver's own way to ask for a verified connection.
  if (!searchParams.has('sslmode') && [...searchParams.keys()].some((key) => key.startsWith('ssl')))
    return configFor(url);
  const mode = searchParams.get('sslmode') || process.env.PGSSLMODE || 'prefer';
  if (mode !== 'prefer' && mode !== 'allow')
    return configFor(withMode(url, mode === 'no-verify' ? 'require' : mode));

  const encrypted = configFor(withMode(url, 'require'));
  const client = new pg.Client(encrypted).on('error', () => {});
  try {
    await client.connect();
    return encrypted;
  } catch (cause) {
    if (NO_TLS.test(detailOf(cause))) return configFor(withMode(url, 'disable'));
    throw new OutageError(cause);
  } finally {
    await client.end();
  }
}

function withMode(url: string, mode: string): string {
  const changed = new URL(url);
  changed.searchParams.set('sslmode', mode);
  changed.searchParams.set('uselibpqcompat', 'true');
  return changed.href;
}

function configFor(url: string): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  // As in SQLite. Times, ids and sizes all fit.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString: url,
    fallback_application_name: 'puzzle-tools',
    connectionTimeoutMillis: CONNECT_SECONDS * 1000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    types,
  };
}

export function createPool(config: pg.PoolConfig): pg.Pool {
  // An error event that nobody hears ends the process. The pool drops that connection, and its query rejects.
  return new pg.Pool(config).on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

/** Queries reject with an OutageError when PostgreSQL is at fault. */
export function databaseOn(pool: pg.Pool): Database {
  const dialect = new PostgresDialect({ pool: { connect: () => borrow(pool), end: () => pool.end() } });
  return new Kysely<Tables>({ dialect });
}

/** Runs one job on a connection of its own, with no time limit. */
export async function withDatabase<T>(address: Address, work: (db: Database) => Promise<T>): Promise<T> {
  const db = databaseOn(createPool({ ...(await configOf(address)), max: 1 }));
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** PostgreSQL refuses a NUL in text, which any visitor can put in a search or an address. */
export function storable(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value;
}

/** What went wrong, in the driver's words. */
export function detailOf(error: unknown): string {
  if (error instanceof OutageError) return detailOf(error.cause);
  // Node tries each address of a name, and gathers the failures under an empty message.
  return error instanceof AggregateError ? detailOf(error.errors[0]) : reasonOf(error);
}

async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((cause: unknown) => {
    throw new OutageError(cause);
  });
  let outage: OutageError | undefined;
  async function query(sql: string, parameters: readonly unknown[]): Promise<pg.QueryResult> {
    // A rollback would only wait behind the query that got no answer. Closing the connection does the same.
    if (outage) throw outage;
    try {
      return await client.query(sql, parameters.map(storable));
    } catch (error) {
      if (error instanceof pg.DatabaseError && !UNAVAILABLE.test(error.code ?? '')) throw error;
      outage = new OutageError(error);
      throw outage;
    }
  }
  return { query, release: () => client.release(outage) } as unknown as PostgresPoolClient;
}

/** The first keys of our advisory locks. Any numbers would do, but every release must use the same. */
const SCHEMA_LOCK = 0x70757a00;
export const SERVER_LOCKS = 0x70757a01;

/** The first with `idle_session_timeout`. */
const OLDEST_VERSION = 14;

/** Where Socket.IO's adapter keeps long messages for a moment. */
export const ADAPTER_TABLE = 'socket_io_attachments';

/** Brings the tables up to date. Call it in a transaction: others who call it wait for that to end. */
export async function prepareSchema(db: Database): Promise<void> {
  const { version } = await db
    .selectNoFrom(sql<number>`current_setting('server_version_num')::integer / 10000`.as('version'))
    .executeTakeFirstOrThrow();
  if (version < OLDEST_VERSION) throw new Error(`it is version ${version}: use ${OLDEST_VERSION} or later`);

  await sql`select pg_advisory_xact_lock(${SCHEMA_LOCK}, 0)`.execute(db);
  await migrate(db as Kysely<unknown>, 'postgres');
  await sql`create unlogged table if not exists ${sql.table(ADAPTER_TABLE)} (
    id bigserial unique, created_at timestamptz default now(), payload bytea
  )`.execute(db);
}
