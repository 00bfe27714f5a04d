import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '../../../schema/game/random.ts';
import { deal } from '../../../schema/kinds/slider/deal.ts';
import { type Position, sideOf } from '../../../schema/kinds/slider/position.ts';
import { randomPosition } from '../../../schema/kinds/slider/shuffle.ts';
import { patternGuide, shortestWithin } from '../../../schema/kinds/slider/solver/optimal.ts';
import { FULL_BUDGET, HINT_BUDGET, type Solution, solve } from '../../../schema/kinds/slider/solver/solve.ts';
import { readBoardFile } from '../../commands/solve/board-file.ts';
import { formatBoard, readBoard } from '../../commands/solve/notation.ts';
import { cli, inScratchFolder, peakMegabytes, runIn } from './processes.ts';
import {
  type BenchOptions,
  type Figure,
  mean,
  median,
  ms,
  type Peer,
  percentile,
  ratio,
  timed,
} from './report.ts';
import { createBaseline } from './solver/baseline.ts';
import { measureFirstDeal } from './solver/first-deal.ts';

/** The baseline is stopped once it has taken this many times our whole command. */
const SPEED_UP = 20;
/** The baseline's time for this board is what a hint and a first deal are measured in. */
const REFERENCE: Position = { tiles: [6, 9, 12, 3, 15, 1, 7, 13, 10, 5, 4, 11, 14, 2, 0, 8], blank: 15 };
/** Korf's 100 boards are known by the total of their optimal lengths. */
const KORF = { boards: 100, moves: 5305, nodes: 135e6, megabytes: 150 };

export async function run({ boards: file }: BenchOptions): Promise<Figure[]> {
  const boards = file ? await readBoards(file) : randomBoards(4, 100, 1);
  const [, tableTime] = timed(() => patternGuide(15));
  const reference = timeReference();
  return [
    { what: 'Building the 4×4 tables', measured: ms(tableTime) },
    ...(await measureBoards(boards, file ? 'the file' : 'seeded random 4×4')),
    ...measureHints(reference),
    measureChecks(),
    ...[5, 10].map(measureLargeGrid),
    ...(await measureFirstDeal(reference)),
  ];
}

async function readBoards(file: string): Promise<Position[]> {
  return (await readBoardFile(file)).map(({ line, text }) => {
    const reading = readBoard(text);
    if (!reading.ok) throw new Error(`${file}:${line}: ${reading.reason}`);
    return reading.position;
  });
}

function randomBoards(side: number, count: number, seed: number): Position[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => randomPosition({ side, blank: side * side - 1 }, random));
}

async function measureBoards(boards: Position[], source: string): Promise<Figure[]> {
  const [solutions, solveTime] = timed(() => boards.map((board) => solve(board, FULL_BUDGET)));
  const nodes = solutions.reduce((sum, solution) => sum + solution.nodes, 0);
  const moves = solutions.reduce((sum, { route }) => sum + route.length, 0);
  const isKorf = boards.length === KORF.boards && moves === KORF.moves;
  const name = isKorf ? "Korf's 100" : `${boards.length} boards (${source})`;
  const whole = `${name}: the whole \`solve\` command, tables included`;

  const [commandTime, megabytes] = await inScratchFolder(async (folder) => {
    const file = join(folder, 'boards.txt');
    writeFileSync(file, boards.map(formatBoard).join('\n'));
    const command = cli('solve', '--file', file);
    return [timed(() => runIn(folder, command))[1], await peakMegabytes(command)] as const;
  });
  return [
    {
      what: `${name}: solving`,
      measured: `${ms(solveTime)}; ${moves} moves in all, ${countOptimal(solutions)}`,
    },
    {
      what: `${name}: nodes generated`,
      measured: `${(nodes / 1e6).toFixed(1)} million`,
      target: isKorf ? { text: `at most ${KORF.nodes / 1e6} million`, met: nodes <= KORF.nodes } : undefined,
    },
    {
      what: `${name}: peak memory of \`solve\``,
      measured: `${Math.round(megabytes)} MB`,
      target: isKorf ? { text: `at most ${KORF.megabytes} MB`, met: megabytes <= KORF.megabytes } : undefined,
    },
    boards.every((board) => sideOf(board) === 4)
      ? raceBaseline(whole, boards, solutions, commandTime)
      : { what: whole, measured: ms(commandTime) },
  ];
}

/** The baseline runs in this process, so it is not charged for starting Node. */
function raceBaseline(what: string, boards: Position[], ours: Solution[], commandTime: number): Figure {
  const [lengths, time] = timed(() => boards.map(createBaseline(performance.now() + SPEED_UP * commandTime)));
  for (const [index, { route, optimal }] of ours.entries()) {
    if (optimal && (lengths[index] ?? route.length) !== route.length) {
      throw new Error(`The baseline finds another length for board ${index + 1}.`);
    }
  }
  const done = lengths.filter((length) => length !== undefined).length;
  return ratio(what, commandTime, { name: `the baseline, for ${done} of them,`, time }, 1 / SPEED_UP);
}

function timeReference(): Peer {
  const baseline = createBaseline(Number.POSITIVE_INFINITY);
  const times = [1, 2, 3, 4, 5].map(() => timed(() => baseline(REFERENCE))[1]);
  return { name: 'the baseline on its reference board', time: median(times) };
}

function measureHints(reference: Peer): Figure[] {
  const runs = randomBoards(4, 500, 2).map((board) => timed(() => solve(board, HINT_BUDGET)));
  const times = runs.map(([, time]) => time);
  const what = `A hint on each of ${runs.length} random 4×4 boards, warm`;
  return [
    { what, measured: `median ${ms(median(times))}; ${countOptimal(runs.map(([solution]) => solution))}` },
    ratio(`${what}, p99`, percentile(times, 0.99), reference, 1),
  ];
}

function measureChecks(): Figure {
  const random = createRandom(3);
  const times = Array.from({ length: 50 }, () => {
    const start = deal({ side: 4, blank: 15, level: 'expert', limit: 200 }, random);
    return timed(() => shortestWithin(start, start.solution.length - 1))[1];
  });
  return {
    what: `Proving the par of ${times.length} Expert 4×4 deals, warm`,
    measured: `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`,
  };
}

function measureLargeGrid(side: number): Figure {
  const runs = randomBoards(side, 5, 4).map((board) => timed(() => solve(board, FULL_BUDGET)));
  const moves = mean(runs.map(([{ route }]) => route.length));
  return {
    what: `A random ${side}×${side}, not optimal`,
    measured: `${Math.round(moves)} moves in ${ms(mean(runs.map(([, time]) => time)))}, mean of ${runs.length}`,
  };
}

function countOptimal(solutions: readonly Solution[]): string {
  return `${solutions.filter(({ optimal }) => optimal).length} of ${solutions.length} proved optimal`;
}
