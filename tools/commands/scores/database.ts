import { statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../schema/errors.ts';
import { reasonOf } from '../../../schema/messages/wording.ts';
import { Connection, loadDriver } from '../../server/store/connection.ts';
import { parseAddress } from '../../server/store/postgres/address.ts';
import { checkNotMoved } from '../../server/store/postgres/tie.ts';
import { STORE_LOCATION } from '../../server/store/sqlite-store.ts';
import { typedPath } from '../../system/command-line.ts';
import type { Result } from './result.ts';
import { readResults } from './results.ts';

/** Unlike a server, it neither starts a database, migrates one, nor sets a damaged one aside. */
export async function readLibraryResults(library: string, signal?: AbortSignal): Promise<Result[]> {
  checkNotMoved(library);
  const file = join(library, STORE_LOCATION);
  if (!statSync(file, { throwIfNoEntry: false })?.size) return [];
  let connection: Connection | undefined;
  try {
    connection = new Connection(await loadDriver(), file);
    connection.prepareToRead();
    const { db } = connection;
    return await readResults(library, (query) => query(db), signal);
  } catch (cause) {
    signal?.throwIfAborted();
    throw new InputError(
      'databaseUnreadable',
      `The scores in ${typedPath(file)} cannot be read (${reasonOf(cause)}). Check its permissions, or restore it from a backup.`,
      { cause },
    );
  } finally {
    connection?.close();
  }
}

export async function readPostgresResults(
  library: string,
  url: string,
  signal?: AbortSignal,
): Promise<Result[]> {
  const address = parseAddress(url);
  const { detailOf, withDatabase } = await import('../../server/store/postgres/connections.ts');
  try {
    return await withDatabase(address, (db) => readResults(library, (query) => query(db), signal));
  } catch (cause) {
    signal?.throwIfAborted();
    throw new InputError(
      'databaseUnreadable',
      `The scores in ${address.label} cannot be read (${detailOf(cause)}). Check that this is the URL that serve was given.`,
      { cause },
    );
  }
}
