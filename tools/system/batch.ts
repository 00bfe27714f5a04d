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
  // On two cores, one job more saves a tenth of the time and takes a fifth more memory.
  const limit = pLimit(Math.min(availableParallelism(), Math.ceil(totalmem() / BYTES_A_JOB)));
  const outcomes = await limit.map(items, run);
  fatal.signal.throwIfAborted();
  return outcomes.filter((outcome) => outcome !== undefined);
}
