/**
 * Answers from a static site's offline copy. The page makes that copy, so this script is the same for every export,
 * and a new export never waits for the browser to replace a worker.
 */
import { dropCopy, fetchLivePage, findInCopy, isGone, SITE } from './copy.ts';

interface WorkerEvent extends Event {
  request: Request;
  respondWith(answer: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

const NETWORK_PATIENCE_MS = 3000;
const FRONT_PAGE = /^(index\.html)?$/;
/** Anything deeper belongs to someone else, such as another site in a folder of this one. */
const OWN_FILE = /^((assets|media|p)\/)?[^/]*$/;

/** A page comes from the host first, so that a new export shows at once, and so does the end of the site. */
async function openPage(event: WorkerEvent, path: string): Promise<Response> {
  const isFront = FRONT_PAGE.test(path);
  const fresh = fetch(event.request, { cache: 'no-cache' }).then(async (answer) => {
    // A link's page may be missing by itself.
    const front = isFront ? answer : answer.status >= 400 && (await fetchLivePage().catch(() => undefined));
    if (front && (await isGone(front))) await dropCopy();
    return answer;
  });
  const settled = fresh.catch(() => undefined);
  event.waitUntil(settled);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const answer = await Promise.race([settled, late]);
  const isTrouble = !answer || answer.status === 429 || answer.status >= 500;
  return (isTrouble && (await findInCopy(isFront ? 'index.html' : path))) || fresh;
}

addEventListener('install', () => void skipWaiting());
addEventListener('activate', (event) => event.waitUntil(clients.claim()));
addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(SITE.length);
  if (request.method !== 'GET' || !request.url.startsWith(SITE) || !OWN_FILE.test(path)) return;
  if (request.mode === 'navigate') event.respondWith(openPage(event, path));
  else if (!search) event.respondWith(findInCopy(path).then((kept) => kept ?? fetch(request)));
});
