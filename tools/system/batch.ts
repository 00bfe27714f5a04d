import { availableParallelism, totalmem } from 'node:os';
import pLimit from 'p-limit';

/** Room for a large picture in a format that must be decoded whole. */
const BYTES_A_JOB = 1e9;

/**
 * Runs a job for each item, on every core. A job that finds nothing to make resolves to undefined.
 * Once one rejects no more are started, and the batch rejects when the running ones have settled.
 */
export async function mapOnEveryCore<Item, Outcome>(
  items: readonly Item[],
  job: (item: Item, index: number) => Promise<Outcome | undefined>,
): Promise<Outcome[]> {
  const fatal = new AbortController();

  async function run(item: Item, index: number): Promise<Outcome | undefined> {
    if (fatal.signal.aborted) return undefined;
    return job(item, index).catch((error: unknown) => void fatal.abort(error));
  }
  // One job more than there are cores keeps them busy while this thread writes.
  const limit = pLimit(Math.min(availableParallelism() + 1, Math.ceil(totalmem() / BYTES_A_JOB)));
  const outcomes = await limit.map(items, run);
  fatal.signal.throwIfAborted();
  return outcomes.filter((outcome) => outcome !== undefined);
}
