import type { ChildProcess } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { Tinypool } from 'tinypool';

/** An idle worker may hold hundreds of megabytes from its last task. */
const IDLE_MS = 30_000;

/** The ends of a process that was asked to stop. The number is how Windows reports Ctrl-C. */
const STOP_REQUESTS: unknown[] = ['SIGINT', 'SIGTERM', 0xc000013a];

interface PoolOptions {
  /** A module that exports `run(task)`. */
  filename: string;
  /** Native code needs processes: a crash in it ends the whole process, and a thread stuck in it cannot be stopped. */
  runtime: 'worker_threads' | 'child_process';
  size: number;
  timeLimitMs: number;
}

/** A task that got no answer. */
export class WorkerFailure extends Error {
  readonly reason: 'crashed' | 'stalled' | 'closed';

  constructor(reason: WorkerFailure['reason'], detail: string) {
    super(detail);
    this.reason = reason;
  }
}

/** Tinypool with a time limit for each task. Workers start when needed and end when idle. */
export class WorkerPool<Task, Result> {
  private readonly pool: Tinypool;
  private readonly timeLimitMs: number;
  /** Tasks wait here and not in Tinypool, so that waiting does not count against their time. */
  private readonly limit: LimitFunction;
  private readonly watched = new WeakSet<object>();
  /** The signal or code of the latest exit, which Tinypool's error leaves out. */
  private lastExit: string | number | undefined;
  private isClosed = false;

  constructor({ size, timeLimitMs, ...options }: PoolOptions) {
    this.timeLimitMs = timeLimitMs;
    this.limit = pLimit(size);
    this.pool = new Tinypool({
      ...options,
      name: 'run',
      minThreads: 0,
      maxThreads: size,
      idleTimeout: IDLE_MS,
      env: process.env as Record<string, string>,
      execArgv: [],
      serialization: 'advanced',
      // A thread that waits on Atomics runs no timers, and so cannot free its last task.
      useAtomics: false,
    });
    // A worker has died before it was given a task. Tinypool would leave that task waiting for it.
    this.pool.on('error', () => this.pool.cancelPendingTasks());
  }

  run(task: Task): Promise<Result> {
    return this.limit(() => this.attempt(task));
  }

  /** Ends every worker now and rejects every unfinished task. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.destroy();
  }

  private async attempt(task: Task): Promise<Result> {
    if (this.isClosed) throw new WorkerFailure('closed', 'the server is stopping');
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), this.timeLimitMs);
    try {
      const result = this.pool.run(task, { signal: deadline.signal });
      if (this.pool.options.runtime === 'child_process') this.watchNewProcesses();
      return await result.finally(() => clearTimeout(timer));
    } catch (error) {
      if (deadline.signal.aborted) throw new WorkerFailure('stalled', `no answer in ${this.timeLimitMs} ms`);
      const exit = this.lastExit;
      // Ctrl-C and service managers signal the whole process group, which is no fault of the task.
      if (this.isClosed || STOP_REQUESTS.includes(exit)) return this.attempt(task);
      throw new WorkerFailure(
        'crashed',
        exit === undefined ? String(error) : `the worker ended with ${exit}`,
      );
    }
  }

  private watchNewProcesses(): void {
    for (const worker of this.pool.threads.filter((known) => !this.watched.has(known))) {
      this.watched.add(worker);
      silence((worker as unknown as { process: ChildProcess }).process);
      worker.once('exit', (code, signal) => {
        this.lastExit = signal ?? code;
        // The task that this exit ends is rejected at once, and no later one may be blamed on it.
        setImmediate(() => {
          this.lastExit = undefined;
        });
      });
      try {
        // When the cores are all busy, pages come before pictures.
        setPriority(worker.threadId, Math.min(getPriority() + 5, 19));
      } catch {
        // Some sandboxes forbid it, and the worker is as useful without.
      }
    }
  }
}

/** Tinypool pipes a process's output to ours, but a picture library's complaints quote the visitor's file. */
function silence({ stdout, stderr }: ChildProcess): void {
  for (const output of [stdout, stderr]) output?.unpipe().resume();
}
