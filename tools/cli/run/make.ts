import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { KINDS } from '../../../schema/kinds/kinds.ts';
import type { Kind } from '../../../schema/puz/puzzle.ts';
import { recoverLibrary } from '../../library/recover.ts';
import { STATE_FOLDER } from '../../library/state.ts';
import { checkOutsidePackage } from '../../library/writable.ts';
import { runBatch } from '../../make/batch.ts';
import { namesFor } from '../../make/names.ts';
import { findSources } from '../../make/sources.ts';
import { checkDedication } from '../../makers/dedication.ts';
import type { Dedication, KindOptions, Maker } from '../../makers/maker.ts';
import { loadMaker } from '../../makers/registry.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { isFolder } from '../../system/files.ts';
import { paint, printError, printWarning } from '../terminal.ts';

interface MakeFlags extends Dedication, KindOptions {
  kind: Kind;
  name?: string;
  out?: string;
  force?: boolean;
  play?: boolean;
}

/** As a record, so that a new kind option fails to compile until it is listed. */
const KIND_OPTIONS: Record<keyof KindOptions, true> = {
  grid: true,
  size: true,
  crop: true,
  extended: true,
  pieces: true,
  board: true,
  seed: true,
};

const FILE_ENDING = /\.(puz|html?|zip)$/i;

export async function make(typed: string[], flags: MakeFlags): Promise<void> {
  const { kind, name, out = '.', force = false, play, ...options } = flags;
  // sharp works on libuv's threads, which are four unless this is set before their first use.
  process.env.UV_THREADPOOL_SIZE ??= String(Math.max(4, availableParallelism() + 1));
  const maker = await loadMaker(kind);
  await checkOptionsFit(maker, kind, options);
  maker.checkOptions(options);
  checkDedication(options);
  if (typed.length === 0 && !maker.nameWithoutSource) {
    throw new UsageError(`Which ${maker.source}? For example: ${commandLine('make', 'photo.jpg')}`);
  }
  const library = await openLibrary(out);

  const { sources, warnings, failures } = await findSources(typed, maker.source);
  warnings.forEach(printWarning);
  failures.forEach(printError);
  const wishes =
    typed.length > 0 ? sources.map(({ path }) => parse(path).name) : [maker.nameWithoutSource ?? ''];
  const names = namesFor(wishes.map((wish) => name?.replace(/\.puz$/i, '') ?? wish));
  const jobs = names.map((name, index) => ({ source: sources[index], options: { ...options, name } }));

  const files = await runBatch(maker, jobs, { library, force });
  if (failures.length > 0 || files.length < jobs.length) process.exitCode = 1;
  if (jobs.length > 1) process.stdout.write(`Made ${files.length} of ${jobs.length} puzzles.\n`);
  const target = files.length > 1 ? library : files[0];
  if (!target) return;
  if (play) return (await import('./play.ts')).play(target, { open: true });
  const command = paint('bold', commandLine('play', typedPath(target)), process.stdout);
  process.stdout.write(`Play ${files.length > 1 ? 'them' : 'it'}: ${command}\n`);
}

async function checkOptionsFit(maker: Maker, kind: Kind, options: KindOptions): Promise<void> {
  for (const option of Object.keys(KIND_OPTIONS) as (keyof KindOptions)[]) {
    if (options[option] === undefined || maker.options.includes(option)) continue;
    const makers = await Promise.all(KINDS.map(loadMaker));
    const fitting = KINDS.filter((_, index) => makers[index]?.options.includes(option));
    throw new UsageError(
      `--${option} does not fit --kind ${kind}. Leave it out, or use --kind ${fitting.join(' or ')}.`,
    );
  }
}

async function openLibrary(out: string): Promise<string> {
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new InputError(`${out} is a file. --out takes the folder that is to hold puzzles/ and Images/.`);
  }
  if (FILE_ENDING.test(out) && !isFolder(out)) {
    throw new UsageError(
      `--out takes a folder, not a file such as ${out}. --name names the puzzle, and "export" then packs it as a gift or a zip.`,
    );
  }
  checkOutsidePackage(out);
  const library = resolve(out);
  if (isPuzzlesFolder(library)) {
    const parent = typedPath(dirname(library));
    printWarning(
      `This starts a second library inside the folder "puzzles". To add to the first, use --out ${parent}`,
    );
  }
  await recoverLibrary(library);
  return library;
}

/** Whether a folder is the `puzzles/` of a library, and not yet a library itself. */
function isPuzzlesFolder(folder: string): boolean {
  const isLibrary = (path: string): boolean =>
    isFolder(join(path, 'Images')) || isFolder(join(path, STATE_FOLDER));
  return basename(folder) === 'puzzles' && isLibrary(dirname(folder)) && !isLibrary(folder);
}
