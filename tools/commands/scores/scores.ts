import { join } from 'node:path';
import { checkArgument, checkOptions, type WorkOptions } from '../../system/calls.ts';
import { chooseLibrary } from '../targets.ts';
import type { Result } from './result.ts';

/**
 * Every score that `play` or `serve` has recorded in a library, or for one .puz file. It changes nothing in the
 * database, so a server may be running, even one of another release.
 */
export async function scores(
  target = '.',
  options: Pick<WorkOptions, 'signal'> & { database?: string } = {},
): Promise<{ scores: Result[] }> {
  checkArgument('library', target, 'a path');
  checkOptions(options, { database: 'a string', signal: 'an AbortSignal' });
  options.signal?.throwIfAborted();
  const { library, file } = await chooseLibrary(target);
  const { readLibraryResults, readPostgresResults } = await import('./database.ts');
  const { database, signal } = options;
  const results = await (database === undefined
    ? readLibraryResults(library, signal)
    : readPostgresResults(library, database, signal));
  return {
    scores: results.filter((result) => !file || (result.file && join(library, result.file) === file)),
  };
}
