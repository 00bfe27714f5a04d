import { isRunning } from '../../system/processes.ts';
import { type Cluster, numberIn } from '../store/store.ts';
import type { Database } from '../store/tables.ts';

/** Far longer than any upload is held. After that, the process number must have passed to another program. */
export const STALE_AFTER_MS = 10 * 60_000;

/** Names the server that takes an upload, and tells whether another that took one is still there. */
export interface Holders {
  self: number;
  isWorking(db: Database, holder: number, since: number): boolean | Promise<boolean>;
}

/** Servers that share SQLite are on one machine, and go by their process ids. */
export function holdersIn(cluster: Cluster | undefined): Holders {
  if (cluster) return { self: numberIn(cluster), isWorking: (db, holder) => cluster.isRunning(db, holder) };
  return {
    self: process.pid,
    isWorking: (_db, pid, since) => Date.now() - since < STALE_AFTER_MS && isRunning(pid),
  };
}
