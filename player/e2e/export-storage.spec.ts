import { test as base, notices, winAs } from './exports.ts';
import { expect, leaderboard, reload, startGame, visit } from './fixtures.ts';
import { sliding, winSliding } from './sliding.ts';

const test = base.extend({
  gift: async ({ make, exportGift }, use) => {
    await make('garden', '--grid', '3');
    await use(await exportGift());
  },
});

/** Everything on the shelves, after replacing with `value` each entry whose key starts with `prefix`. */
function shelves(page, replace) {
  return page.evaluate(async (replace) => {
    const done = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const database = await done(indexedDB.open('puzzle-tools'));
    const store = database.transaction('shelves', 'readwrite').objectStore('shelves');
    const keys = await done(store.getAllKeys());
    for (const key of keys) if (replace && key.startsWith(replace.prefix)) store.put(replace.value, key);
    const values = await done(store.getAll());
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, replace);
}

async function storedUnder(page, prefix) {
  return Object.entries(await shelves(page)).flatMap(([key, value]) =>
    key.startsWith(prefix) ? [value] : [],
  );
}

async function winAgainAs(page, name) {
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByRole('link', { name: 'New game' }).click();
  await winAs(page, name);
}

async function expectRanked(page, names) {
  await expect
    .poll(async () => (await leaderboard(page).locator('bdi').allTextContents()).sort())
    .toEqual(names);
}

test('blocked storage is reported once, and scores and the log last for the visit', async ({
  page,
  gift,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await visit(page, gift);
  await winAs(page, 'Ana');
  await expect(notices(page)).toHaveText([/storage is blocked/]);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await winAgainAs(page, 'Ben');
  await expectRanked(page, ['Ana', 'Ben']);
  await expect(notices(page)).toHaveCount(0);
  await page.evaluate(() => location.assign('#/log'));
  await expect(page.locator('.log')).toContainText('storage is blocked');
});

test('storage that never answers does not stop play', async ({ page, gift }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => ({});
  });
  await visit(page, gift);
  await winAs(page, 'Ana');
  await expect(notices(page)).toHaveText([/storage is blocked/]);
});

test("full storage keeps old scores, and stores new ones beside another tab's once it has room", async ({
  page,
  context,
  gift,
}) => {
  await visit(page, gift);
  await winAs(page, 'Ana');
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await winAgainAs(page, 'Ben');
  await expect(notices(page)).toHaveText([/storage is full/]);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expectRanked(page, ['Ana', 'Ben']);

  const other = await context.newPage();
  await visit(other, gift);
  await winAs(other, 'Cy');
  await expectRanked(other, ['Ana', 'Cy']);

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
  });
  await winAgainAs(page, 'Di');
  await winAgainAs(other, 'Ed');
  await expectRanked(other, ['Ana', 'Ben', 'Cy', 'Di', 'Ed']);
});

test('two tabs that win at once keep both scores', async ({ page, context, gift }) => {
  const tabs = { Ana: page, Ben: await context.newPage() };
  for (const [name, tab] of Object.entries(tabs)) {
    await visit(tab, gift);
    await startGame(tab, { name, choose: sliding({ level: 'Warm-up' }) });
  }
  await Promise.all(Object.values(tabs).map(winSliding));
  for (const [name, tab] of Object.entries(tabs)) await expect(leaderboard(tab)).toContainText(name);
  await winAgainAs(page, 'Cy');
  await expectRanked(page, ['Ana', 'Ben', 'Cy']);
});

test('damaged scores, saves and settings are set aside and reported, and play goes on', async ({
  page,
  gift,
}) => {
  await visit(page, gift);
  await winAs(page, 'Ana');
  await page.getByRole('button', { name: 'Retry' }).click();
  await page.evaluate(() => location.assign('#/help'));
  await reload(page);
  const damaged = { version: 1, leaderboards: [{ division: 'Warm-up', entries: [null] }] };
  await shelves(page, { prefix: '', value: damaged });
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage.setItem(key, '{"cut sh');
  });
  await reload(page);
  await page.evaluate(() => location.assign('#/play/garden'));
  await winAs(page, 'Ben');
  await expectRanked(page, ['Ben']);
  expect(await storedUnder(page, 'damaged/')).toEqual([damaged, damaged]);
  await page.evaluate(() => location.assign('#/log'));
  await expect(page.locator('.log')).toContainText(
    /scores could not be read.*saved games could not be read/s,
  );
});

test('a save that its rules cannot read is set aside, and the puzzle still opens', async ({ page, gift }) => {
  await visit(page, gift);
  await startGame(page);
  await page.evaluate(() => location.assign('#/help'));
  await reload(page);
  const [save] = await storedUnder(page, 'saved games/');
  const damaged = { ...save, start: {}, snapshot: {} };
  await shelves(page, { prefix: 'saved games/', value: damaged });
  await page.evaluate(() => location.assign('#/play/garden'));
  await expect(notices(page)).toHaveText([/saved games could not be read/]);
  await startGame(page);
  expect(await storedUnder(page, 'damaged/')).toEqual([damaged]);
});

test('scores from a newer release are left alone', async ({ page, gift }) => {
  await visit(page, gift);
  await winAs(page, 'Ana');
  const newer = { version: 2, anything: 'else' };
  await shelves(page, { prefix: 'scores/', value: newer });
  await winAgainAs(page, 'Ben');
  await expect(notices(page)).toHaveText([/newer puzzle-tools/]);
  expect(await storedUnder(page, 'scores/')).toEqual([newer]);
  expect(await storedUnder(page, 'damaged/')).toEqual([]);
});
