// Where a static site's offline copy lies, and when it ends: what the page and the service worker must agree on.

/** The site's folder. Both the page and the worker's script lie at its top. */
export const SITE: string = new URL('./', location.href).href;

/** Named after the site, since others on its host share the browser's storage. */
export const COPY = `puzzle-tools/v1/${SITE}`;

/** Where the releases up to 3bcf5ad kept theirs. It serves until the new one is whole. */
export const EARLIER_COPY = `workbox-precache-v2-${SITE}`;

/** The site was removed, or closed to this visitor. Some hosts answer 403 for any file that they lack. */
const GONE = [401, 403, 404, 410];

export async function findInCopy(path: string): Promise<Response | undefined> {
  return (
    (await caches.match(SITE + path, { cacheName: COPY })) ??
    caches.match(SITE + path, { cacheName: EARLIER_COPY, ignoreSearch: true })
  );
}

/** No release's worker answers an address with a query from its copy. */
export function fetchLive(path: string): Promise<Response> {
  return fetch(`${SITE}${path}?live`, { cache: 'no-cache' });
}

export function fetchLivePage(): Promise<Response> {
  return fetchLive('');
}

/** Takes the host's answer for the front page. A page that is not an export's has taken the site's place. */
export async function isGone(page: Response): Promise<boolean> {
  return page.ok ? !(await page.clone().text()).includes('id="catalogue"') : GONE.includes(page.status);
}

export async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  // A worker knows its own. A page is given that of a site in a folder above, if it has none.
  const { registration } = self as { registration?: ServiceWorkerRegistration };
  const found = registration ?? (await navigator.serviceWorker.getRegistration(SITE));
  return found?.scope === SITE ? found : undefined;
}

/** Saved games and scores stay. */
export async function dropCopy(): Promise<void> {
  await Promise.all([caches.delete(COPY), caches.delete(EARLIER_COPY)]);
  await (await findRegistration())?.unregister();
}
