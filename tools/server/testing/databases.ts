import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { inject, onTestFinished } from 'vitest';
import { STORE_LOCATION } from '../../store/sqlite-store.ts';
import { queryPostgres } from '../../testing/services.ts';

/** Undefined in the run on SQLite. */
const server = inject('postgres');
const urls = new Map();

/** The URL of an empty PostgreSQL database, which lasts until the test ends. */
export async function newDatabase() {
  const name = `test_${randomBytes(8).toString('hex')}`;
  await queryPostgres(server, `create database ${name}`);
  onTestFinished(() => queryPostgres(server, `drop database ${name} with (force)`));
  return new URL(name, server).href;
}

/** In the run on PostgreSQL, the database that every site on this library shares. */
export async function postgresUrlOf(library) {
  if (server && !urls.has(library)) urls.set(library, newDatabase());
  return urls.get(library);
}

/** A library's database, whichever it is in this run, reached behind its site's back. */
export function databaseOf(library) {
  async function query(sql, inSqlite) {
    if (server) return queryPostgres(await postgresUrlOf(library), sql);
    const database = new Sqlite(join(library, STORE_LOCATION));
    onTestFinished(() => void database.close());
    database.exec('pragma busy_timeout = 30000');
    return inSqlite(database, sql);
  }
  return {
    run: (sql) => query(sql, (database) => database.exec(sql)),
    count: async (table) =>
      (await query(`select * from ${table}`, (database, sql) => database.prepare(sql).all())).length,
  };
}
