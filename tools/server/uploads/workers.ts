import { availableParallelism } from 'node:os';
import { InputError } from '../../../schema/errors.ts';
import type { Order, Result } from '../../../schema/make/recipe.ts';
import { type Coded, coded } from '../../../schema/messages/coded.ts';
import { packagePath } from '../../package-path.ts';
import type { Context } from '../context.ts';
import { type WorkerFailure, WorkerPool } from '../workers/pool.ts';

/** At least two, so that one stalled picture never holds up the queue; few, since each may need a gigabyte. */
export const WORKER_COUNT = Math.max(2, Math.min(availableParallelism() - 1, 4));

export interface SourceFile {
  path: string;
  label: string;
}

type MakeTask = { work: 'make'; source: SourceFile | undefined; order: Omit<Order, 'source'> };
/** Gives a small upright JPEG. */
type PreviewTask = { work: 'preview'; source: SourceFile };
export type Task = MakeTask | PreviewTask;

export interface Results {
  make: Result;
  preview: Uint8Array;
}

export type Reply = { result: Results[Task['work']] } | { refusal: Coded } | { fault: string };

/** Reads uploads in other processes. Rejects with an InputError when the upload is at fault. */
export class Workers {
  private readonly context: Context;
  private readonly pool: WorkerPool<Task, Reply>;

  constructor(context: Context) {
    this.context = context;
    this.pool = new WorkerPool({
      filename: packagePath('dist/upload.worker.cjs'),
      runtime: 'child_process',
      size: WORKER_COUNT,
      timeLimitMs: context.limits.makeSeconds * 1000,
    });
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  async run<T extends Task>(task: T): Promise<Results[T['work']]> {
    const reply = await this.pool.run(task).catch((failure: WorkerFailure) => this.explain(task, failure));
    if ('refusal' in reply) throw new InputError(reply.refusal);
    if ('fault' in reply) throw new Error(reply.fault);
    return reply.result as Results[T['work']];
  }

  private async explain({ source }: Task, failure: WorkerFailure): Promise<never> {
    if (failure.reason === 'closed') throw failure;
    const { log, limits } = this.context;
    await log.append({
      cause: `An upload ${failure.reason} its worker: ${failure.message}.`,
      location: 'uploads',
    });
    const file = source?.label ?? 'This puzzle';
    throw new InputError(
      failure.reason === 'crashed'
        ? coded('readerCrashed', { file })
        : coded('readerStalled', { file, seconds: limits.makeSeconds }),
    );
  }
}
