/** How long a busy page may put it off. */
const TIMEOUT_MS = 300;

export function whenIdle(work: () => void): void {
  // Safari has no idle callbacks.
  if ('requestIdleCallback' in globalThis) requestIdleCallback(work, { timeout: TIMEOUT_MS });
  else work();
}
