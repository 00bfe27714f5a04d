/** Keeps a static site for use offline. Workbox names its cache after the scope, so sites stay apart. */
import { clientsClaim } from 'workbox-core';
import { matchPrecache, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

/** `export` declares it above this script. */
declare const SITE_FILES: PrecacheEntry[];
declare function skipWaiting(): Promise<void>;

const NETWORK_PATIENCE_MS = 3000;
const folder = new URL('./', location.href).pathname;

/** The page alone comes from the network first: it names every other file, so a new export shows at once. */
async function freshPage({ request }: { request: Request }): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS)),
  ]);
  if (answer && answer.status < 400) return answer;
  return (await matchPrecache('index.html')) ?? fresh;
}

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && [folder, `${folder}index.html`].includes(url.pathname),
  freshPage,
);
precacheAndRoute(SITE_FILES);
void skipWaiting();
clientsClaim();
