import { setImmediate } from 'node:timers/promises';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { MAX_OPTIMAL_SIDE } from '../../../schema/kinds/slider/levels.ts';
import { type Position, sideOf } from '../../../schema/kinds/slider/position.ts';
import { FULL_BUDGET, HINT_BUDGET, solve as solveWithin } from '../../../schema/kinds/slider/solver/solve.ts';
import { counted } from '../../../schema/text/wording.ts';
import { readBoardFile } from '../../solve/board-file.ts';
import { formatBoard, readBoard } from '../../solve/notation.ts';
import { printError, printWarning } from '../terminal.ts';

interface SolveOptions {
  file?: string;
  format: 'text' | 'json';
}

interface Answer {
  board: string;
  moves: string;
  length: number;
  optimal: boolean;
}

/** Explains every faulty board first, then solves the others. A board typed without quotes comes as many words. */
export async function solve(words: string[], { file, format }: SolveOptions): Promise<void> {
  if ((words.length === 0) === (file === undefined)) {
    throw new UsageError(
      'Give either a board, such as "8 6 7/2 5 4/3 0 1", or --file with a file of boards.',
    );
  }
  if (words.length === 1 && /\.[a-z]{3,4}$/i.test(words.join())) {
    throw new InputError(`${words} looks like a file, not a board. To read boards from a file, use --file.`);
  }
  const boards =
    file === undefined
      ? [{ place: '', text: words.join(' ') }]
      : (await readBoardFile(file)).map(({ line, text }) => ({ place: `${file}:${line}: `, text }));

  const positions: Position[] = [];
  for (const { place, text } of boards) {
    const reading = readBoard(text);
    if (reading.ok) positions.push(reading.position);
    else printError(place + reading.reason);
  }
  if (positions.length < boards.length) process.exitCode = 1;

  const answers: Answer[] = [];
  for (const position of positions) {
    const answer = answerFor(position);
    if (format === 'json') answers.push(answer);
    else console.log(describe(answer));
    // Lets the line go out, and a closed pipe end the run.
    await setImmediate();
  }
  if (format === 'json') console.log(JSON.stringify(answers, null, 2));
}

function answerFor(position: Position): Answer {
  const board = formatBoard(position);
  let solution = solveWithin(position, HINT_BUDGET);
  if (!solution.optimal && sideOf(position) <= MAX_OPTIMAL_SIDE) {
    printWarning(`${board} is very deep; the search for its shortest solution goes on for some seconds.`);
    const longer = solveWithin(position, FULL_BUDGET);
    if (longer.route.length <= solution.route.length) solution = longer;
  }
  return { board, moves: solution.route, length: solution.route.length, optimal: solution.optimal };
}

function describe({ board, moves, length, optimal }: Answer): string {
  if (length === 0) return `${board}: already solved`;
  return `${board}: ${counted(length, 'move')}, ${optimal ? 'optimal' : 'not optimal'}: ${moves}`;
}
