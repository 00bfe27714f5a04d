import { existsSync, statSync } from 'node:fs';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { InputError } from '../../../schema/errors.ts';
import { reasonOf } from '../../../schema/messages/wording.ts';
import { Connection, loadDriver } from '../../store/connection.ts';
import type { Address } from '../../store/postgres/address.ts';
import {
  ADAPTER_TABLE,
  detailOf,
  prepareSchema,
  storable,
  withDatabase,
} from '../../store/postgres/connections.ts';
import { noteTied, tie } from '../../store/postgres/tie.ts';
import { STORE_LOCATION } from '../../store/sqlite-store.ts';
import type { Database } from '../../store/store.ts';
import { TABLE_NAMES } from '../../store/store.ts';
import type { WorkOptions } from '../../system/calls.ts';
import { collectGarbage } from '../../system/collect-garbage.ts';
import { typedPath } from '../../system/command-line.ts';
import { stampOf } from '../../system/files.ts';
import { sha256 } from '../../system/sha256.ts';

/** Few, since a room's table can be a megabyte. */
const ROWS_A_QUERY = 200;

type Table = (typeof TABLE_NAMES)[number];
type Row = Record<string, unknown>;

/** One transaction holds it all, the tables included, so a failure leaves the target as it was. Returns the rows by table. */
export async function copyInto(
  address: Address,
  source: Snapshot,
  { signal, onProgress }: WorkOptions,
): Promise<Record<string, number>> {
  const rows: Record<string, number> = {};
  for (const table of TABLE_NAMES) rows[table] = await countRows(source.db, table);
  const total = Object.values(rows).reduce((sum, count) => sum + count);
  let done = 0;

  async function copyAll(target: Database): Promise<void> {
    await checkEmpty(target, address);
    await prepareSchema(target);
    await sql`lock table ${sql.join(TABLE_NAMES.map(sql.table))}`.execute(target);
    // A server, or another copy, may have come first.
    await checkEmpty(target, address);
    await tie(target, source.library, address, true);
    // The settings that a server has given this empty site make way for those that are copied.
    const settings = await target.deleteFrom('settings').returningAll().execute();
    for (const table of TABLE_NAMES) {
      const sent = await digestOf(sqlitePages(source.db, table), async (page) => {
        signal?.throwIfAborted();
        await target.insertInto(table).values(page).execute();
        done += page.length;
        onProgress?.({ done, total });
      });
      if (
        (await digestOf(postgresPages(target, table))) !== sent ||
        (await countRows(target, table)) !== rows[table]
      )
        throw new Error(`the table ${table} differs from the original`);
    }
    await target
      .insertInto('settings')
      .values(settings)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await continueIds(source.db, target);
    signal?.throwIfAborted();
    source.checkUnchanged();
  }

  try {
    await withDatabase(address, (db) => db.transaction().execute(copyAll));
    await noteTied(source.library, address);
    return rows;
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof InputError) throw cause;
    throw new InputError(
      'copyFailed',
      `The site could not be copied to ${address.label} (${detailOf(cause)}). Check the URL, that PostgreSQL is running, and that the user owns the database.`,
      { cause },
    );
  }
}

/** Tables that `serve` has made and never filled are no data, and nor are its settings. Anyone else's rows are. */
async function checkEmpty(target: Database, { label }: Address): Promise<void> {
  const { rows: tables } = await sql<{ name: string }>`
    select tablename as name from pg_tables
    where schemaname = current_schema() and tablename not in ('migrations', ${ADAPTER_TABLE})
    order by 1`.execute(target);
  const isOurs = tables.some(({ name }) => name === 'room_seats');
  for (const { name } of tables) {
    if (isOurs && name === 'settings') continue;
    const { rows } = await sql`select 1 from ${sql.id(name)} limit 1`.execute(target);
    if (rows.length > 0)
      throw new InputError(
        'databaseNotEmpty',
        `${label} already has data, in the table "${name}". Copy into an empty database.`,
      );
  }
}

async function countRows(db: Database, table: Table): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.table(table)}`.execute(
    db,
  );
  return rows[0]?.count ?? 0;
}

async function* sqlitePages(db: Database, table: Table): AsyncGenerator<Row[]> {
  for (let after: unknown = 0; ; ) {
    const { rows } = await sql<Row>`select rowid as place, * from ${sql.table(table)}
      where rowid > ${after} order by rowid limit ${ROWS_A_QUERY}`.execute(db);
    if (rows.length === 0) return;
    after = rows.at(-1)?.place;
    yield rows.map(({ place: _, ...row }) => row);
  }
}

async function* postgresPages(db: Database, table: Table): AsyncGenerator<Row[]> {
  await sql`declare copied cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(ROWS_A_QUERY)} from copied`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close copied`.execute(db);
}

/** A sum of the rows' hashes, so that their order does not matter: the two databases sort text differently. */
async function digestOf(pages: AsyncIterable<Row[]>, use?: (page: Row[]) => Promise<void>): Promise<bigint> {
  let digest = 0n;
  for await (const page of pages) {
    for (const row of page) {
      const fields = Object.keys(row)
        .sort()
        .map((column) => [column, storable(row[column])]);
      digest += BigInt(`0x${sha256(JSON.stringify(fields))}`);
    }
    await use?.(page);
  }
  return digest;
}

/** New rows go on from the highest id ever given, so that none takes that of a deleted one. */
async function continueIds(source: Database, target: Database): Promise<void> {
  const { rows } = await sql<{ name: string; seq: number }>`select name, seq from sqlite_sequence`.execute(
    source,
  );
  for (const { name, seq } of rows)
    await sql`select setval(pg_get_serial_sequence(${name}, 'id'), ${seq + 1}, false)`.execute(target);
}

/** After a crash, the latest changes are in one of the journals. */
const SUFFIXES = ['', '-wal', '-journal'];

interface Snapshot {
  library: string;
  db: Database;
  /** Throws if the original has been written to since. */
  checkUnchanged(): void;
}

/** Opens a scratch copy of a library's database, since recovering and migrating it both write. */
export async function withSnapshot<T>(library: string, work: (snapshot: Snapshot) => Promise<T>): Promise<T> {
  const original = join(library, STORE_LOCATION);
  if (!statSync(original, { throwIfNoEntry: false })?.size)
    throw new InputError(
      'noDatabase',
      `There is no ${typedPath(original)} to copy. Name the folder that serve was run on.`,
    );
  const stamp = (): string => SUFFIXES.map((suffix) => stampOf(original + suffix)).join();
  const before = stamp();
  function checkUnchanged(): void {
    if (stamp() !== before)
      throw new InputError(
        'siteChanged',
        'The site changed during the copy, so nothing is copied. Stop its server, and try again.',
      );
  }

  const folder = await mkdtemp(join(tmpdir(), 'puzzle-tools-'));
  let connection: Connection | undefined;
  try {
    const copy = join(folder, 'copy.sqlite');
    for (const suffix of SUFFIXES)
      if (existsSync(original + suffix)) await copyFile(original + suffix, copy + suffix);
    checkUnchanged();
    try {
      connection = new Connection(await loadDriver(), copy);
      await connection.prepare(false);
    } catch (cause) {
      throw new InputError(
        'databaseUnreadable',
        `${typedPath(original)} cannot be read (${reasonOf(cause)}).`,
        { cause },
      );
    }
    return await work({ library, db: connection.db, checkUnchanged });
  } finally {
    connection?.close();
    // Windows does not delete an open file, and libsql closes one only when its statements are collected.
    collectGarbage();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
