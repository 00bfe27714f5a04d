/**
 * Makes a static site's offline copy, from which its service worker answers. The front page goes in after all that it
 * needs, so the copy is always one whole export. Tabs take turns at it, under a lock.
 *
 * @needs site
 */

import pLimit from 'p-limit';
import {
  isHashed,
  linkPagePath,
  OFFLINE_LIST,
  type OfflineList,
  picturesOf,
  type SiteCatalogue,
  type Slot,
} from '../../../schema/pack/site-files.ts';
import {
  COPY,
  dropCopy,
  EARLIER_COPY,
  fetchLive,
  fetchLivePage,
  findRegistration,
  isGone,
  SITE,
} from '../../export/copy.ts';
import { decodesHeic } from '../canvas/decodes-heic.ts';

const PAGE = 'index.html';
/** Starts the name of a lock that each tab holds on its export, for as long as it is open. */
const IN_USE = `${COPY}#open/`;

/** An export is known by its list, which is named after all of its files. */
const ownList = listIn(document);

let hasBegun = false;
for (const type of ['pointerdown', 'keydown']) {
  addEventListener(
    type,
    () => {
      hasBegun = true;
    },
    { capture: true, once: true },
  );
}

/** Leaves connections free for the game. */
const fewAtOnce = pLimit(4);

/**
 * `onChange` hears whether the player works offline, with every puzzle that was given to `add`. A copy that fails, as
 * when storage is full or the connection drops, is carried on at the next visit.
 */
export function keepOfflineCopy(
  catalogue: SiteCatalogue,
  onChange: (isReady: boolean) => void,
): { add(slot: Slot): void } {
  // A browser that blocks site data refuses locks too.
  navigator.locks.request(IN_USE + ownList, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  const tasks = new Map<Slot | undefined, boolean | undefined>();

  async function run(slot: Slot | undefined, task: () => Promise<boolean>): Promise<boolean> {
    tasks.set(slot, undefined);
    const isDone = await task().catch(() => false);
    onChange([...tasks.set(slot, isDone).values()].every(Boolean));
    return isDone;
  }

  const made = run(undefined, () => inTurn(bringUpToDate));
  made.then((isMade) => (isMade ? dropOlderFiles(catalogue) : undefined)).catch(() => {});
  return {
    add(slot): void {
      if (tasks.get(slot)) return;
      onChange(false);
      // The lock alone would not do: Chromium may grant a page's first requests out of order.
      void run(slot, () => made.then(() => inTurn(() => addPuzzle(slot))));
    },
  };
}

async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request(COPY, work);
}

async function bringUpToDate(): Promise<boolean> {
  const live = navigator.onLine ? await fetchLivePage().catch(() => undefined) : undefined;
  if (live && (await isGone(live))) {
    await dropCopy();
    return false;
  }
  const before = await keptList();
  // Not at the visit that replaces it, when a tab of that release may still be open.
  if (before) await caches.delete(EARLIER_COPY);
  const list = live?.ok ? await copyExport(live, before) : before;
  if (!list) return false;
  await startWorker((await readKept<OfflineList>(list)).worker);
  if (list !== ownList) showNewerExport();
  return list === ownList;
}

/** Returns the export's list. */
async function copyExport(page: Response, before: string | undefined): Promise<string | undefined> {
  const list = await listOf(page.clone());
  if (!list || list === before) return before;
  await store([list]);
  const { files, heicDecoder } = await readKept<OfflineList>(list);
  // The decoder is most of a maker site.
  await store(heicDecoder.length > 0 && !(await decodesHeic()) ? [...files, ...heicDecoder] : files);
  await put(PAGE, page);
  return list;
}

/**
 * A browser replaces a worker when it sees fit, but starts a new registration's at once. So another release's worker is
 * unregistered, not updated.
 */
async function startWorker(script: string): Promise<void> {
  let registration = await findRegistration();
  if (registration?.active?.scriptURL !== SITE + script) {
    await registration?.unregister();
    registration = await navigator.serviceWorker.register(SITE + script);
  }
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker?.state !== 'activated') {
    if (!worker || worker.state === 'redundant') throw new Error('The service worker did not start.');
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}

/** The host was too slow, so this page came from the copy. Someone who has begun gets the new one next time. */
function showNewerExport(): void {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (visit?.type === 'navigate' && !hasBegun) location.reload();
}

async function addPuzzle({ address, file }: Slot): Promise<boolean> {
  if (!(await keptList())) return false;
  await store([file]);
  await store(picturesOf(await readKept(file)));
  const linkPage = linkPagePath(address);
  if (linkPage && !(await kept(linkPage))) await store([linkPage]);
  return true;
}

/** Waits until the last tab of any other export has closed, since the host has its files no more. */
async function dropOlderFiles({ puzzles }: SiteCatalogue): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  for (const { name = '' } of held) {
    if (name.startsWith(IN_USE) && name !== IN_USE + ownList) await navigator.locks.request(name, () => {});
  }
  await inTurn(async () => {
    if (!ownList || (await keptList()) !== ownList) return;
    const { files, heicDecoder } = await readKept<OfflineList>(ownList);
    const wanted = new Set([PAGE, ownList, ...files, ...heicDecoder]);
    const cache = await caches.open(COPY);
    const present = new Set((await cache.keys()).map(({ url }) => url.slice(SITE.length)));
    for (const { address, file } of puzzles.filter((slot) => present.has(slot.file))) {
      const pictures = picturesOf(await readKept(file));
      for (const path of [file, linkPagePath(address) ?? file, ...pictures]) wanted.add(path);
    }
    for (const path of present) if (!wanted.has(path)) await cache.delete(SITE + path);
  });
}

async function store(paths: string[]): Promise<void> {
  await fewAtOnce.map(new Set(paths), async (path) => {
    if (isHashed(path) && (await kept(path))) return;
    const answer = await (isHashed(path) ? fetch(SITE + path) : fetchLive(path));
    // Some hosts answer with their front page for a file that is not there yet.
    const isStandIn = !path.endsWith('.html') && answer.headers.get('content-type')?.startsWith('text/html');
    if (!answer.ok || isStandIn) throw new Error(`The host lacks ${path}.`);
    await put(path, answer);
  });
}

/** As a new answer, since a browser shows no page that was redirected on its way into a cache. */
async function put(path: string, answer: Response): Promise<void> {
  const body = await answer.blob();
  await (await caches.open(COPY)).put(SITE + path, new Response(body));
}

function kept(path: string): Promise<Response | undefined> {
  return caches.match(SITE + path, { cacheName: COPY });
}

async function keptList(): Promise<string | undefined> {
  const page = await kept(PAGE);
  return page && listOf(page);
}

async function readKept<Value>(path: string): Promise<Value> {
  return (await kept(path))?.json();
}

async function listOf(page: Response): Promise<string | undefined> {
  return listIn(new DOMParser().parseFromString(await page.text(), 'text/html'));
}

function listIn(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>(`meta[name="${OFFLINE_LIST}"]`)?.content;
}
