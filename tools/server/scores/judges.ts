import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Score } from '../../../schema/game/score.ts';
import type { Puzzle } from '../../../schema/puz/puzzle.ts';
import { packagePath } from '../../package-path.ts';
import { HttpError } from '../http/http-error.ts';
import type { Limits } from '../limits.ts';

/** More than one, so that a short game need not wait for a long one. */
const THREADS = 3;
const IDLE_MILLISECONDS = 5 * 60_000;

export interface Case {
  puzzle: Puzzle;
  game: unknown;
}

export type Ruling =
  { ok: true; division: string; score: Score; gameHash: string } | { ok: false; reason: string };

/** Replays games on threads of their own, which start when needed and end when idle. */
export class Judges {
  private readonly limits: Limits;
  private readonly idle: { worker: Worker; timer: NodeJS.Timeout }[] = [];
  private readonly waiting: (() => void)[] = [];
  private busy = 0;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  async judge(given: Case): Promise<Ruling> {
    await this.takeTurn();
    try {
      return await this.replay(given);
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.busy--;
    }
  }

  private async takeTurn(): Promise<void> {
    if (this.busy < THREADS) {
      this.busy++;
      return;
    }
    if (this.waiting.length >= this.limits.waitingReplays)
      throw new HttpError(503, 'Too many games are waiting to be checked. Try again in a minute.');
    await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  private async replay(given: Case): Promise<Ruling> {
    const worker = this.hire();
    const { replaySeconds } = this.limits;
    const signal = AbortSignal.timeout(replaySeconds * 1000);
    try {
      worker.postMessage(given);
      const [ruling] = await once(worker, 'message', { signal });
      this.rest(worker);
      return ruling;
    } catch (error) {
      void worker.terminate();
      if (!signal.aborted) throw error;
      return { ok: false, reason: `it takes more than ${replaySeconds} seconds to replay` };
    }
  }

  private hire(): Worker {
    const rested = this.idle.pop();
    clearTimeout(rested?.timer);
    const worker = rested?.worker ?? new Worker(packagePath('dist/judge.worker.cjs'));
    worker.ref();
    return worker;
  }

  private rest(worker: Worker): void {
    worker.unref();
    // The one that has rested longest is always first in the list.
    const timer = setTimeout(() => this.idle.shift()?.worker.terminate(), IDLE_MILLISECONDS).unref();
    this.idle.push({ worker, timer });
  }
}
