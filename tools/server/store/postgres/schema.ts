import { type Kysely, sql } from 'kysely';
import { migrate } from '../migrations.ts';
import type { Database } from '../tables.ts';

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
