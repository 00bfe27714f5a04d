import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { openBrowser } from '../testing/browser.ts';
import { createLibrary } from '../testing/library.ts';
import {
  eventually,
  follow,
  leaderboard,
  notices,
  press,
  readBoard,
  startGame,
  texts,
  title,
  win,
} from '../testing/play.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function openExport() {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  const [url, browser] = [await library.hostExport(), openBrowser()];
  vi.stubGlobal('indexedDB', browser.indexedDB);
  return { url, browser, tab: await browser.open(url) };
}

/** The stored values whose keys start with `prefix`, which are then set to `replacement` if there is one. */
async function storedUnder(prefix, replacement) {
  const database = await openDB('puzzle-tools');
  const values = [];
  for await (const cursor of database.transaction('shelves', 'readwrite').store) {
    if (!cursor.key.startsWith(prefix)) continue;
    values.push(cursor.value);
    if (replacement) await cursor.update(replacement);
  }
  database.close();
  return values;
}

async function winAs(tab, name) {
  await startGame(tab, { name, level: 'Warm-up' });
  await win(tab);
  await eventually(() => leaderboard(tab)).toContain(name);
}

async function winAgainAs(tab, name) {
  await press(tab, 'Continue');
  await follow(tab, 'New game');
  await winAs(tab, name);
}

/** Reloads on a page that has no game, so that nothing more is saved. */
async function leaveGame(tab) {
  await follow(tab, 'Help');
  await eventually(() => title(tab)).toBe('How to play');
  await tab.reload();
}

const expectRanked = (tab, names) => eventually(() => texts(tab, '.leaderboard bdi').sort()).toEqual(names);

test("full storage keeps old scores, and stores new ones beside another tab's once it has room", async () => {
  const { url, browser, tab } = await openExport();
  await winAs(tab, 'Ana');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  await winAgainAs(tab, 'Ben');
  expect(notices(tab)).toEqual([expect.stringContaining('storage is full')]);
  await expectRanked(tab, ['Ana', 'Ben']);
  put.mockRestore();

  const other = await browser.open(url);
  await winAs(other, 'Cy');
  await winAgainAs(tab, 'Di');
  await winAgainAs(other, 'Ed');
  await expectRanked(other, ['Ana', 'Ben', 'Cy', 'Di', 'Ed']);
});

test('damaged scores, saves and settings are set aside and reported, and play goes on', async () => {
  const { browser, tab } = await openExport();
  await winAs(tab, 'Ana');
  await press(tab, 'Retry');
  await readBoard(tab);
  await leaveGame(tab);
  const damaged = { version: 1, leaderboards: [{ division: 'Warm-up', entries: [null] }] };
  for (const prefix of ['scores/', 'saved games/']) await storedUnder(prefix, damaged);
  for (const key of browser.settings.keys()) browser.settings.set(key, '{"cut sh');
  await tab.reload();
  tab.goTo('#/play/garden');
  await winAs(tab, 'Ben');
  await expectRanked(tab, ['Ben']);
  expect(await storedUnder('damaged/')).toEqual([damaged, damaged]);
  tab.goTo('#/log');
  await eventually(() => texts(tab, '.log').join()).toMatch(
    /scores could not be read.*saved games could not be read/s,
  );
});

test('a save that its rules cannot read is set aside, and the puzzle still opens', async () => {
  const { tab } = await openExport();
  await startGame(tab);
  await leaveGame(tab);
  const [save] = await storedUnder('saved games/');
  const damaged = { ...save, start: {}, snapshot: {} };
  await storedUnder('saved games/', damaged);
  tab.goTo('#/play/garden');
  await startGame(tab);
  expect(notices(tab)).toEqual([expect.stringContaining('saved games could not be read')]);
  expect(await storedUnder('damaged/')).toEqual([damaged]);
});

test('scores from a newer release are left alone', async () => {
  const { tab } = await openExport();
  await winAs(tab, 'Ana');
  const newer = { version: 2, anything: 'else' };
  await storedUnder('scores/', newer);
  await winAgainAs(tab, 'Ben');
  expect(notices(tab)).toEqual([expect.stringContaining('newer puzzle-tools')]);
  expect(await storedUnder('scores/')).toEqual([newer]);
  expect(await storedUnder('damaged/')).toEqual([]);
});
