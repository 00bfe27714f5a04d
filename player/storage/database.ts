import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { PlayerError } from '../errors/player-error.ts';
import { report } from '../errors/report.ts';

/** Released players stored everything under this name. */
const OBJECT_STORE = 'shelves';
/** Some browsers never answer a request to open; play must not wait for them. */
const OPEN_TIMEOUT_MS = 5000;

export type ObjectStore = IDBPObjectStore<unknown, [string], string, 'readwrite'>;

let connection: Promise<IDBPDatabase> | undefined;
let hasReportedFailure = false;

/** Runs `work` in one transaction, and says whether it was stored. The page's first failure is reported. */
export async function transact(work: (store: ObjectStore) => Promise<unknown>): Promise<boolean> {
  try {
    connection ??= connect();
    const { store, done } = (await connection).transaction<string, 'readwrite'>(OBJECT_STORE, 'readwrite');
    await Promise.all([work(store), done]);
    return true;
  } catch (error) {
    if (!hasReportedFailure) report(new PlayerError(explainFailure(error), 'browser storage'));
    hasReportedFailure = true;
    return false;
  }
}

function connect(): Promise<IDBPDatabase> {
  function disconnect(): void {
    connection = undefined;
    void opened.then((database) => database.close());
  }
  // With no version asked for, a database that a newer release has upgraded still opens.
  const opened = openDB('puzzle-tools', undefined, {
    upgrade: (database) => database.createObjectStore(OBJECT_STORE),
    blocking: disconnect,
    terminated: disconnect,
  }).finally(() => {
    // An answer that comes after the timeout still serves later calls.
    connection = opened;
  });
  return Promise.race([opened, new Promise<never>((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS))]);
}

function explainFailure(error: unknown): string {
  const isFull = error instanceof Error && error.name === 'QuotaExceededError';
  const [cause, fix] = isFull ? ['full', 'Free some space'] : ['blocked', 'Allow site data for this page'];
  return `This browser's storage is ${cause}, so new progress lasts only until the page closes. ${fix} to keep it.`;
}
