import { join, resolve } from 'node:path';
import { type ClassGames, type ClassReport, reportOn } from '../../../schema/api/class.ts';
import { InputError } from '../../../schema/errors.ts';
import { readClassList } from '../../../schema/lists/class-list.ts';
import { printable, quote } from '../../../schema/messages/wording.ts';
import { MANIFEST } from '../../manifest/lock-file.ts';
import { readManifest } from '../../manifest/read.ts';
import type { Store } from '../../store/store.ts';
import { checkArgument, checkOptions, type WorkOptions } from '../../system/calls.ts';
import { fileSource } from '../../system/file-source.ts';
import { isPresent } from '../../system/files.ts';
import { chooseLibrary } from '../targets.ts';
import type { Result } from './result.ts';

export interface ScoresOptions extends Pick<WorkOptions, 'signal'> {
  /** The URL of a site's PostgreSQL database. */
  database?: string;
  /** The path of a class list, as CSV, .xlsx or text. It is only read. */
  class?: string;
}

export interface Scores {
  scores: Result[];
  /** Only with a class list. */
  class?: ClassReport;
}

/**
 * Every score that `play` or `serve` has recorded in a library, or for one .puz file. It changes nothing in the
 * database, so a server may be running, even one of another release.
 */
export async function scores(target = '.', options: ScoresOptions = {}): Promise<Scores> {
  checkArgument('library', target, 'a path');
  checkOptions(options, { database: 'a string', class: 'a path', signal: 'an AbortSignal' });
  const { database, signal } = options;
  signal?.throwIfAborted();
  const { library, file } = await chooseLibrary(target);
  const names = options.class === undefined ? undefined : await readNames(library, options.class);
  const isWanted = (path: string | null): boolean => !file || (path !== null && join(library, path) === file);
  const { readLibraryDatabase, readPostgresDatabase } = await import('./database.ts');
  const { readClassGames, readResults } = await import('./results.ts');

  async function work(read: Store['read']): Promise<Scores> {
    const wanted = (await readResults(library, read, { signal })).filter((result) => isWanted(result.file));
    if (!names) return { scores: wanted };
    const all = await readClassGames(library, read, { signal });
    return { scores: wanted, class: reportOn(file ? onlyPuzzle(all, isWanted) : all, names) };
  }
  return database === undefined
    ? readLibraryDatabase(library, work, signal)
    : readPostgresDatabase(database, work, signal);
}

function onlyPuzzle({ puzzles, games }: ClassGames, isWanted: (file: string) => boolean): ClassGames {
  const index = puzzles.findIndex(({ file }) => isWanted(file));
  return {
    puzzles: puzzles.filter((_, other) => other === index),
    games: games.flatMap((game) => (game.puzzle === index ? { ...game, puzzle: 0 } : [])),
  };
}

/** To `init`, and to a pattern in a manifest, a class list looks like any word list. */
async function readNames(library: string, path: string): Promise<string[]> {
  const manifest = join(library, MANIFEST);
  const entries = isPresent(manifest) ? (await readManifest(manifest)).puzzles : [];
  const made = entries.find(({ source }) => source && resolve(library, source) === resolve(path));
  if (made)
    throw new InputError(
      'classListPublished',
      `${MANIFEST} makes the puzzle ${quote(made.name)} from ${printable(path)}, which would publish your pupils' names. Move the list out of this folder, take it out of ${MANIFEST}, and run "puzzle-tools build".`,
    );
  return readClassList(fileSource(path, printable(path)));
}
