import { UsageError } from '../../../schema/errors.ts';
import { checkArgument, checkOptions, WORK_OPTIONS, type WorkOptions } from '../../system/calls.ts';
import { chooseLibrary } from '../targets.ts';

interface CopyOptions extends WorkOptions {
  /** The URL of an empty PostgreSQL database. */
  to: string;
}

/**
 * Copies a stopped site's SQLite database into PostgreSQL, whole and checked or not at all, and leaves the
 * original as it is. `rows` counts what each table holds.
 */
export async function copyDatabase(
  library: string,
  options: CopyOptions,
): Promise<{ rows: Record<string, number> }> {
  checkArgument('library', library, 'a path');
  checkOptions(options, { to: 'a string', ...WORK_OPTIONS });
  if (options.to === undefined)
    throw new UsageError('badDatabaseUrl', '"to" must be the URL of a PostgreSQL database.');
  options.signal?.throwIfAborted();
  const address = (await import('../../store/postgres/address.ts')).parseAddress(options.to);
  const { copyInto, withSnapshot } = await import('./copy.ts');
  const chosen = await chooseLibrary(library);
  return { rows: await withSnapshot(chosen.library, (snapshot) => copyInto(address, snapshot, options)) };
}
