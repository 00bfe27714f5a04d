import { Window } from 'happy-dom';
import { onTestFinished, vi } from 'vitest';
import { createHttpBackend } from '../http/backend.ts';

/** The HTTP backend of a new browser, with its own cookies, at a server's address. */
export function backendAt(url) {
  const window = new Window({ url });
  vi.stubGlobal('location', new URL(url));
  vi.stubGlobal('fetch', window.fetch.bind(window));
  vi.stubGlobal('XMLHttpRequest', window.XMLHttpRequest);
  onTestFinished(() => void vi.unstubAllGlobals());
  return createHttpBackend();
}
