import { existsSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Problem } from '../../schema/api/responses.ts';
import { reasonOf } from '../../schema/messages/wording.ts';
import { makeStateFolder, STATE_FOLDER, statePath } from '../library/state.ts';
import { collectGarbage } from '../system/collect-garbage.ts';
import { removeFile } from '../system/files.ts';
import { isDiskFull } from '../system/system-error.ts';
import { printWarning } from '../system/terminal.ts';
import { Connection, faultOf, loadDriver, mayLackSpace } from './connection.ts';
import type { Database } from './store.ts';
import { type ProblemLog, type Store, StoreError } from './store.ts';

const FILE_NAME = 'puzzle-tools.sqlite';
const JOURNALS = ['-journal', '-wal', '-shm'];
const MOVE_ATTEMPTS = 5;

export const STORE_LOCATION = `${STATE_FOLDER}/${FILE_NAME}`;

/** The library's database. It opens on first use, and starts afresh when its file vanishes or is damaged. */
export class SqliteStore implements Store {
  private readonly library: string;
  private readonly file: string;
  /** Tells a database that has vanished from one that was never made. */
  private readonly marker: string;
  private readonly log: ProblemLog;
  private readonly writeAhead: boolean;
  private connection: Connection | undefined;
  private hasOpened = false;
  private readonly inTurn = pLimit(1);
  private loss: Problem | undefined;

  /** A write-ahead log suits a site's many small writes. Without one, the database is a single file. */
  constructor(library: string, log: ProblemLog, { writeAhead }: { writeAhead: boolean }) {
    this.library = library;
    this.file = statePath(library, FILE_NAME);
    this.marker = databaseMarker(library);
    this.log = log;
    this.writeAhead = writeAhead;
  }

  /** Only one `work` runs at a time, here and in `write`. */
  read<T>(work: (db: Database) => Promise<T>): Promise<T> {
    return this.inTurn(() => this.attempt('read', ({ db }) => work(db)));
  }

  write<T>(work: (db: Database) => Promise<T>): Promise<T> {
    return this.inTurn(() => this.attempt('written', (connection) => connection.transaction(work)));
  }

  takeLoss(): Problem | undefined {
    const { loss } = this;
    this.loss = undefined;
    return loss;
  }

  async bytes(): Promise<number> {
    return statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      if (this.writeAhead && this.connection?.isCurrent()) this.connection.checkpoint();
      this.disconnect();
    });
  }

  private async attempt<T>(verb: string, work: (open: Connection) => Promise<T>, retry = true): Promise<T> {
    const connection = await this.connect();
    try {
      return await work(connection);
    } catch (error) {
      const fault = faultOf(error);
      if (!fault) throw error;
      this.disconnect();
      // Opening it again checks the whole file, and sets it aside if it really is damaged.
      if (fault === 'damaged' && retry) return this.attempt(verb, work, false);
      throw unavailable(verb, error);
    }
  }

  private async connect(): Promise<Connection> {
    if (this.connection?.isCurrent()) return this.connection;
    this.disconnect();
    try {
      this.connection = await this.open();
      this.hasOpened = true;
      return this.connection;
    } catch (error) {
      throw unavailable('opened', error);
    }
  }

  private async open(): Promise<Connection> {
    const driver = await loadDriver();
    makeStateFolder(this.library);
    const marked = existsSync(this.marker);
    const size = statSync(this.file, { throwIfNoEntry: false })?.size;
    if (size === undefined && (marked || this.hasOpened)) await this.startAfresh();
    else if (size === 0 && marked) await this.startAfresh();

    const connection = new Connection(driver, this.file);
    try {
      await connection.prepare(this.writeAhead);
      if (!existsSync(this.marker)) writeFileSync(this.marker, '');
      return connection;
    } catch (error) {
      // Another server on this library may have replaced a damaged file already.
      const isCurrent = connection.isCurrent();
      connection.close();
      if (faultOf(error) !== 'damaged') throw error;
      if (isCurrent) await this.startAfresh();
      return this.open();
    }
  }

  /** Sets aside whatever is left of the database. Nothing is deleted. */
  private async startAfresh(): Promise<void> {
    const vanished = !existsSync(this.file);
    const aside = `${this.file}.damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`;
    removeFile(this.marker);
    for (const suffix of [...JOURNALS, '']) await moveOnceReleased(this.file + suffix, aside + suffix);
    this.hasOpened = false;
    const fate = vanished ? 'has vanished' : `is damaged. It is set aside as ${basename(aside)}`;
    this.loss = {
      cause: `The leaderboard's database ${fate}, and a new one is started.`,
      location: STORE_LOCATION,
    };
    printWarning(this.loss.cause);
    await this.log.append(this.loss);
  }

  private disconnect(): void {
    this.connection?.close();
    this.connection = undefined;
  }
}

/**
 * Windows does not rename a file that is open, and libsql keeps a closed database open until the last of its
 * statements has been garbage-collected.
 */
async function moveOnceReleased(file: string, target: string): Promise<void> {
  for (let attempt = 1; existsSync(file); attempt++) {
    try {
      renameSync(file, target);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EBUSY' && code !== 'EPERM') throw error;
      if (attempt === MOVE_ATTEMPTS)
        throw new Error('it is damaged, and another program has it open. Close that program', {
          cause: error,
        });
      collectGarbage();
      await sleep(10 * attempt);
    }
  }
}

function unavailable(verb: string, error: unknown): StoreError {
  // libsql words a file that it cannot open as a Rust value.
  const reason = reasonOf(error).replace(/^ConnectionFailed.*/s, 'it is not a file that you may open');
  return new StoreError(`The leaderboard's database, ${STORE_LOCATION}, cannot be ${verb} (${reason}).`, {
    cause: error,
    mayLackSpace: mayLackSpace(error) || isDiskFull(error),
  });
}

/** The file whose presence says that this library has had a database. */
export function databaseMarker(library: string): string {
  return statePath(library, 'database-exists');
}
