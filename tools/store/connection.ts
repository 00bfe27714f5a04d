import { statSync } from 'node:fs';
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import type Sqlite from 'libsql';
import { reasonOf } from '../../schema/messages/wording.ts';
import { migrate, pendingMigrations } from './migrations.ts';
import type { Database, Tables } from './store.ts';

/** How long to wait for another server on the same library to finish a write. */
const BUSY_MILLISECONDS = 3000;

/** SQLite's result codes for a file at fault, as against a query at fault. */
const DAMAGED = /^SQLITE_(CORRUPT|NOTADB)/;
const UNUSABLE = /^SQLITE_(BUSY|LOCKED|READONLY|IOERR|FULL|CANTOPEN|PERM|PROTOCOL)/;

export function faultOf(error: unknown): 'damaged' | 'unusable' | undefined {
  const code = codeOf(error);
  if (DAMAGED.test(code)) return 'damaged';
  return UNUSABLE.test(code) ? 'unusable' : undefined;
}

/** Whether a full disk could be the cause. SQLite reports one as an I/O error, too, when it cannot grow its index. */
export function mayLackSpace(error: unknown): boolean {
  return /^SQLITE_(FULL|IOERR|CANTOPEN)/.test(codeOf(error));
}

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** libsql is native code that some computers cannot run, so it is loaded only when the database is needed. */
export async function loadDriver(): Promise<typeof Sqlite> {
  try {
    return (await import('libsql')).default;
  } catch (cause) {
    const [detail] = reasonOf(cause).split('\n');
    const advice = 'Reinstall puzzle-tools on this computer, with its optional dependencies';
    throw new Error(`libsql does not load: ${detail?.replace(/\.$/, '')}. ${advice}`, { cause });
  }
}

/** One open SQLite file. Use it for one thing at a time, and never again after a fault. */
export class Connection {
  readonly db: Database;
  private readonly sqlite: Sqlite.Database;
  private readonly file: string;
  private stamp: string | undefined;

  constructor(Driver: typeof Sqlite, file: string) {
    this.file = file;
    this.sqlite = new Driver(file);
    this.stamp = stampOf(file);
    this.db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: this.sqlite as SqliteDatabase }) });
  }

  /** Checks the file and brings its tables up to date. */
  async prepare(writeAhead: boolean): Promise<void> {
    this.sqlite.exec(`pragma busy_timeout = ${BUSY_MILLISECONDS}`);
    const [check] = this.sqlite.prepare('pragma quick_check(1)').all() as { quick_check: string }[];
    if (check?.quick_check !== 'ok')
      throw Object.assign(new Error('it fails its check'), { code: 'SQLITE_CORRUPT' });
    if (writeAhead) this.sqlite.exec('pragma journal_mode = wal');
    const untyped = this.db as Kysely<unknown>;
    if ((await pendingMigrations(untyped)).length > 0)
      await this.transaction(() => migrate(untyped, 'sqlite'));
    this.stamp = stampOf(this.file);
  }

  /** In place of `prepare`, for a reader that must leave the file as it is. */
  prepareToRead(): void {
    this.sqlite.exec(`pragma busy_timeout = ${BUSY_MILLISECONDS}; pragma query_only = on`);
  }

  /**
   * False once something else has changed, replaced or deleted the file. SQLite itself would go on
   * using its cached pages, or a file that no longer has a name.
   */
  isCurrent(): boolean {
    return stampOf(this.file) === this.stamp;
  }

  /**
   * Takes the write lock first, with `exec`. libsql never resets a prepared statement that met a lock,
   * and while that one is live, later writes on its connection appear to succeed but are not committed.
   */
  async transaction<T>(work: (db: Database) => Promise<T>): Promise<T> {
    this.sqlite.exec('begin immediate');
    try {
      const result = await work(this.db);
      this.sqlite.exec('commit');
      this.stamp = stampOf(this.file);
      return result;
    } catch (error) {
      if (this.sqlite.inTransaction) this.sqlite.exec('rollback');
      throw error;
    }
  }

  /** Moves what the write-ahead log holds into the file itself, so that the file alone is a backup. */
  checkpoint(): void {
    this.sqlite.exec('pragma wal_checkpoint(truncate)');
  }

  close(): void {
    this.sqlite.close();
  }
}

function stampOf(file: string): string | undefined {
  try {
    const { ino, size, ctimeNs } = statSync(file, { bigint: true });
    return `${ino} ${size} ${ctimeNs}`;
  } catch {
    return undefined;
  }
}
