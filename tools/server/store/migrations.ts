import { type Kysely, sql } from 'kysely';
import { createRooms } from './migrations/rooms.ts';
import { createScores } from './migrations/scores.ts';
import { createSite } from './migrations/site.ts';
import { createUploads } from './migrations/uploads.ts';

/** Each runs once, in this order, and is recorded by name. Never change or rename one that is released. */
const MIGRATIONS: Record<string, (db: Kysely<unknown>) => Promise<void>> = {
  'create scores': createScores,
  'create site': createSite,
  'create uploads': createUploads,
  'create rooms': createRooms,
};

/** The names of the migrations that the database still needs. */
export async function pendingMigrations(db: Kysely<unknown>): Promise<string[]> {
  await sql`create table if not exists migrations (name text primary key)`.execute(db);
  const { rows } = await sql<{ name: string }>`select name from migrations`.execute(db);
  const applied = rows.map(({ name }) => name);
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name)))
    throw new Error('a newer version wrote it: update puzzle-tools');
  return Object.keys(MIGRATIONS).filter((name) => !applied.includes(name));
}

/** Call it inside a transaction. */
export async function migrate(db: Kysely<unknown>): Promise<void> {
  for (const name of await pendingMigrations(db)) {
    await MIGRATIONS[name]?.(db);
    await sql`insert into migrations (name) values (${name})`.execute(db);
  }
}
