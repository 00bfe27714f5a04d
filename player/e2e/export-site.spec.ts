import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { notices, test, winAs } from './exports.ts';
import { expect, leaderboard, setupDialog, startGame, visit } from './fixtures.ts';
import { finishJigsaw, look } from './jigsaw.ts';

/** Opens a site as from a bookmark, and waits until its offline copy holds the page with `text`. */
async function visitAndKeep(page, url, text) {
  await revisit(page, url);
  await expect(setupDialog(page)).toContainText(text);
  const isKept = async ({ url, text }) => {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope !== url || registration.installing || registration.waiting) return false;
    // The service worker answers this from its copy.
    return (
      registration.active?.state === 'activated' && (await (await fetch('index.html')).text()).includes(text)
    );
  };
  await expect.poll(() => page.evaluate(isKept, { url, text })).toBe(true);
  await expect(page.getByText('Ready offline')).toBeVisible();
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
  expect(failed).toEqual([]);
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
  await newer.close();
  const later = await context.newPage();
  await visit(later, url);
  await expect.poll(() => statusIn(later)).toBe(404);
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
    rmSync(join(library, 'site/media'), { recursive: true });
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
