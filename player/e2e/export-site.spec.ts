import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { globSync } from 'tinyglobby';
import { notices, test, winAs } from './exports.ts';
import { expect, leaderboard, setupDialog, startGame, visit } from './fixtures.ts';
import { finishJigsaw, look } from './jigsaw.ts';

/** Opens a site as from a bookmark, and waits until its offline copy holds the page with `text`. */
async function visitAndKeep(page, url, text) {
  await revisit(page, url);
  await expect(setupDialog(page)).toContainText(text);
  await expect(page.getByText('Ready offline')).toBeVisible();
}

/** What the browser holds for use offline, on the whole host. */
function held(page) {
  return page.evaluate(async () => ({
    caches: (await caches.keys()).length,
    workers: (await navigator.serviceWorker.getRegistrations()).length,
  }));
}

/** A site of `count` word games, which is too many to keep whole. */
async function exportMany({ library, cli }, count) {
  const entries = Array.from(
    { length: count },
    (_, index) => `  - { name: w${index}, title: Game ${index} }`,
  );
  writeFileSync(join(library, 'puzzles.yaml'), `defaults: { kind: words }\npuzzles:\n${entries.join('\n')}`);
  await cli('build');
  await cli('export', '--out', 'site');
}

async function revisit(page, url) {
  await page.goto('about:blank');
  await visit(page, url);
}

async function goOffline(page, host) {
  await host.stop();
  await page.context().setOffline(true);
  // Without this, files could come from the browser's ordinary cache.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('a site under a sub-path is an app, and is won offline after one visit', async ({
  page,
  make,
  cli,
  host,
}) => {
  await make('pond', '--grid', '3');
  await make('garden', '--grid', '3');
  await cli('export', '--out', 'family/our puzzles');
  const url = `${host.url}family/our%20puzzles/`;
  await visitAndKeep(page, url, 'garden');
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ id: url, startUrl: url, scope: url, display: 'kStandalone' });

  await goOffline(page, host);
  const failed = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  await revisit(page, `${url}?from=chat#/play/pond`);
  await winAs(page, 'Ana');
  await page.getByRole('link', { name: 'Gallery' }).click();
  await expect(page.getByRole('link', { name: /pond/ })).toContainText('4 moves');
  await page.getByRole('link', { name: 'Help' }).click();
  await expect(page.getByRole('heading', { name: 'Wordless' })).toBeVisible();
  await expect(notices(page)).toHaveCount(0);
  // Only the look for a newer export goes to the host.
  expect(failed.filter((file) => file !== `${url}?live`)).toEqual([]);
});

test("a jigsaw's ending shows its picture when the network went before any offline copy was made", async ({
  page,
  make,
  cli,
  host,
}) => {
  await make('lake', '--kind', 'jigsaw', '--pieces', '4');
  await cli('export', '--out', 'site');
  await page.route('**/site-loader.js', (route) =>
    route.fulfill({ body: '', contentType: 'text/javascript' }),
  );
  await visit(page, `${host.url}site/`);
  await startGame(page);
  await look(page);
  await goOffline(page, host);
  await finishJigsaw(page);
  const picture = page.getByRole('img', { name: 'The finished jigsaw' });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test('a new export shows on the next visit, and a site beside it is not disturbed', async ({
  page,
  library,
  make,
  cli,
  host,
}) => {
  await make('garden', '--grid', '3');
  await cli('export', '--out', 'a');
  await make('pond', '--grid', '3');
  await cli('export', 'puzzles/pond.puz', '--out', 'a/inner');
  const [outer, inner] = [`${host.url}a/`, `${host.url}a/inner/`];
  await visitAndKeep(page, outer, 'garden');
  await page.evaluate(() => location.assign('#/play/lost'));
  await page.getByRole('alertdialog').getByRole('button', { name: 'OK' }).click();
  await page.evaluate(() => location.assign('#/log'));
  await expect(page.getByText('There is no puzzle called "lost"')).toBeVisible();
  await visitAndKeep(page, inner, 'pond');
  await winAs(page, 'Ana');

  for (const name of ['garden', 'pond']) rmSync(join(library, `puzzles/${name}.puz`));
  await make('meadow', '--grid', '3');
  await cli('export', '--out', 'a');
  await visitAndKeep(page, outer, 'meadow');

  await goOffline(page, host);
  await revisit(page, outer);
  await expect(setupDialog(page)).toContainText('meadow');
  await winAs(page, 'Ben');
  await page.evaluate(() => location.assign('#/log'));
  await expect(page.getByText('There is no puzzle called "lost"')).toBeVisible();

  await revisit(page, inner);
  await winAs(page, 'Cy');
  await expect(leaderboard(page)).toContainText('Ana');
  await page.evaluate(() => location.assign('#/log'));
  await expect(page.getByText('Nothing has gone wrong so far.')).toBeVisible();
});

test('a host that is too slow gives way to the copy, and its new export follows', async ({
  page,
  context,
  library,
  make,
  cli,
  host,
}) => {
  await make('garden', '--grid', '2');
  await cli('export', '--out', 'site');
  const url = `${host.url}site/`;
  await visitAndKeep(page, url, 'garden');
  rmSync(join(library, 'puzzles/garden.puz'));
  await make('pond', '--grid', '2');
  await cli('export', '--out', 'site');
  // The worker's own request for the page is never answered.
  await context.route(url, (route) => route.request().serviceWorker() || route.continue());
  await page.goto('about:blank');
  await page.goto(`${url}#/gallery`, { waitUntil: 'commit' });
  await expect(page.getByRole('link', { name: /pond/ })).toBeVisible();
  expect(await page.evaluate(() => performance.getEntriesByType('navigation')[0].type)).toBe('reload');
});

test('a tab that is open keeps its files through a new export, until it has closed', async ({
  page,
  context,
  library,
  make,
  cli,
  host,
}) => {
  await make('garden', '--grid', '2');
  await cli('export', '--out', 'site');
  const url = `${host.url}site/`;
  await visitAndKeep(page, url, 'garden');
  const picture = await page
    .locator('img.cover')
    .first()
    .evaluate(({ src }) => src);
  rmSync(join(library, 'puzzles/garden.puz'));
  await make('pond', '--grid', '2');
  await cli('export', '--out', 'site');
  const newer = await context.newPage();
  await visitAndKeep(newer, url, 'pond');

  const statusIn = (tab) =>
    tab.evaluate(async (src) => (await fetch(src, { cache: 'no-store' })).status, picture);
  await revisit(newer, url);
  expect(await statusIn(page)).toBe(200);
  await page.close();
  await expect.poll(() => statusIn(newer)).toBe(404);
});

for (const [how, takeDown] of Object.entries({
  removed: () => {},
  replaced(folder) {
    mkdirSync(folder);
    writeFileSync(join(folder, 'index.html'), '<h1>For sale</h1>');
  },
})) {
  test(`a site that is ${how} loses its offline copy, and its neighbour does not`, async ({
    page,
    library,
    make,
    cli,
    host,
  }) => {
    await make('garden', '--grid', '2');
    for (const name of ['kept', 'gone']) {
      await cli('export', '--out', name);
      await visitAndKeep(page, `${host.url}${name}/`, 'garden');
    }
    await page.goto('about:blank');
    rmSync(join(library, 'gone'), { recursive: true });
    takeDown(join(library, 'gone'));
    await page.goto(`${host.url}gone/p/garden.html`);
    await expect.poll(() => held(page)).toEqual({ caches: 1, workers: 1 });

    await goOffline(page, host);
    await revisit(page, `${host.url}kept/`);
    await expect(setupDialog(page)).toContainText('garden');
    await expect(page.goto(`${host.url}gone/`)).rejects.toThrow('ERR_');
  });
}

/**
 * Stands in for the released worker, which was built on Workbox. It keeps the page under that one's cache name and key,
 * and answers as it did: a visit from the host first, and any other request for the page from its copy.
 */
function releasedWorker() {
  const { scope } = registration;
  const [cacheName, page] = [`workbox-precache-v2-${scope}`, `${scope}index.html?__WB_REVISION__=1`];
  skipWaiting();
  addEventListener('install', (event) =>
    event.waitUntil(caches.open(cacheName).then((cache) => cache.add(page))),
  );
  addEventListener('activate', (event) => event.waitUntil(clients.claim()));
  addEventListener('fetch', (event) => {
    if (![scope, `${scope}index.html`].includes(event.request.url)) return;
    const kept = () => caches.match(page, { cacheName });
    const isVisit = event.request.mode === 'navigate';
    event.respondWith(isVisit ? fetch(event.request, { cache: 'no-cache' }).catch(kept) : kept());
  });
}

test("a visitor who holds the released service worker moves to today's", async ({
  page,
  library,
  make,
  cli,
  host,
}) => {
  const [folder, url] = [join(library, 'site'), `${host.url}site/`];

  mkdirSync(folder);
  writeFileSync(
    join(folder, 'index.html'),
    "<script>navigator.serviceWorker.register('service-worker.js')</script>",
  );
  writeFileSync(join(folder, 'service-worker.js'), `(${releasedWorker})()`);
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.goto('about:blank');

  rmSync(folder, { recursive: true });
  await make('garden', '--grid', '2');
  await cli('export', '--out', 'site');
  await visitAndKeep(page, url, 'garden');
  await goOffline(page, host);
  await visitAndKeep(page, url, 'garden');
  expect(await held(page)).toEqual({ caches: 1, workers: 1 });
  expect(await page.evaluate(() => navigator.serviceWorker.controller.scriptURL)).toMatch(/\.js\?\w+$/);
});

test('a large site keeps the player and what was opened, and an embedded board keeps nothing', async ({
  page,
  library,
  cli,
  host,
}) => {
  await exportMany({ library, cli }, 301);
  const url = `${host.url}site/`;
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`${url}#/embed/w9`);
  await expect(page.locator('.embed')).toBeVisible();
  expect(fetched.filter((file) => file.endsWith('.json'))).toHaveLength(1);
  expect(await held(page)).toEqual({ caches: 0, workers: 0 });

  await visitAndKeep(page, `${url}#/play/w7`, 'Game 7');
  await goOffline(page, host);
  await revisit(page, `${url}p/w7.html`);
  await expect(setupDialog(page)).toContainText('Game 7');
  await revisit(page, `${url}#/play/w8`);
  await expect(page.getByRole('alertdialog')).toContainText('this device has no copy');
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a site does not claim to be ready offline, and explains a picture that has gone', async ({
    page,
    library,
    make,
    cli,
    host,
  }) => {
    await make('garden', '--grid', '2');
    await cli('export', '--out', 'site');
    for (const file of globSync('site/media/*.{gif,webp,jpeg}', { cwd: library, absolute: true }))
      rmSync(file);
    await visit(page, `${host.url}site/#/gallery`);
    await expect(notices(page)).toContainText('the site may have been updated');
    await expect(page.getByText('Ready offline')).toBeHidden();
  });
});

test('a site that is double-clicked says that it needs a host', async ({ page, library, make, cli }) => {
  await make('garden', '--grid', '2');
  await cli('export', '--out', 'site');
  await page.goto(pathToFileURL(join(library, 'site/index.html')).href);
  await expect(page.getByText('export with --out gift.html')).toBeVisible();
});
