import { PlayerError } from '../errors/player-error.ts';
import { report } from '../errors/report.ts';
import { type ObjectStore, transact } from './database.ts';

/**
 * Values of one type, kept in this browser. No method rejects: when storage is blocked or full the failure is
 * reported once and values last as long as the page, or until storage works again.
 */
export interface Store<Value> {
  /** A value that fails `isUsable` counts as damaged. */
  read(key: string, isUsable?: (value: Value) => boolean): Promise<Value | undefined>;
  write(key: string, value: Value): Promise<void>;
  /**
   * Reads and writes in one transaction, so two tabs never lose each other's changes.
   * `next` must be pure: a change that could not be stored is made again later, on what is stored by then.
   */
  change(key: string, next: (current: Value | undefined) => Value): Promise<Value>;
  remove(key: string): Promise<void>;
}

type Edit<Value> = (current: Value | undefined) => Value | undefined;

/** Stored values carry a `version`. One above this was written by a newer release, and is left alone. */
const VERSION = 1;

/** `name` is both the key prefix and what messages call the values, such as "saved games". */
export function openStore<Value>(name: string, isValue: (stored: unknown) => stored is Value): Store<Value> {
  const unstored = new Map<string, Edit<Value>[]>();
  const knownSound = new Set<string>();
  const knownNewer = new Set<string>();

  /** Applies the key's unstored edits, then `edits`, to what is stored, and stores the result if it can. */
  async function sync(
    key: string,
    edits: Edit<Value>[],
    isUsable = (_: Value): boolean => true,
  ): Promise<Value | undefined> {
    const place = `${name}/${key}`;
    const found: { value?: Value; aside?: string; newer?: boolean } = {};
    const allEdits = (): Edit<Value>[] => [...(unstored.get(key) ?? []), ...edits];
    const edited = (): Value | undefined => allEdits().reduce((value, edit) => edit(value), found.value);

    let result: Value | undefined;
    const isStored = await transact(async (store) => {
      const stored: unknown = await store.get(place);
      if (stored !== undefined) {
        if (isValue(stored) && isUsable(stored)) found.value = stored;
        else if (isNewer(stored)) found.newer = true;
        else {
          found.aside = `damaged/${new Date().toISOString()}/${place}`;
          await store.put(stored, found.aside);
        }
      }
      result = edited();
      if (!found.newer && (found.aside || allEdits().length > 0)) await put(store, place, result);
    });

    if (isStored && !found.newer) {
      unstored.delete(key);
      knownSound.add(key);
      if (found.aside) complain('could not be read and was set aside', found.aside);
      return result;
    }
    if (found.newer && !knownNewer.has(key)) {
      knownNewer.add(key);
      complain('comes from a newer puzzle-tools and is left alone, so changes to it are not kept', place);
    }
    result = edited();
    unstored.set(key, allEdits());
    return result;
  }

  async function replace(key: string, value: Value | undefined): Promise<void> {
    unstored.delete(key);
    if (!knownSound.has(key)) return void (await sync(key, [() => value]));
    // With nothing to wait for, this write lands even while the page is closing.
    const isStored = await transact(async (store) =>
      Promise.all([put(store, `${name}/${key}`, value), store.transaction.commit()]),
    );
    if (isStored) unstored.delete(key);
    else unstored.set(key, [() => value]);
  }

  function complain(trouble: string, location: string): void {
    report(new PlayerError(`Part of this browser's ${name} ${trouble}.`, location));
  }

  return {
    read: (key, isUsable) => sync(key, [], isUsable),
    write: replace,
    change: (key, next) => sync(key, [next]) as Promise<Value>,
    remove: (key) => replace(key, undefined),
  };
}

function put(store: ObjectStore, place: string, value: unknown): Promise<unknown> {
  return value === undefined ? store.delete(place) : store.put(value, place);
}

function isNewer(stored: unknown): boolean {
  const version = (stored as { version?: unknown } | null)?.version;
  return typeof version === 'number' && version > VERSION;
}
