/** Starts a worker from the address that a `?worker&url` import gives. */
export function startWorker(url: string): Worker {
  // Not a module: Chrome refuses those in a page opened from file://.
  return new Worker(url);
}
