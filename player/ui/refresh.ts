// The one way in which a page stays current: whatever shows something that can change calls `onRefresh`.
import { signal } from '@preact/signals';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 30_000;
/** A timer stands still while a device sleeps, so midnight is looked for rather than waited for. */
const MIDNIGHT_CHECK_MS = 10_000;

/** Rises whenever what is shown may be out of date. */
const count = signal(0);

let isRetryDue = false;
let retryMs = FIRST_RETRY_MS;

/** Has everything on screen read again. Call it after changing anything that a page shows. */
export function refresh(): void {
  count.value++;
}

/** Calls `listener` at each refresh from now on, until the returned function is called. */
export function onRefresh(listener: () => void): () => void {
  const first = count.peek();
  return count.subscribe((now) => now !== first && listener());
}

/** For whatever has failed but may work later. The wait doubles for as long as failures go on. */
export function refreshLater(): void {
  if (isRetryDue) return;
  isRetryDue = true;
  setTimeout(() => {
    isRetryDue = false;
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
    refresh();
  }, retryMs);
}

/** The server answers again. */
export function reconnected(): void {
  retryMs = FIRST_RETRY_MS;
  refresh();
}

/** Refreshes on reconnecting, on return to the tab or window, and at midnight. */
export function keepRefreshing(): void {
  addEventListener('online', reconnected);
  addEventListener('focus', refresh);
  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  const today = (): string => new Date(Date.now()).toDateString();
  let day = today();
  setInterval(() => {
    if (day === today()) return;
    day = today();
    refresh();
  }, MIDNIGHT_CHECK_MS);
}
