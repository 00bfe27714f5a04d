import { type Signal, signal } from '@preact/signals';
import { coded } from '../../schema/messages/coded.ts';
import { clearNotices, PlayerError, report } from '../errors.ts';
import { isFull, type ObjectStore, transact } from './database.ts';

/**
 * Values of one type, kept in this browser. No method rejects: when storage is blocked or full the failure is
 * reported once, and values last as long as the page and are stored when storage works again.
 */
export interface Store<Value> {
  /** A value that fails `isUsable` counts as damaged. */
  read(key: string, isUsable?: (value: Value) => boolean): Promise<Value | undefined>;
  /** The keys that start with `prefix`, in order. */
  keys(prefix: string): Promise<string[]>;
  write(key: string, value: Value): Promise<void>;
  /**
   * Reads and writes in one transaction, so two tabs never lose each other's changes.
   * `next` must be pure: a change that could not be stored is made again later, on what is stored by then.
   */
  change<Next extends Value | undefined>(
    key: string,
    next: (current: Value | undefined) => Next,
  ): Promise<Next>;
  remove(key: string): Promise<void>;
  /** A write for `writeIf`. Without a value it removes the key. */
  prepare(key: string, value?: Value): Write;
  /** Makes all the writes, to whichever stores, if the value at `key` is as expected. Otherwise it makes none. */
  writeIf(
    key: string,
    isExpected: (current: Value | undefined) => boolean,
    writes: Write[],
  ): Promise<boolean>;
}

export interface Write {
  put(store: ObjectStore): Promise<unknown>;
  settle(isStored: boolean): void;
}

type Edit<Value> = (current: Value | undefined) => Value | undefined;

/** Stored values carry a `version`. One above this was written by a newer release, and is left alone. */
const VERSION = 1;
const LOCATION = 'browser storage';

/** False from a failure of storage until everything that waited has been stored. */
export const isStoring: Signal<boolean> = signal(true);

/** For each store, the way to store what it holds only in memory. */
const flushes: (() => Promise<unknown>)[] = [];
let failures = 0;
let isFlushing = false;
let isQuiet = false;

/** From now on, play goes on in memory without a word when storage fails. */
export function expectBlockedStorage(): void {
  isQuiet = true;
}

/** Stores whatever had to wait, if storage works again. */
export async function retryStorage(): Promise<void> {
  if (isStoring.peek() || isFlushing) return;
  isFlushing = true;
  const before = failures;
  await Promise.all([tryStorage(async () => {}), ...flushes.map((flush) => flush())]);
  isFlushing = false;
  if (failures > before) return;
  isStoring.value = true;
  clearNotices(LOCATION);
}

async function tryStorage(work: (store: ObjectStore) => Promise<unknown>): Promise<boolean> {
  try {
    await transact(work);
    if (!isStoring.peek() && !isFlushing) setTimeout(retryStorage);
    return true;
  } catch (error) {
    failures++;
    if (isStoring.peek()) {
      isStoring.value = false;
      if (!isQuiet)
        report(new PlayerError(coded(isFull(error) ? 'storageFull' : 'storageBlocked'), LOCATION));
    }
    return false;
  }
}

/**
 * `name` is both the key prefix and what messages call the values, such as "saved games". A write that had to wait
 * may find a value that this page could never read; that moves to the store named `backup`, if there is one.
 */
export function openStore<Value>(
  name: string,
  isValue: (stored: unknown) => stored is Value,
  backup?: string,
): Store<Value> {
  const unstored = new Map<string, Edit<Value>[]>();
  const knownSound = new Set<string>();
  const knownNewer = new Set<string>();
  const placeOf = (key: string): string => `${name}/${key}`;

  flushes.push(() => Promise.all([...unstored.keys()].map((key) => sync(key, []))));

  function edited(key: string, stored: Value | undefined, edits: Edit<Value>[] = []): Value | undefined {
    return [...(unstored.get(key) ?? []), ...edits].reduce((value, edit) => edit(value), stored);
  }

  async function put(store: ObjectStore, key: string, value: Value | undefined): Promise<unknown> {
    if (backup && unstored.has(key) && !knownSound.has(key)) {
      const unseen: unknown = await store.get(placeOf(key));
      if (isValue(unseen)) await store.put(unseen, `${backup}/${key}`);
    }
    return value === undefined ? store.delete(placeOf(key)) : store.put(value, placeOf(key));
  }

  /** Applies the key's unstored edits, then `edits`, to what is stored, and stores the result if it can. */
  async function sync(
    key: string,
    edits: Edit<Value>[],
    isUsable = (_: Value): boolean => true,
  ): Promise<Value | undefined> {
    const place = placeOf(key);
    const found: { value?: Value; aside?: string; newer?: boolean } = {};
    const hasEdits = (): boolean => unstored.has(key) || edits.length > 0;

    let result: Value | undefined;
    const isStored = await tryStorage(async (store) => {
      const stored: unknown = await store.get(place);
      if (stored !== undefined) {
        if (isValue(stored) && isUsable(stored)) found.value = stored;
        else if (isNewer(stored)) found.newer = true;
        else {
          found.aside = `damaged/${new Date().toISOString()}/${place}`;
          await store.put(stored, found.aside);
        }
      }
      result = edited(key, found.value, edits);
      if (!found.newer && (found.aside || hasEdits())) await put(store, key, result);
    });

    if (isStored && !found.newer) {
      unstored.delete(key);
      knownSound.add(key);
      if (found.aside) {
        report(new PlayerError(coded('storeDamaged', { store: name }), found.aside));
      }
      return result;
    }
    if (found.newer && !knownNewer.has(key)) {
      knownNewer.add(key);

      report(new PlayerError(coded('storeNewer', { store: name }), place));
    }
    result = edited(key, found.value, edits);
    if (hasEdits()) unstored.set(key, [...(unstored.get(key) ?? []), ...edits]);
    return result;
  }

  function prepare(key: string, value?: Value): Write {
    return {
      put: async (store) => knownNewer.has(key) || put(store, key, value),
      settle(isStored): void {
        if (isStored && !knownNewer.has(key)) unstored.delete(key);
        else unstored.set(key, [() => value]);
      },
    };
  }

  async function replace(key: string, value?: Value): Promise<void> {
    unstored.delete(key);
    if (!knownSound.has(key)) return void (await sync(key, [() => value]));
    const write = prepare(key, value);
    // With nothing to wait for, this write lands even while the page is closing.
    write.settle(
      await tryStorage(async (store) => Promise.all([write.put(store), store.transaction.commit()])),
    );
  }

  return {
    read: (key, isUsable) => sync(key, [], isUsable),
    write: replace,
    change: (key, next) => sync(key, [next]) as Promise<ReturnType<typeof next>>,
    remove: (key) => replace(key),
    prepare,

    async keys(prefix): Promise<string[]> {
      const keys = new Set([...unstored.keys()].filter((key) => key.startsWith(prefix)));
      await tryStorage(async (store) => {
        const places = await store.getAllKeys(IDBKeyRange.bound(placeOf(prefix), `${placeOf(prefix)}\uffff`));
        for (const place of places) keys.add(String(place).slice(name.length + 1));
      });
      return [...keys].sort();
    },

    async writeIf(key, isExpected, writes): Promise<boolean> {
      let holds: boolean | undefined;
      const isStored = await tryStorage(async (store) => {
        const stored: unknown = await store.get(placeOf(key));
        holds = isExpected(edited(key, isValue(stored) ? stored : undefined));
        if (holds) await Promise.all(writes.map((write) => write.put(store)));
      });
      holds ??= isExpected(edited(key, undefined));
      if (holds) for (const write of writes) write.settle(isStored);
      return holds;
    },
  };
}

function isNewer(stored: unknown): boolean {
  const version = (stored as { version?: unknown } | null)?.version;
  return typeof version === 'number' && version > VERSION;
}
