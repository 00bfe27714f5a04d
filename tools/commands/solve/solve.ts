import type { Tinypool } from 'tinypool';
import { InputError } from '../../../schema/errors.ts';
import { type Position, sideOf } from '../../../schema/kinds/slider/position.ts';
import type { Solution } from '../../../schema/kinds/slider/solver/solve.ts';
import { packagePath } from '../../package-path.ts';
import { checkArgument, checkOptions, WORK_OPTIONS } from '../../system/calls.ts';
import { formatBoard, readBoard } from './notation.ts';
import search from './solve.worker.ts';

export interface Solved {
  /** The board in its standard spelling, such as "8 6 7/2 5 4/3 0 1". */
  board: string;
  /** U, D, L or R for each move: the way that the tile goes. */
  moves: string;
  length: number;
  /** Whether no shorter solution exists, as far as the search could prove. */
  optimal: boolean;
}

/** Up to this side, a search takes less time than starting a thread. */
const QUICK_SIDE = 3;
/** A thread keeps its pattern tables for the next board. While idle, it does not keep the process alive. */
const IDLE_MILLISECONDS = 10_000;

let pool: Tinypool | undefined;

/** Solves a sliding board. Rejects with an InputError if it is malformed or unsolvable. */
export async function solve(board: string, options: { signal?: AbortSignal } = {}): Promise<Solved> {
  checkArgument('board', board, 'a string');
  checkOptions(options, { signal: WORK_OPTIONS.signal });
  options.signal?.throwIfAborted();
  const reading = readBoard(board);
  if (!reading.ok) throw new InputError('badBoard', reading.reason);
  const { position } = reading;
  const { route, optimal } =
    sideOf(position) <= QUICK_SIDE ? search(position) : await searchInThread(position, options.signal);
  return { board: formatBoard(position), moves: route, length: route.length, optimal };
}

async function searchInThread(position: Position, signal?: AbortSignal): Promise<Solution> {
  const { Tinypool } = await import('tinypool');
  pool ??= new Tinypool({
    filename: packagePath('dist/solve.worker.cjs'),
    minThreads: 0,
    idleTimeout: IDLE_MILLISECONDS,
    // The caller's own flags, such as --input-type, may not suit a worker.
    execArgv: [],
  });
  // The pool would reject with an error of its own in place of the signal's reason.
  return pool.run(position, { signal }).finally(() => signal?.throwIfAborted());
}
