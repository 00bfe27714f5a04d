import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Kysely } from 'kysely';
import { InputError } from '../../../schema/errors.ts';
import { reasonOf } from '../../../schema/messages/wording.ts';
import { Connection, loadDriver } from '../../store/connection.ts';
import { migrate } from '../../store/migrations.ts';
import { parseAddress } from '../../store/postgres/address.ts';
import { checkNotMoved } from '../../store/postgres/tie.ts';
import { STORE_LOCATION } from '../../store/sqlite-store.ts';
import type { Store } from '../../store/store.ts';
import { typedPath } from '../../system/command-line.ts';

type Work<T> = (read: Store['read']) => Promise<T>;

/** Unlike a server, it neither starts a database, migrates one, nor sets a damaged one aside. With none, it reads an empty one. */
export async function readLibraryDatabase<T>(
  library: string,
  work: Work<T>,
  signal?: AbortSignal,
): Promise<T> {
  checkNotMoved(library);
  const file = join(library, STORE_LOCATION);
  const exists = Boolean(statSync(file, { throwIfNoEntry: false })?.size);
  let connection: Connection | undefined;
  try {
    connection = new Connection(await loadDriver(), exists ? file : ':memory:');
    if (exists) connection.prepareToRead();
    else await migrate(connection.db as Kysely<unknown>, 'sqlite');
    const { db } = connection;
    return await work((query) => query(db));
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof InputError) throw cause;
    throw new InputError(
      'databaseUnreadable',
      `The scores in ${typedPath(file)} cannot be read (${reasonOf(cause)}). Check its permissions, or restore it from a backup.`,
      { cause },
    );
  } finally {
    connection?.close();
  }
}

export async function readPostgresDatabase<T>(url: string, work: Work<T>, signal?: AbortSignal): Promise<T> {
  const address = parseAddress(url);
  const { detailOf, withDatabase } = await import('../../store/postgres/connections.ts');
  try {
    return await withDatabase(address, (db) => work((query) => query(db)));
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof InputError) throw cause;
    throw new InputError(
      'databaseUnreadable',
      `The scores in ${address.label} cannot be read (${detailOf(cause)}). Check that this is the URL that serve was given.`,
      { cause },
    );
  }
}
