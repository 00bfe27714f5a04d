import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { factsOf, KINDS } from '../../../schema/kinds/kinds.ts';
import { printable } from '../../../schema/messages/wording.ts';
import type { MakeAllOptions, MakeAllResult } from '../../commands/make/options.ts';
import type { MadePuzzle } from '../../library/made.ts';
import { commandLine, typedPath } from '../../system/command-line.ts';
import { examples, paint, printError, printWarning } from '../../system/terminal.ts';
import { interruptible, progressBar } from '../progress.ts';
import { addRecipeFlags } from '../recipe-flags.ts';
import * as value from '../values.ts';

type MakeFlags = MakeAllOptions & { play?: boolean; format: 'text' | 'json' };

export function addMake(program: Command): void {
  const kind = value.oneOf(KINDS, (one) => factsOf(one).aliases ?? []);
  const command = program
    .command('make')
    .summary('turn pictures or word lists into puzzles')
    .description('Writes puzzles/<name>.puz and Images/<name>/ for each source.')
    .argument('[source...]', "files, folders or patterns; '!pattern' leaves out, and - reads standard input")
    .option('--kind <kind>', `${KINDS.join(', ')} (default: it follows the source and the options)`, kind)
    .option('--name <name>', "the puzzle's file name (default: the source's)", value.nonEmpty)
    .option('--out <library>', 'the folder to write into (default: this one)', value.path)
    .option('--force', 'replace a puzzle of the same name')
    .option('--play', 'open the puzzle in the browser')
    .option('--format <format>', 'text or json', value.oneOf(['text', 'json']), 'text');
  addRecipeFlags(command)
    .addHelpText(
      'after',
      examples(
        'make photo.jpg --grid 3 --play',
        'make holiday/ --grid 5 --crop auto',
        'make dad.heic --pieces 100 --message "Our #1 dad"',
        'make week12.csv',
      ),
    )
    .action(run);
}

async function run(sources: string[], { play, format, ...options }: MakeFlags): Promise<void> {
  // sharp works on libuv's threads, which are four unless this is set before their first use. Each keeps memory.
  process.env.UV_THREADPOOL_SIZE ??= String(Math.max(2, availableParallelism()));
  const { made, failed, warnings } = await makeAndPrint(sources, options, format === 'text');
  warnings.forEach(printWarning);
  if (failed.length > 0) process.exitCode = 1;
  const total = made.length + failed.length;
  if (format === 'json') console.log(JSON.stringify({ made, failed }, null, 2));
  else if (total > 1) process.stdout.write(`Made ${made.length} of ${total} puzzles.\n`);

  const target = made.length > 1 ? (options.out ?? '.') : made[0]?.path;
  if (!target) return;
  if (play) return (await import('../run/play.ts')).play(target, { open: true });
  const command = paint('bold', commandLine('play', typedPath(target)), process.stdout);
  if (format === 'text') process.stdout.write(`Play ${made.length > 1 ? 'them' : 'it'}: ${command}\n`);
}

async function makeAndPrint(
  sources: string[],
  options: MakeAllOptions,
  namesEach: boolean,
): Promise<MakeAllResult> {
  const { makeAll } = await import('../../commands/make/make.ts');
  const bar = progressBar(process.stderr);
  let reached = { done: 0, total: sources.length };
  return interruptible((signal) =>
    makeAll(sources, {
      ...options,
      signal,
      onProgress({ made, failed, ...progress }): void {
        bar.hide();
        if (failed) printError(failed.message);
        made?.warnings.forEach(printWarning);
        if (made && namesEach) printMade(made);
        reached = progress;
        bar.show(progress);
      },
    }).finally(() => {
      bar.hide();
      if (signal.aborted)
        process.stderr.write(
          `Stopped after ${reached.done} of ${reached.total}. No puzzle is half-written.\n`,
        );
    }),
  );
}

function printMade({ path, puzzle }: MadePuzzle): void {
  const facts = factsOf(puzzle.kind);
  const images = [...facts.images(puzzle), facts.optionalImage?.(puzzle)].filter(
    (image) => image !== undefined,
  );
  const folder = images[0] && typedPath(join(path, '../..', dirname(images[0])));
  const where = folder ? `, with ${images.length} images in ${folder}` : '';
  const contents = facts.contents?.(puzzle);
  const made = `${typedPath(path)} (${facts.label}, ${facts.shape(puzzle)})${where}${contents ? `, with ${contents}` : ''}`;
  process.stdout.write(`${paint('green', 'Made', process.stdout)} ${printable(made)}\n`);
}
