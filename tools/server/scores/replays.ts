import type { FastifyInstance, RouteShorthandOptions } from 'fastify';
import { packagePath } from '../../package-path.ts';
import { type Limits, perMinute } from '../limits.ts';
import { type WorkerFailure, WorkerPool } from '../workers/pool.ts';
import { admitGames } from './admission.ts';
import type { Goal, ReplayResult, ReplayTask } from './replay.worker.ts';

/** More than one, so that a short game need not wait for a long one. */
const REPLAY_THREADS = 3;

/** Replays the games that players send, on threads of its own. */
export interface Replays {
  /** The options of a route that takes a game. */
  admission: Pick<RouteShorthandOptions, 'config'> & ReturnType<typeof admitGames>;
  run<G extends Goal>(task: ReplayTask<G>): Promise<ReplayResult<G>>;
}

export function createReplays(app: FastifyInstance, limits: Limits): Replays {
  const pool = new WorkerPool<ReplayTask, ReplayResult>({
    filename: packagePath('dist/replay.worker.cjs'),
    runtime: 'worker_threads',
    size: REPLAY_THREADS,
    timeLimitMs: limits.replaySeconds * 1000,
  });
  app.addHook('onClose', () => pool.close());
  return {
    admission: { ...admitGames(limits, REPLAY_THREADS), config: perMinute(limits.scoresPerMinute) },
    run: <G extends Goal>(task: ReplayTask<G>) =>
      pool.run(task).catch((failure: WorkerFailure) => {
        if (failure.reason !== 'stalled') throw failure;
        return { ok: false, reason: `it takes more than ${limits.replaySeconds} seconds to replay` };
      }) as Promise<ReplayResult<G>>,
  };
}
