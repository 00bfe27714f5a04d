import { onTestFinished, vi } from 'vitest';

/** Sends every tab's requests through `handle(url, init, fetch)` until the test ends. */
export function interceptRequests(handle) {
  const real = fetch;
  vi.stubGlobal('fetch', (url, init) => handle(String(url), init ?? {}, real));
  onTestFinished(() => void vi.unstubAllGlobals());
}

/** A promise that waits for its own `open()`, to hold a request back. */
export function gate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  onTestFinished(open);
  return Object.assign(opened, { open });
}
