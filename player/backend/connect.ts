import { useCurrent } from '../ui/async.ts';
import type { Backend, PartName } from './backend.ts';

/** Set once by `connect`, before anything but the splash is drawn. */
export let backend: Backend;

/** An export carries its catalogue in the page; any other page has a server behind it. */
export async function connect(): Promise<void> {
  const catalogue = document.getElementById('catalogue')?.textContent;
  backend = catalogue
    ? await (await import('./browser/backend.ts')).createBrowserBackend(catalogue)
    : await (await import('./http/backend.ts')).createHttpBackend();
}

/** An optional part of the backend, for code that is only shown when that part is present. */
export function backendPart<Name extends PartName>(name: Name): NonNullable<Backend[Name]> {
  const part = backend[name];
  if (!part) throw new Error(`This backend has no ${name}.`);
  return part;
}

/** Whether to offer Make. A site that has closed its uploads takes only its owner's. */
export function useMayMake(): boolean {
  const { making, site } = backend;
  // Nobody asked, so a failure to find out is not reported.
  const { value } = useCurrent(async () => site?.status().catch(() => undefined), []);
  return Boolean(making) && (value?.uploadsOpen !== false || Boolean(site?.isOwner.value));
}
