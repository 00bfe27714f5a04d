import type { UploadOutcome } from '../../../schema/api/uploads.ts';
import { InputError, UsageError } from '../../../schema/errors.ts';
import { reasonOf } from '../../../schema/text/wording.ts';
import { explainSystemError } from '../../system/system-error.ts';
import { HttpError } from '../http/http-error.ts';
import { StoreError } from '../store/store.ts';
import { fulfil, type Workshop } from './fulfil.ts';
import type { Upload } from './queries.ts';
import { WORKER_COUNT } from './workers.ts';

/** How soon work goes on after the database was unavailable, or another server on this library died. */
const RESUME_EVERY_MS = 10_000;

/** Keeps the workers busy with the uploads in line. */
export class Queue {
  private readonly workshop: Workshop;
  /** The uploads being made here, by ticket. */
  private readonly busy = new Map<string, Promise<void>>();
  private claiming: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;
  private lastTrouble = '';

  constructor(workshop: Workshop) {
    this.workshop = workshop;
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

  /** Whatever is unfinished stays in line for the next start. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    this.workshop.workers.close();
    await this.claiming;
    await Promise.all(this.busy.values());
  }

  private inTurn(work: () => Promise<void>): void {
    if (!this.isClosed) this.claiming = this.claiming.then(work).catch((error) => this.logTrouble(error));
  }

  /** Deletes files that are not in line, and takes up those that are. */
  private async resume(): Promise<void> {
    const { inbox, line } = this.workshop;
    const files = await inbox.list();
    // Every upload in line has a file, so without any there is no need to open the database.
    if (files.length === 0) return;
    const inLine = new Set((await line.unfinished()).map(({ file }) => file));
    for (const { file, isAbandoned } of files) {
      if (isAbandoned && !inLine.has(file)) await inbox.remove(file);
    }
    await this.fillWorkers();
  }

  private async fillWorkers(): Promise<void> {
    while (!this.isClosed && this.busy.size < WORKER_COUNT) {
      const upload = await this.workshop.line.claim([...this.busy.keys()]);
      if (!upload) return;
      const work = this.settle(upload)
        .finally(() => this.busy.delete(upload.ticket))
        .then(
          () => this.advance(),
          (error) => this.logTrouble(error),
        );
      this.busy.set(upload.ticket, work);
    }
  }

  /** Rejects, leaving the upload in line, when the server is stopping or its database is unavailable. */
  private async settle(upload: Upload): Promise<void> {
    const outcome = await fulfil(this.workshop, upload).catch((error: unknown) => {
      if (this.isClosed || error instanceof StoreError) throw error;
      return this.failureOf(error);
    });
    await this.workshop.line.finish(upload.ticket, outcome);
    await this.workshop.inbox.remove(upload.file);
  }

  private async failureOf(error: unknown): Promise<UploadOutcome> {
    if (error instanceof InputError || error instanceof UsageError || error instanceof HttpError)
      return { state: 'failed', message: error.message };
    await this.workshop.log.append({ cause: reasonOf(error), location: 'uploads' });
    const reason = explainSystemError(error) ?? 'something went wrong on the server. Please try again.';
    return { state: 'failed', message: `The puzzle could not be made: ${reason}` };
  }

  /** The same trouble comes back at every resumption, and is logged once. */
  private async logTrouble(error: unknown): Promise<void> {
    const cause = reasonOf(error);
    if (this.isClosed || cause === this.lastTrouble) return;
    this.lastTrouble = cause;
    await this.workshop.log.append({ cause, location: 'uploads' });
  }
}
