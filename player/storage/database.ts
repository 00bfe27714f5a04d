import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

/** Released players stored everything under this name. */
const OBJECT_STORE = 'shelves';
/** Some browsers never answer a request to open; play must not wait for them. */
const OPEN_TIMEOUT_MS = 5000;

export type ObjectStore = IDBPObjectStore<unknown, [string], string, 'readwrite'>;

let database: IDBPDatabase | undefined;
let opening: Promise<IDBPDatabase> | undefined;
/** After one request has gone unanswered, further ones are made but not waited for. */
let isUnanswered = false;

const underWay = new Set<ObjectStore>();
/** While the page is frozen for the Back button, this is the promise of its return. */
let comeback: Promise<void> | undefined;

/** WebKit freezes such a page with its transactions open, and every later page would wait behind them for ever. */
export function letGoWhenFrozen(): void {
  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    comeback = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true })).then(() => {
      comeback = undefined;
    });
    underWay.forEach(abort);
  });
}

/**
 * Runs `work` in one transaction. iOS cuts the connection of a page in the background without a word, so after a
 * failure it runs once more on a new one.
 */
export async function transact(work: (store: ObjectStore) => Promise<unknown>): Promise<void> {
  try {
    await run(work);
  } catch (error) {
    if (isFull(error)) throw error;
    await comeback;
    await run(work);
  }
}

export function isFull(error: unknown): boolean {
  return error instanceof Error && error.name === 'QuotaExceededError';
}

async function run(work: (store: ObjectStore) => Promise<unknown>): Promise<void> {
  const used = database ?? (await connect());
  try {
    const { store, done } = used.transaction<string, 'readwrite'>(OBJECT_STORE, 'readwrite');
    const whole = work(store).catch((error: unknown) => {
      // A failure that is thrown, rather than sent to a request, would let the earlier writes through.
      abort(store);
      throw error;
    });
    underWay.add(store);
    if (comeback) abort(store);
    await Promise.all([whole, done]).finally(() => underWay.delete(store));
  } catch (error) {
    if (!isFull(error)) disconnect(used);
    throw error;
  }
}

function abort({ transaction }: ObjectStore): void {
  try {
    transaction.abort();
  } catch {
    // It has ended by itself, or is being committed.
  }
}

function connect(): Promise<IDBPDatabase> {
  opening ??= new Promise<IDBPDatabase>((resolve, reject) => {
    const timer = setTimeout(() => {
      isUnanswered = true;
      reject();
    }, OPEN_TIMEOUT_MS);
    open()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  }).finally(() => {
    opening = undefined;
  });
  return isUnanswered ? Promise.race([Promise.reject(), opening]) : opening;
}

/** An answer that comes after the timeout still serves later calls. */
async function open(): Promise<IDBPDatabase> {
  // With no version asked for, a database that a newer release has upgraded still opens.
  const opened: IDBPDatabase = await openDB('puzzle-tools', undefined, {
    upgrade: (created) => created.createObjectStore(OBJECT_STORE),
    blocking: () => disconnect(opened),
    terminated: () => disconnect(opened),
  });
  isUnanswered = false;
  database = opened;
  return opened;
}

function disconnect(old: IDBPDatabase): void {
  old.close();
  if (database === old) database = undefined;
}
