import { effect, type Signal, signal } from '@preact/signals';

const PREFIX = 'puzzle-tools/v1/';

/**
 * A preference that this browser remembers. Losing one costs a click, so blocked or damaged storage just gives
 * the fallback; the stores report such trouble.
 */
export function setting<Value>(
  name: string,
  fallback: Value,
  isValue: (stored: unknown) => boolean = (stored) => typeof stored === typeof fallback,
): Signal<Value> {
  const stored = read(name);
  const initial = stored !== undefined && isValue(stored) ? (stored as Value) : fallback;
  const value = signal(initial);
  let written = initial;
  effect(() => {
    if (value.value === written) return;
    written = value.value;
    try {
      localStorage.setItem(PREFIX + name, JSON.stringify(written));
    } catch {
      // The signal keeps the value for this visit.
    }
  });
  return value;
}

/** A list that every open tab changes, and so must follow. */
export function sharedList(name: string): Signal<string[]> {
  const list = setting<string[]>(name, [], Array.isArray);
  addEventListener('storage', ({ key }) => {
    const stored = key === PREFIX + name && read(name);
    if (Array.isArray(stored)) list.value = stored;
  });
  return list;
}

function read(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? '');
  } catch {
    return undefined;
  }
}

export const MAX_NAME_LENGTH = 40;

export const playerName: Signal<string> = setting('name', '');

/** Exports on one origin share its storage, so what belongs to one of them is kept under its path. */
export const PAGE: string = location.pathname.replace(/\/index\.html$/, '/');

/** Unique among everything that one browser stores. `crypto.randomUUID` is missing on a site without HTTPS. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}
