import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { counted } from '../../../schema/messages/wording.ts';
import type { Solved } from '../../commands/solve/solve.ts';
import { examples, printError, printWarning } from '../../system/terminal.ts';
import * as value from '../values.ts';

const WARN_AFTER_MILLISECONDS = 2000;

export function addSolve(program: Command): void {
  program
    .command('solve')
    .summary('solve a sliding board')
    .description('Prints the moves that solve a sliding board. A letter is the way that the tile moves.')
    .argument('[board...]', 'rows divided by /, with 0 for the blank')
    .option('--file <boards>', 'a file of boards, one a line; - reads standard input', value.path)
    .option('--format <format>', 'text or json', value.oneOf(['text', 'json']), 'text')
    .addHelpText('after', examples('solve "8 6 7/2 5 4/3 0 1"', 'solve --file boards.txt --format json'))
    .action(run);
}

/** Explains every faulty board first, then solves the others. A board typed without quotes comes as many words. */
async function run(words: string[], { file, format }: { file?: string; format: string }): Promise<void> {
  if ((words.length === 0) === (file === undefined)) {
    throw new UsageError(
      'boardNeeded',
      'Give either a board, such as "8 6 7/2 5 4/3 0 1", or --file with a file of boards.',
    );
  }
  if (words.length === 1 && /\.[a-z]{3,4}$/i.test(words.join())) {
    throw new InputError(
      'boardIsFile',
      `${words} looks like a file, not a board. To read boards from a file, use --file.`,
    );
  }
  const { readBoardFile } = await import('../../commands/solve/board-file.ts');
  const { formatBoard, readBoard } = await import('../../commands/solve/notation.ts');
  const { solve } = await import('../../commands/solve/solve.ts');
  const boards =
    file === undefined
      ? [{ place: '', text: words.join(' ') }]
      : (await readBoardFile(file)).map(({ line, text }) => ({ place: `${file}:${line}: `, text }));

  const solvable: string[] = [];
  for (const { place, text } of boards) {
    const reading = readBoard(text);
    if (reading.ok) solvable.push(formatBoard(reading.position));
    else printError(place + reading.reason);
  }
  if (solvable.length < boards.length) process.exitCode = 1;

  const answers: Solved[] = [];
  for (const board of solvable) {
    const warning = `${board} is very deep; the search for its shortest solution goes on for some seconds.`;
    const timer = setTimeout(printWarning, WARN_AFTER_MILLISECONDS, warning);
    const answer = await solve(board).finally(() => clearTimeout(timer));
    if (format === 'json') answers.push(answer);
    else console.log(describe(answer));
    // Lets the line go out before the next search.
    await setImmediate();
  }
  if (format === 'json') console.log(JSON.stringify(answers, null, 2));
}

function describe({ board, moves, length, optimal }: Solved): string {
  if (length === 0) return `${board}: already solved`;
  return `${board}: ${counted(length, 'move')}, ${optimal ? 'optimal' : 'not optimal'}: ${moves}`;
}
