import { availableParallelism, totalmem } from 'node:os';
import { dirname, sep } from 'node:path';
import { InputError } from '../../schema/errors.ts';
import { factsOf } from '../../schema/kinds/kinds.ts';
import { printable } from '../../schema/text/wording.ts';
import { paint, printError, printWarning } from '../cli/terminal.ts';
import { checkName, type Installed, installPuzzle } from '../library/install.ts';
import type { Made, MakeOptions, Maker, Source } from '../makers/maker.ts';
import { typedPath } from '../system/command-line.ts';
import { STOP_SIGNALS } from '../system/processes.ts';
import { startProgress } from './progress.ts';

export interface Job {
  source: Source | undefined;
  options: MakeOptions;
}

interface Destination {
  library: string;
  force: boolean;
}

/** Room for a large picture in a format that must be decoded whole. */
const BYTES_A_JOB = 1e9;
const JOBS_A_COLLECTION = 25;

/**
 * Makes and installs the puzzles on every core, printing each outcome, and returns the .puz files made.
 * A bad source is reported and passed over. A failing disk ends the batch, since it would fail the rest too.
 */
export async function runBatch(
  maker: Maker,
  jobs: Job[],
  { library, force }: Destination,
): Promise<string[]> {
  const waiting = [...jobs];
  const files: string[] = [];
  const progress = startProgress(jobs.length, process.stderr);

  async function run({ source, options }: Job): Promise<void> {
    checkName(library, options.name, force);
    const made = await maker.make(source, options);
    const installed = await installPuzzle(library, made, { force });
    files.push(installed.file);
    progress.advance(() => printMade(made, installed, library));
    if (files.length % JOBS_A_COLLECTION === 0) (await import('./collect-garbage.ts')).collectGarbage();
  }

  function fail(error: unknown): void {
    if (!(error instanceof InputError)) {
      waiting.length = 0;
      throw error;
    }
    progress.advance(() => printError(error.message));
  }

  async function work(): Promise<void> {
    for (let job = waiting.shift(); job; job = waiting.shift()) await run(job).catch(fail);
  }

  // With a handler in place, a signal waits until the synchronous swap is over.
  function stop(signal: NodeJS.Signals): void {
    progress.end();
    process.stderr.write(`Stopped after ${files.length} of ${jobs.length}. No puzzle is half-written.\n`);
    process.kill(process.pid, signal);
  }

  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  // One job more than there are cores keeps them busy while this thread writes.
  const workers = Math.min(availableParallelism() + 1, Math.ceil(totalmem() / BYTES_A_JOB));
  const outcomes = await Promise.allSettled(Array.from({ length: workers }, work));
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  progress.end();
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  return files;
}

function printMade({ puzzle, files, warnings }: Made, { file, setAside }: Installed, library: string): void {
  for (const warning of warnings) printWarning(warning);
  if (setAside) printWarning(`Replaced files that make had not written are kept in ${typedPath(setAside)}.`);
  const facts = factsOf(puzzle.kind);
  const [image] = files.keys();
  const folder = image && typedPath(dirname(`${library}${sep}${image}`));
  const images = folder ? `, with ${files.size} images in ${folder}` : '';
  const made = `${typedPath(file)} (${facts.label}, ${facts.shape(puzzle)})${images}`;
  process.stdout.write(`${paint('green', 'Made', process.stdout)} ${printable(made)}\n`);
}
