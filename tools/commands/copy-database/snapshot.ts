import { existsSync, statSync } from 'node:fs';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { reasonOf } from '../../../schema/messages/wording.ts';
import { stampOf } from '../../server/catalogue/folder-watch.ts';
import { Connection, loadDriver } from '../../server/store/connection.ts';
import { STORE_LOCATION } from '../../server/store/sqlite-store.ts';
import type { Database } from '../../server/store/tables.ts';
import { collectGarbage } from '../../system/collect-garbage.ts';
import { typedPath } from '../../system/command-line.ts';

/** After a crash, the latest changes are in one of the journals. */
const SUFFIXES = ['', '-wal', '-journal'];

export interface Snapshot {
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
    return await work({ db: connection.db, checkUnchanged });
  } finally {
    connection?.close();
    // Windows does not delete an open file, and libsql closes one only when its statements are collected.
    collectGarbage();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
