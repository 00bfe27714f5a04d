import { PlayerError } from '../errors/player-error.ts';
import { report } from '../errors/report.ts';

const STORE = 'shelves';
/** Some browsers never answer a request to open; play must not wait for them. */
const OPEN_TIMEOUT_MS = 5000;

let connection: Promise<IDBDatabase> | undefined;
let hasReportedFailure = false;

/** Runs `work` in one transaction, and says whether it was stored. The page's first failure is reported. */
export async function transact(work: (store: IDBObjectStore) => Promise<void> | void): Promise<boolean> {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(STORE, 'readwrite');
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    await Promise.all([work(transaction.objectStore(STORE)), ended]);
    return true;
  } catch (error) {
    if (!hasReportedFailure) {
      hasReportedFailure = true;
      report(new PlayerError(explainFailure(error), 'browser storage'));
    }
    return false;
  }
}

export function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect(): Promise<IDBDatabase> {
  // With no version asked for, a database that a newer release has upgraded still opens.
  const request = indexedDB.open('puzzle-tools');
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const opened = resultOf(request).then((database) => {
    database.onclose = database.onversionchange = () => {
      database.close();
      connection = undefined;
    };
    // An answer that comes after the timeout still serves later calls.
    connection = opened;
    return database;
  });
  return Promise.race([opened, new Promise<never>((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS))]);
}

function explainFailure(error: unknown): string {
  const isFull = error instanceof Error && error.name === 'QuotaExceededError';
  const [cause, fix] = isFull ? ['full', 'Free some space'] : ['blocked', 'Allow site data for this page'];
  return `This browser's storage is ${cause}, so new progress lasts only until the page closes. ${fix} to keep it.`;
}
