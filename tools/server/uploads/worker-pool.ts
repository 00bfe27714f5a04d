import { type ChildProcess, fork, type Serializable } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';

/** An idle worker may hold hundreds of megabytes from its last picture. */
const IDLE_MS = 30_000;

/** How Windows reports a process that Ctrl-C ended. */
const CONTROL_C_EXIT = 0xc000013a;

interface PoolOptions {
  /** A program that answers each message with one message. */
  script: string;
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

interface Job<Task, Reply> {
  task: Task;
  resolve(reply: Reply): void;
  reject(failure: WorkerFailure): void;
}

interface Worker<Task, Reply> {
  child: ChildProcess;
  job?: Job<Task, Reply>;
  /** Ends the worker when it has been busy, or idle, for too long. */
  timer?: NodeJS.Timeout;
}

/**
 * Runs tasks in child processes, first come first served. Processes rather than threads, because a decoder that
 * crashes takes its whole process along, and a thread that is stuck in native code cannot be stopped.
 */
export class WorkerPool<Task extends Serializable, Reply> {
  private readonly options: PoolOptions;
  private readonly workers = new Set<Worker<Task, Reply>>();
  private readonly waiting: Job<Task, Reply>[] = [];
  private isClosed = false;

  constructor(options: PoolOptions) {
    this.options = options;
  }

  run(task: Task): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ task, resolve, reject });
      if (this.isClosed) this.close();
      else this.dispatch();
    });
  }

  /** Ends every worker now and rejects every unfinished task. */
  close(): void {
    this.isClosed = true;
    const failure = new WorkerFailure('closed', 'the server is stopping');
    for (const job of this.waiting.splice(0)) job.reject(failure);
    for (const worker of this.workers) this.retire(worker, failure);
  }

  private dispatch(): void {
    for (let job = this.waiting[0]; job; job = this.waiting[0]) {
      const worker = [...this.workers].find((candidate) => !candidate.job) ?? this.spawn();
      if (!worker) return;
      this.waiting.shift();
      worker.job = job;
      const { timeLimitMs } = this.options;
      this.retireAfter(worker, timeLimitMs, new WorkerFailure('stalled', `no answer in ${timeLimitMs} ms`));
      worker.child.send(job.task);
    }
  }

  private spawn(): Worker<Task, Reply> | undefined {
    if (this.workers.size >= this.options.size) return undefined;
    const child = fork(this.options.script, {
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    yieldToServer(child);
    const worker: Worker<Task, Reply> = { child };
    child.on('message', (reply) => this.answer(worker, reply as Reply));
    child.on('error', (error) => this.retire(worker, new WorkerFailure('crashed', error.message)));
    child.on('exit', (code, signal) => {
      // Ctrl-C and service managers signal the whole process group, which is no fault of the task.
      const wasAskedToStop = signal === 'SIGINT' || signal === 'SIGTERM' || code === CONTROL_C_EXIT;
      if (wasAskedToStop && worker.job) {
        this.waiting.unshift(worker.job);
        worker.job = undefined;
      }
      this.retire(worker, new WorkerFailure('crashed', `the worker ended with ${signal ?? `code ${code}`}`));
    });
    this.workers.add(worker);
    return worker;
  }

  private answer(worker: Worker<Task, Reply>, reply: Reply): void {
    if (!worker.job) return;
    worker.job.resolve(reply);
    worker.job = undefined;
    this.retireAfter(worker, IDLE_MS);
    this.dispatch();
  }

  private retireAfter(worker: Worker<Task, Reply>, delayMs: number, failure?: WorkerFailure): void {
    clearTimeout(worker.timer);
    worker.timer = setTimeout(() => this.retire(worker, failure), delayMs);
  }

  private retire(worker: Worker<Task, Reply>, failure?: WorkerFailure): void {
    if (!this.workers.delete(worker)) return;
    clearTimeout(worker.timer);
    worker.child.kill('SIGKILL');
    if (failure) worker.job?.reject(failure);
    worker.job = undefined;
    this.dispatch();
  }
}

/** When the cores are all busy, pages come before pictures. */
function yieldToServer({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) setPriority(pid, Math.min(getPriority() + 5, 19));
  } catch {
    // Some sandboxes forbid it, and the worker is as useful without.
  }
}
