import pLimit from 'p-limit';
import type { UploadOutcome } from '../../../schema/api/uploads.ts';
import { CodedError } from '../../../schema/errors.ts';
import { coded } from '../../../schema/messages/coded.ts';
import { reasonOf } from '../../../schema/messages/wording.ts';
import { OutageError, StoreError } from '../../store/store.ts';
import { explainSystemError } from '../../system/system-error.ts';
import { makeUpload, type UploadContext } from './make-upload.ts';
import {
  type ClaimedUpload,
  ClaimLostError,
  claimUpload,
  finishUpload,
  holdersIn,
  unfinishedUploads,
} from './queries.ts';
import { WORKER_COUNT } from './workers.ts';

/** How soon work goes on after the database was unavailable, or another server on this library died. */
const RESUME_EVERY_MS = 10_000;

/** Keeps the workers busy with the uploads in the queue. */
export class Queue {
  private readonly context: UploadContext;
  /** The uploads being made here, by ticket. */
  private readonly busy = new Map<string, Promise<void>>();
  private readonly claims = pLimit(1);
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;
  private lastLogged = '';

  constructor(context: UploadContext) {
    this.context = context;
  }

  start(): void {
    const resume = (): void => this.inTurn(() => this.resume());
    resume();
    this.timer = setInterval(resume, RESUME_EVERY_MS).unref();
  }

  /** Gives any free worker the next upload. */
  advance(): void {
    this.inTurn(() => this.fillWorkers());
  }

  /** Whatever is unfinished stays in the queue for the next start. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    await this.context.workers.close();
    await this.claims(() => {});
    await Promise.all(this.busy.values());
  }

  private inTurn(work: () => Promise<void>): void {
    if (!this.isClosed) void this.claims(() => work().catch((error) => this.logOnce(error)));
  }

  /** Deletes files that are not in the queue, and takes up those that are. */
  private async resume(): Promise<void> {
    const { inbox, store } = this.context;
    const files = await inbox.list();
    // Every upload in the queue has a file, so without any there is no need to open the database.
    if (files.length === 0) return;
    const queued = new Set((await store.read(unfinishedUploads)).map(({ file }) => file));
    for (const { file, isAbandoned } of files) {
      if (isAbandoned && !queued.has(file)) await inbox.remove(file);
    }
    await this.fillWorkers();
  }

  private async fillWorkers(): Promise<void> {
    while (!this.isClosed && this.busy.size < WORKER_COUNT) {
      const { store } = this.context;
      const holders = holdersIn(store.cluster);
      const upload = await store.write((db) => claimUpload(db, holders, [...this.busy.keys()]));
      if (!upload) return;
      const work = this.process(upload)
        .finally(() => this.busy.delete(upload.ticket))
        .then(
          () => this.advance(),
          (error) => this.logOnce(error),
        );
      this.busy.set(upload.ticket, work);
    }
  }

  /** Rejects, leaving the upload in the queue, when the server is stopping, has lost it, or has no database. */
  private async process(upload: ClaimedUpload): Promise<void> {
    const outcome = await makeUpload(this.context, upload).catch((error: unknown) => {
      if (this.isClosed || error instanceof StoreError || error instanceof ClaimLostError) throw error;
      return this.failureOf(error);
    });
    await this.context.store.write((db) => finishUpload(db, upload, outcome));
    await this.context.inbox.remove(upload.file);
  }

  private async failureOf(error: unknown): Promise<UploadOutcome> {
    if (error instanceof CodedError) return { state: 'failed', ...error.reason };
    await this.context.log.append({ cause: reasonOf(error), location: 'uploads' });
    const reason = explainSystemError(error);
    return { state: 'failed', ...(reason ? coded('notMade', { reason }) : coded('makingFault')) };
  }

  /** The same error would come back at every retry, so it is logged once. */
  private async logOnce(error: unknown): Promise<void> {
    if (error instanceof OutageError || error instanceof ClaimLostError) return;
    const cause = reasonOf(error);
    if (this.isClosed || cause === this.lastLogged) return;
    this.lastLogged = cause;
    await this.context.log.append({ cause, location: 'uploads' });
  }
}
