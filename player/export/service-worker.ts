/** Keeps a static site for use offline. Workbox names its cache after the scope, so sites stay apart. */
import { cacheNames, clientsClaim, type RouteHandlerCallbackOptions } from 'workbox-core';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { decodesHeic } from '../backend/canvas/decodes-heic.ts';

/** `export` declares it above this script. */
declare const SITE_FILES: PrecacheEntry[];
declare const registration: ServiceWorkerRegistration;
declare const clients: {
  matchAll(options: { includeUncontrolled: true }): Promise<{ id: string; url: string }[]>;
};
declare function skipWaiting(): Promise<void>;

type WorkerEvent = RouteHandlerCallbackOptions['event'] & { resultingClientId?: string };

const NETWORK_PATIENCE_MS = 3000;
const folder = new URL('./', location.href).pathname;
const offlineCopy = new PrecacheController();

function isPage({ pathname }: URL): boolean {
  return pathname === folder || pathname === `${folder}index.html`;
}

/** The page alone comes from the network first: it names every other file, so a new export shows at once. */
async function freshPage({ request, event }: RouteHandlerCallbackOptions): Promise<Response> {
  event.waitUntil(dropOlderExports(event));
  const fresh = fetch(request, { cache: 'no-cache' });
  const answer = await Promise.race([
    fresh.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS)),
  ]);
  if (answer && answer.status < 400) return answer;
  return (await offlineCopy.matchPrecache('index.html')) ?? fresh;
}

/** A tab that was opened before a new export still asks for the old files, which the host has no more. */
async function fileOfOlderExport({ request }: RouteHandlerCallbackOptions): Promise<Response> {
  return (await caches.match(request, { cacheName: cacheNames.precache })) ?? fetch(request);
}

/** Not on activation, as Workbox would, but at a visit when no other tab is open and no newer copy is being made. */
async function dropOlderExports(event: WorkerEvent): Promise<void> {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const isInUse = tabs.some(({ id, url }) => id !== event.resultingClientId && isPage(new URL(url)));
  if (isInUse || registration.installing || registration.waiting) return;
  await offlineCopy.activate(event);
}

/** Leaves out the maker's HEIC decoder, which is most of a site, if this browser has its own. */
async function makeCopy(event: WorkerEvent): Promise<void> {
  const isDecoder = ({ url }: PrecacheEntry): boolean => url.startsWith('assets/libheif-');
  const isSpare = SITE_FILES.some(isDecoder) && (await decodesHeic());
  const wanted = new PrecacheController();
  wanted.addToCacheList(isSpare ? SITE_FILES.filter((file) => !isDecoder(file)) : SITE_FILES);
  await wanted.install(event);
}

offlineCopy.addToCacheList(SITE_FILES);
addEventListener('install', (event) => (event as WorkerEvent).waitUntil(makeCopy(event as WorkerEvent)));
registerRoute(({ request, url }) => request.mode === 'navigate' && isPage(url), freshPage);
registerRoute(new PrecacheRoute(offlineCopy));
registerRoute(
  ({ url, sameOrigin }) =>
    sameOrigin && ['assets/', 'media/'].some((name) => url.pathname.startsWith(folder + name)),
  fileOfOlderExport,
);
void skipWaiting();
clientsClaim();
