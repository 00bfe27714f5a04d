import { createStore, del, get, set, type UseStore, update } from 'idb-keyval';
import { PlayerError } from '../errors/player-error.ts';
import { report } from '../errors/report.ts';

/**
 * Values of one type, kept in this browser. No method rejects: when storage is blocked or full the failure is
 * reported once and values last as long as the page.
 */
export interface Shelf<Value> {
  read(key: string): Promise<Value | undefined>;
  write(key: string, value: Value): Promise<void>;
  /** Reads and writes in one transaction, so two tabs never lose each other's changes. */
  change(key: string, next: (current: Value | undefined) => Value): Promise<Value>;
  remove(key: string): Promise<void>;
}

let store: UseStore | undefined;
let hasReportedFailure = false;

/** `name` is both the key prefix and what messages call the values, such as "saved games". */
export function openShelf<Value>(name: string, isValue: (stored: unknown) => stored is Value): Shelf<Value> {
  const unstored = new Map<string, Value>();

  async function change(key: string, next: (current: Value | undefined) => Value): Promise<Value> {
    let result: Value | undefined;
    await setAsideIfDamaged(key);
    const stored = await attempt((database) =>
      update(
        `${name}/${key}`,
        (current: unknown) => {
          result = next(unstored.get(key) ?? (isValue(current) ? current : undefined));
          return result;
        },
        database,
      ),
    );
    result ??= next(unstored.get(key));
    if (stored) unstored.delete(key);
    else unstored.set(key, result);
    return result;
  }

  /** Returns the stored value if it is sound. */
  async function setAsideIfDamaged(key: string): Promise<Value | undefined> {
    let sound: Value | undefined;
    await attempt(async (database) => {
      const stored: unknown = await get(`${name}/${key}`, database);
      if (stored === undefined) return;
      if (isValue(stored)) {
        sound = stored;
        return;
      }
      const aside = `damaged/${new Date().toISOString()}/${name}/${key}`;
      await set(aside, stored, database);
      await del(`${name}/${key}`, database);
      report(new PlayerError(`Part of this browser's ${name} could not be read and was set aside.`, aside));
    });
    return sound;
  }

  return {
    change,
    read: async (key) => unstored.get(key) ?? (await setAsideIfDamaged(key)),
    async write(key, value): Promise<void> {
      if (await attempt((database) => set(`${name}/${key}`, value, database))) unstored.delete(key);
      else unstored.set(key, value);
    },
    async remove(key): Promise<void> {
      unstored.delete(key);
      await attempt((database) => del(`${name}/${key}`, database));
    },
  };
}

async function attempt(work: (database: UseStore) => Promise<void>): Promise<boolean> {
  try {
    store ??= createStore('puzzle-tools', 'shelves');
    await work(store);
    return true;
  } catch (error) {
    if (!hasReportedFailure) {
      hasReportedFailure = true;
      report(new PlayerError(explainFailure(error), 'browser storage'));
    }
    return false;
  }
}

function explainFailure(error: unknown): string {
  const isFull = error instanceof Error && error.name === 'QuotaExceededError';
  const [cause, fix] = isFull ? ['full', 'Free some space'] : ['blocked', 'Allow site data for this page'];
  return `This browser's storage is ${cause}, so new progress lasts only until the page closes. ${fix} to keep it.`;
}
