import type { Backend } from './backend.ts';

/** Set once by `connect`, before anything but the splash is drawn. */
export let backend: Backend;

/** An export carries its catalogue in the page; any other page has a server behind it. */
export async function connect(): Promise<void> {
  const catalogue = document.getElementById('catalogue')?.textContent;
  backend = catalogue
    ? await (await import('./browser/backend.ts')).createBrowserBackend(catalogue)
    : await (await import('./http/backend.ts')).createHttpBackend();
}
