import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { warned } from '../../schema/messages/coded.ts';
import { printable, quote } from '../../schema/messages/wording.ts';
import { type Diagnostic, diagnostic, FILE_START, isError } from '../../schema/puz/diagnostic.ts';
import { mapOnEveryCore } from '../commands/make/batch.ts';
import type { MadePuzzle } from '../commands/make/options.ts';
import { Library } from '../library/library.ts';
import { puzPath } from '../library/names.ts';
import { checkArgument, checkOptions, WORK_OPTIONS } from '../system/calls.ts';
import { commandLine, typedPath } from '../system/command-line.ts';
import { isFolder, isPresent } from '../system/files.ts';
import { asInputError } from '../system/system-error.ts';
import { checkOutsidePackage } from '../system/write.ts';
import { SourceDigests } from './digests.ts';
import {
  type BuiltPuzzle,
  byName,
  formatLock,
  lockFor,
  lockPathOf,
  MANIFEST,
  readLock,
  unlisted,
} from './lock-file.ts';
import { inputsOf, intactFiles, makeListed, recordOf, whyStale } from './outputs.ts';
import type { ListedPuzzle, Manifest } from './read.ts';

export interface BuildOptions {
  /** Write nothing, and only say what is out of date. */
  check?: boolean;
  /** Aborting keeps the puzzles that are already made, and leaves none half-written. */
  signal?: AbortSignal;
  /** Counts the manifest's puzzles, the unchanged ones too. */
  onProgress?(progress: { done: number; total: number; made?: MadePuzzle }): void;
}

export interface BuildResult {
  /** In the manifest's order. */
  made: MadePuzzle[];
  /** The names of puzzles that were built earlier and are no longer listed. */
  removed: string[];
  /** The names of puzzles that were up to date. */
  unchanged: string[];
  /** Under `check`, a sentence for each thing that a build would change. */
  outOfDate: string[];
  warnings: string[];
}

/** What the command shows: the faults come with their places, and the manifest's lines. */
export interface BuildReport extends Omit<BuildResult, 'outOfDate'> {
  diagnostics: Diagnostic[];
  lines: readonly string[];
}

/**
 * Brings a library into line with its manifest. A faulty manifest rejects with an InputError and changes nothing.
 * A source that cannot be used rejects too, once the other puzzles are made.
 */
export async function build(manifest: string = MANIFEST, options: BuildOptions = {}): Promise<BuildResult> {
  checkArgument('manifest', manifest, 'a path');
  checkOptions(options, { check: 'true or false', ...WORK_OPTIONS });
  const path = await findManifest(manifest);
  const { diagnostics, lines: _, ...result } = await buildAndReport(path, options);
  const stale = diagnostics.filter(({ code }) => code === 'out-of-date');
  const errors = diagnostics.filter((found) => isError(found) && found.code !== 'out-of-date');
  if (errors.length > 0) throw new InputError('invalidManifest', withPlaces(path, errors).join('\n'));
  const warnings = withPlaces(
    path,
    diagnostics.filter((found) => !isError(found)),
  );
  return {
    ...result,
    outOfDate: stale.map(({ message }) => message),
    warnings: [...warnings, ...result.warnings],
  };
}

export function withPlaces(path: string, diagnostics: readonly Diagnostic[]): string[] {
  return diagnostics.map(({ line, column, message }) => `${printable(path)}:${line}:${column}: ${message}`);
}

/** The manifest that was named, or the one in the folder that was. */
export async function findManifest(typed: string): Promise<string> {
  const path = isFolder(typed) ? join(typed, MANIFEST) : typed;
  // An edit that was killed may have moved it aside.
  if (!isPresent(path)) await new Library(dirname(path)).recover();
  if (isPresent(path)) return path;
  const shortened = path.replace(/\.yaml$/, '.yml');
  const advice = isPresent(shortened)
    ? `Rename ${shortened} to that.`
    : `To start one from a folder of pictures: ${commandLine('init', typedPath(dirname(path)))}`;
  throw new InputError('noManifest', `There is no ${path}. ${advice}`);
}

export async function buildAndReport(path: string, options: BuildOptions): Promise<BuildReport> {
  const library = dirname(resolve(path));
  options.signal?.throwIfAborted();
  if (!options.check) await new Library(library).recover();
  const manifest = await (await import('./read.ts')).readManifest(path);
  const { diagnostics, lines } = manifest;
  const report: BuildReport = { made: [], removed: [], unchanged: [], warnings: [], diagnostics, lines };
  if (diagnostics.some(isError)) return report;
  if (basename(path) !== MANIFEST)
    report.warnings.push(`Only ${MANIFEST} gives a library its title, order and opening days.`);

  const job: Job = {
    ...options,
    path,
    library,
    manifest,
    digests: new SourceDigests(library),
    owner: new Library(library),
    report,
  };
  await (options.check ? compare(job) : update(job)).catch((error: unknown) => {
    throw asInputError(`Cannot build in ${typedPath(library)}`, error);
  });
  diagnostics.sort((a, b) => a.line - b.line || a.column - b.column);
  return report;
}

interface Job extends BuildOptions {
  path: string;
  library: string;
  manifest: Manifest;
  digests: SourceDigests;
  owner: Library;
  report: BuildReport;
}

async function compare(job: Job): Promise<void> {
  const { path, library, manifest, digests, report } = job;
  const lock = readLock(path);
  const built = byName(lock.puzzles);
  const reportStale = (message: string, at = FILE_START): void => {
    report.diagnostics.push(
      diagnostic(at, 'out-of-date', `${message} Run "build", and commit what it changes.`),
    );
  };
  await forEachListed(job, async (listed) => {
    const reason = whyStale(library, await inputsOf(library, listed, digests), built.get(listed.name));
    if (reason) reportStale(`${quote(listed.name)} is out of date: ${reason}.`, listed.at);
    else report.unchanged.push(listed.name);
    return undefined;
  });
  for (const { name } of unlisted(manifest, built))
    reportStale(`${quote(name)} is built, but no longer listed.`);
  if (!report.diagnostics.some(isError) && formatLock(lockFor(manifest, built)) !== formatLock(lock))
    reportStale('The title, the listing, the order or an opening day has changed.');
}

async function update(job: Job): Promise<void> {
  const { path, library, manifest, digests, owner, report } = job;
  checkOutsidePackage(library);
  const built = byName(readLock(path).puzzles);
  // Claimed first, so that the next build knows these puzzles for its own even if this one is killed.
  const isFree = (name: string): boolean => !built.has(name) && !isPresent(join(library, puzPath(name)));
  const claims = manifest.puzzles.filter(({ name }) => isFree(name)).map(({ name }) => ({ name, files: {} }));
  if (claims.length > 0) await changeLock(job, byName(claims));

  const changes = new Map<string, BuiltPuzzle | undefined>(claims.map(({ name }) => [name, undefined]));
  const claimed = new Set(changes.keys());
  try {
    await removeUnlisted(job, built, changes);
    report.made = await forEachListed(job, async (listed) => {
      const { name } = listed;
      const before = built.get(name);
      const inputs = await inputsOf(library, listed, digests);
      if (!whyStale(library, inputs, before)) return void report.unchanged.push(name);
      const made = await makeListed(library, listed, inputs, before);
      job.signal?.throwIfAborted();
      const record = recordOf(listed, inputs, made);
      // A puzzle that is already there, byte for byte, is taken over.
      const own = intactFiles(library, before ?? record);
      if (!before && !claimed.has(name) && own.length < Object.keys(record.files).length) {
        throw new InputError(
          'nameTaken',
          `${puzPath(name)} exists, and build did not make it. Give this entry another "name", or remove that puzzle.`,
        );
      }
      const { file, setAside } = await owner.transact((transaction) =>
        transaction.install(made, { force: true, own }),
      );
      changes.set(name, record);
      return {
        path: file,
        puzzle: made.puzzle,
        ...warned([
          ...made.warnings,
          ...noteKept(setAside).map((message) => ({ code: 'setAside', message })),
        ]),
      };
    });
  } finally {
    await changeLock(job, changes);
  }
  await digests.save();
}

async function removeUnlisted(
  { library, manifest, owner, report, signal }: Job,
  built: ReadonlyMap<string, BuiltPuzzle>,
  changes: Map<string, BuiltPuzzle | undefined>,
): Promise<void> {
  for (const puzzle of unlisted(manifest, built)) {
    signal?.throwIfAborted();
    const setAside = await owner.transact(async (transaction) => {
      await transaction.remove(puzPath(puzzle.name), { own: intactFiles(library, puzzle) });
      return transaction.asideFolder;
    });
    changes.set(puzzle.name, undefined);
    report.removed.push(puzzle.name);
    report.warnings.push(...noteKept(setAside));
  }
}

function noteKept(folder: string | undefined): string[] {
  return folder ? [`Files that were changed by hand are kept in ${typedPath(folder)}.`] : [];
}

/** A source that cannot be used becomes a fault of its entry. A failing disk ends the build. */
async function forEachListed(
  { manifest: { puzzles }, report, signal, onProgress }: Job,
  work: (listed: ListedPuzzle) => Promise<MadePuzzle | undefined>,
): Promise<MadePuzzle[]> {
  const { withKeysForFlags } = await import('./settings.ts');
  const total = puzzles.length;
  let done = 0;
  onProgress?.({ done, total });
  const outcomes = await mapOnEveryCore(puzzles, async (listed) => {
    signal?.throwIfAborted();
    const made = await work(listed).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      const message = withKeysForFlags(error.message).replaceAll('\n', ' ');
      return void report.diagnostics.push(diagnostic(listed.at, 'source-unusable', message));
    });
    onProgress?.({ done: ++done, total, made });
    return made;
  });
  const unchanged = new Set(report.unchanged);
  report.unchanged = puzzles.map(({ name }) => name).filter((name) => unchanged.has(name));
  return outcomes;
}

/** Applies the changes to the lock file as it is now, since an `edit` may have changed it meanwhile. */
async function changeLock(
  { path, owner, manifest }: Job,
  changes: ReadonlyMap<string, BuiltPuzzle | undefined>,
): Promise<void> {
  function changedText(): string | undefined {
    const lock = readLock(path);
    const built = byName(lock.puzzles);
    for (const [name, puzzle] of changes) {
      if (puzzle) built.set(name, puzzle);
      else built.delete(name);
    }
    const text = formatLock(lockFor(manifest, built));
    return text === formatLock(lock) ? undefined : text;
  }
  if (changes.size === 0 && changedText() === undefined) return;
  await owner.transact((transaction) => {
    const text = changedText();
    if (text !== undefined) transaction.rewrite(basename(lockPathOf(path)), text);
  });
}
