import { basename, dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Diagnostic, diagnostic, FILE_START, isError } from '../../schema/diagnostic.ts';
import { InputError, locatedIn } from '../../schema/errors.ts';
import { warned } from '../../schema/messages/coded.ts';
import { printable, quote } from '../../schema/messages/wording.ts';
import { Library } from '../library/library.ts';
import type { MadePuzzle } from '../library/made.ts';
import { nameOfFile, puzPath } from '../library/names.ts';
import type { Transaction } from '../library/transaction.ts';
import { mapOnEveryCore } from '../system/batch.ts';
import { checkArgument, checkOptions, WORK_OPTIONS } from '../system/calls.ts';
import { commandLine, typedPath } from '../system/command-line.ts';
import { isFolder, isPresent, stampOf } from '../system/files.ts';
import { asInputError } from '../system/system-error.ts';
import { checkOutsidePackage } from '../system/write.ts';
import { ignoreOriginals, warnOfOriginals } from './git.ts';
import {
  type BuiltPuzzle,
  byName,
  isCurrent,
  lockFor,
  MANIFEST,
  readLock,
  unlisted,
  writeLock,
} from './lock-file.ts';
import { keepsOriginalsOut, SourceDigests } from './originals.ts';
import { inputsOf, intactFiles, makeListed, recordOf, whyStale } from './outputs.ts';
import { type ListedPuzzle, type Manifest, readManifest } from './read.ts';
import { withKeysForFlags } from './settings.ts';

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
  /** The sources that are not on this computer, and whose puzzles stand as they were built. */
  absent: string[];
}

/**
 * Brings a library into line with its manifest. A faulty manifest rejects with an InputError and changes nothing.
 * A source that cannot be used rejects too, once the other puzzles are made.
 */
export async function build(manifest: string = MANIFEST, options: BuildOptions = {}): Promise<BuildResult> {
  checkArgument('manifest', manifest, 'a path');
  checkOptions(options, { check: 'true or false', ...WORK_OPTIONS });
  const path = await findManifest(manifest);
  const { diagnostics, lines: _, absent: __, ...result } = await buildAndReport(path, options);
  const stale = diagnostics.filter(({ code }) => code === 'out-of-date');
  const errors = diagnostics.filter((found) => isError(found) && found.code !== 'out-of-date');
  if (errors.length > 0)
    throw new InputError('invalidManifest', withPlaces(path, errors).join('\n'), {
      diagnostics: locatedIn(resolve(path), errors),
    });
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
  const library = new Library(dirname(path));

  const report: BuildReport = {
    made: [],
    removed: [],
    unchanged: [],
    absent: [],
    warnings: [],
    diagnostics: [],
    lines: [],
  };
  // Whenever the manifest changes meanwhile, as by `edit` or `remove`, the build goes on from the new one.
  for (;;) {
    options.signal?.throwIfAborted();
    if (!options.check) await library.recover();
    const stamp = stampOf(path);
    const manifest = await readManifest(path);
    const { diagnostics, lines, puzzles } = manifest;
    const waiting = puzzles.find(({ opens }) => opens !== undefined || manifest.sequence);
    if (waiting && basename(path) !== MANIFEST && isPresent(join(library.root, MANIFEST))) {
      const message = `Only ${MANIFEST} keeps this folder's puzzles closed. Move this entry there, or this manifest to a folder of its own.`;
      diagnostics.push(diagnostic(waiting.at, 'value-invalid', message));
    }
    const absent = puzzles.flatMap(({ source, isAbsent }) => (isAbsent && source) || []);
    Object.assign(report, { diagnostics, lines, absent, unchanged: [] });
    const job: Job = {
      ...options,
      path,
      stamp,
      library,
      manifest,
      digests: new SourceDigests(library.root),
      report,
    };
    try {
      if (!diagnostics.some(isError)) await (options.check ? compare(job) : update(job));
      if (!options.check) await library.recover();
    } catch (error) {
      if (!(error instanceof ManifestChanged))
        throw asInputError(`Cannot build in ${typedPath(library.root)}`, error);
    }
    if (stampOf(path) !== stamp) continue;
    if (!diagnostics.some(isError)) report.warnings.push(...(await tendGit(job)));
    diagnostics.sort((a, b) => a.line - b.line || a.column - b.column);
    return report;
  }
}

interface Job extends BuildOptions {
  path: string;
  /** Of the manifest, when it was read. */
  stamp: string;
  library: Library;
  manifest: Manifest;
  digests: SourceDigests;
  report: BuildReport;
}

class ManifestChanged extends Error {}

/** A transaction that is made only if the manifest still asks for it. */
function transact<Result>(
  job: Job,
  work: (transaction: Transaction) => Result | Promise<Result>,
): Promise<Result> {
  return job.library.transact((transaction) => {
    if (stampOf(job.path) !== job.stamp) throw new ManifestChanged();
    return work(transaction);
  });
}

/** Lets git take the lists that entries now use, or says how to keep originals out of it. Resolves to warnings. */
async function tendGit({ path, library, manifest, check }: Job): Promise<string[]> {
  if (basename(path) !== MANIFEST) return [];
  if (!keepsOriginalsOut(library.root)) return warnOfOriginals(library.root, manifest);
  return check ? [] : (await ignoreOriginals(library, manifest)).warnings;
}

async function compare(job: Job): Promise<void> {
  const { path, manifest, digests, report } = job;
  const library = job.library.root;
  const lock = readLock(path);
  const built = byName(lock.puzzles);
  const reportStale = (message: string, at = FILE_START): void => {
    report.diagnostics.push(
      diagnostic(at, 'out-of-date', `${message} Run "build", and commit what it changes.`),
    );
  };
  await forEachListed(job, async (listed) => {
    const before = built.get(listed.name);
    const reason = whyStale(library, await inputsOf(library, listed, digests, before), before);
    if (reason) reportStale(`${quote(listed.name)} is out of date: ${reason}.`, listed.at);
    else report.unchanged.push(listed.name);
    return undefined;
  });
  for (const { name } of unlisted(manifest, built))
    reportStale(`${quote(name)} is built, but no longer listed.`);
  if (!report.diagnostics.some(isError) && !isCurrent(lock, lockFor(manifest, built)))
    reportStale('The title, the listing, the order or an opening day has changed.');
}

/** The new records of the lock file by name, and undefined for those that go. */
type Changes = Map<string, BuiltPuzzle | undefined>;

async function update(job: Job): Promise<void> {
  const { path, manifest, digests, report } = job;
  const library = job.library.root;
  checkOutsidePackage(library);
  const built = byName(readLock(path).puzzles);
  // Claimed first, so that the next build knows these puzzles for its own even if this one is killed.
  const claims = manifest.puzzles
    .filter(({ name }) => !built.has(name) && !isPresent(join(library, puzPath(name))))
    .map(({ name }) => ({ name, files: {} }));
  if (claims.length > 0)
    await transact(job, (transaction) =>
      writeLock(transaction, path, lockFor(manifest, byName([...built.values(), ...claims]))),
    );

  const changes: Changes = new Map(claims.map(({ name }) => [name, undefined]));
  const recorded = byName([...built.values(), ...claims]);
  try {
    await removeUnlisted(job, built, changes);
    await forEachListed(job, async (listed) => {
      const { name } = listed;
      const before = built.get(name);
      const inputs = await inputsOf(library, listed, digests, before);
      if (!whyStale(library, inputs, before)) return void report.unchanged.push(name);
      const made = await makeListed(library, listed, inputs, before);
      job.signal?.throwIfAborted();
      const record = recordOf(listed, inputs, made);
      // A puzzle that is already there, byte for byte, is taken over.
      const own = intactFiles(library, before ?? record);
      if (!recorded.has(name) && own.length < Object.keys(record.files).length) {
        throw new InputError(
          'nameTaken',
          `${puzPath(name)} exists, and build did not make it. Give this entry another "name", or remove that puzzle.`,
        );
      }

      const { file, setAside } = await transact(job, (transaction) =>
        transaction.install(made, { force: true, own }),
      );
      changes.set(name, record);
      const kept = noteKept(setAside).map((message) => ({ code: 'setAside', message }));
      return { path: file, puzzle: made.puzzle, ...warned([...made.warnings, ...kept]) };
    });
  } finally {
    await changeLock(job, recorded, changes);
  }
  await digests.save();
}

async function removeUnlisted(
  job: Job,
  built: ReadonlyMap<string, BuiltPuzzle>,
  changes: Changes,
): Promise<void> {
  const { library, manifest, report, signal } = job;
  // Without its original, a puzzle that was renamed by hand cannot be made again.
  const needed = new Set(
    manifest.puzzles.flatMap(({ name, source, isAbsent }) => (isAbsent && !built.has(name) ? source : [])),
  );
  for (const puzzle of unlisted(manifest, built)) {
    signal?.throwIfAborted();
    if (needed.has(puzzle.source ?? puzzle.match)) continue;
    const setAside = await transact(job, async (transaction) => {
      await transaction.remove(puzPath(puzzle.name), { own: intactFiles(library.root, puzzle) });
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
): Promise<void> {
  const total = puzzles.length;
  let done = 0;
  onProgress?.({ done, total });
  await mapOnEveryCore(puzzles, async (listed) => {
    signal?.throwIfAborted();
    const made = await work(listed).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      const message = withKeysForFlags(error.message).replaceAll('\n', ' ');
      return void report.diagnostics.push(diagnostic(listed.at, 'source-unusable', message));
    });
    if (made) report.made.push(made);
    onProgress?.({ done: ++done, total, made });
    return made;
  });
  const made = new Map(report.made.map((one) => [nameOfFile(one.path), one]));
  const unchanged = new Set(report.unchanged);
  report.made = puzzles.flatMap(({ name }) => made.get(name) ?? []);
  report.unchanged = puzzles.map(({ name }) => name).filter((name) => unchanged.has(name) && !made.has(name));
}

/** A record that another command has changed since it was `recorded` stays as it is now. */
async function changeLock(
  job: Job,
  recorded: ReadonlyMap<string, BuiltPuzzle>,
  changes: Changes,
): Promise<void> {
  const { path, library, manifest } = job;
  if (changes.size === 0) {
    const lock = readLock(path);
    if (isCurrent(lock, lockFor(manifest, byName(lock.puzzles)))) return;
  }
  await library.transact((transaction) => {
    const lock = readLock(path);
    const built = byName(lock.puzzles);
    for (const [name, puzzle] of changes) {
      if (!isDeepStrictEqual(built.get(name)?.files, recorded.get(name)?.files)) continue;
      if (puzzle) built.set(name, { ...built.get(name), ...puzzle });
      else built.delete(name);
    }
    const isOvertaken = stampOf(path) !== job.stamp;
    writeLock(
      transaction,
      path,
      isOvertaken ? { ...lock, puzzles: [...built.values()] } : lockFor(manifest, built),
    );
  });
}
