import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const list = (...names) => ({ version: 1, names });
const isList = (stored) => stored?.version === 1 && Array.isArray(stored.names);

/** Each tab has its own modules, and so its own connection and notices. */
async function openTab(backup) {
  vi.resetModules();
  const store = (await import('./store.ts')).openStore('scores', isList, backup);
  const { problems } = await import('../errors.ts');
  return {
    ...store,
    problems,
    add: (name, key = 'a') => store.change(key, (before) => list(...(before?.names ?? []), name)),
    takeNotices: () => problems.value.splice(0).map(({ cause }) => cause),
  };
}

/** Stores `entries` where the first release did, and returns all that is there. */
async function stored(entries = {}) {
  const upgrade = (database) => database.createObjectStore('shelves');
  const database = await openDB('puzzle-tools', undefined, { upgrade });
  for (const [key, value] of Object.entries(entries)) await database.put('shelves', value, key);
  const [keys, values] = [await database.getAllKeys('shelves'), await database.getAll('shelves')];
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

const fail = (name) => () => {
  throw new DOMException('Refused', name);
};

test('values are read, written and removed under the released keys', async () => {
  await stored({ 'scores/a': list('Ana'), 'scores/b': list('Ben') });
  const tab = await openTab();
  expect(await tab.read('a')).toEqual(list('Ana'));
  await tab.write('a', list('Cy'));
  await tab.remove('b');
  expect(await stored()).toEqual({ 'scores/a': list('Cy') });
});

test('tabs that change a value at once lose nothing', async () => {
  const tabs = [await openTab(), await openTab(), await openTab()];
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(2), { minLength: 1 }), async (turns) => {
      const key = String(runs++);
      await Promise.all(turns.map((tab, turn) => tabs[tab].add(turn, key)));
      expect((await tabs[0].read(key)).names.sort((a, b) => a - b)).toEqual([...turns.keys()]);
    }),
    { numRuns: 30 },
  );
});

test('blocked storage is reported once, and values last for the visit', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(fail('SecurityError'));
  const tab = await openTab();
  await tab.add('Ana');
  expect(tab.takeNotices()).toEqual([expect.stringContaining('storage is blocked')]);
  await tab.add('Ben');
  expect(await tab.read('a')).toEqual(list('Ana', 'Ben'));
  expect(tab.takeNotices()).toEqual([]);
});

test('storage that answers late is not waited for, and then catches up', async () => {
  const tab = await openTab();
  const request = new IDBOpenDBRequest();
  const upgrade = (database) => database.createObjectStore('shelves');
  const database = await openDB('puzzle-tools', undefined, { upgrade });
  vi.spyOn(indexedDB, 'open').mockReturnValueOnce(request);
  const listen = vi.spyOn(request, 'addEventListener');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const added = tab.add('Ana');
  await vi.advanceTimersByTimeAsync(5000);
  expect(await added).toEqual(list('Ana'));
  expect(tab.takeNotices()).toEqual([expect.stringContaining('storage is blocked')]);

  Object.defineProperty(request, 'result', { value: database });
  listen.mock.calls.find(([type]) => type === 'success')[1]();
  await vi.advanceTimersByTimeAsync(1);
  await tab.add('Ben');
  expect(await stored()).toEqual({ 'scores/a': list('Ana', 'Ben') });
});

test("full storage keeps old values, and stores new ones beside another tab's once it has room", async () => {
  const [tab, other] = [await openTab(), await openTab()];
  await tab.add('Ana');
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(fail('QuotaExceededError'));
  expect(await tab.add('Ben')).toEqual(list('Ana', 'Ben'));
  expect(tab.takeNotices()).toEqual([expect.stringContaining('storage is full')]);
  expect(await other.add('Cy')).toEqual(list('Ana', 'Cy'));
  await tab.add('Di');
  expect(await other.read('a')).toEqual(list('Ana', 'Cy', 'Ben', 'Di'));
});

test('storage that failed to open is tried again, takes what waited, and its notice goes', async () => {
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(fail('UnknownError'));
  const tab = await openTab();
  await tab.add('Ana');
  expect(tab.problems.value).toHaveLength(1);
  open.mockRestore();
  await tab.read('another');
  await expect.poll(() => tab.problems.value).toEqual([]);
  expect(await stored()).toEqual({ 'scores/a': list('Ana') });
});

test('a connection that is cut without a word is replaced at once', async () => {
  const tab = await openTab();
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await tab.add('Ana');
  transaction.mock.contexts[0].close();
  await tab.add('Ben');
  expect(tab.takeNotices()).toEqual([]);
  expect(await stored()).toEqual({ 'scores/a': list('Ana', 'Ben') });
});

test('of two tabs that expect the same value, one makes all its writes and the other none', async () => {
  const tabs = [await openTab(), await openTab()];
  const made = await Promise.all(
    tabs.map((tab, n) =>
      tab.writeIf('a', (value) => !value, [tab.prepare('a', list(n)), tab.prepare(`b${n}`, list())]),
    ),
  );
  expect(made).toEqual([true, false]);
  expect(await stored()).toEqual({ 'scores/a': list(0), 'scores/b0': list() });
  expect(await tabs[1].keys('b')).toEqual(['b0']);
});

test('a write that waited keeps a backup of the value that it could not see', async () => {
  await stored({ 'scores/a': list('Ana') });
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(fail('UnknownError'));
  const tab = await openTab('old scores');
  await tab.write('a', list('Ben'));
  open.mockRestore();
  await tab.read('a');
  expect(await stored()).toEqual({ 'scores/a': list('Ben'), 'old scores/a': list('Ana') });
});

test('a write that finds storage full lasts for the visit', async () => {
  const tab = await openTab();
  await tab.write('a', list('Ana'));
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(fail('QuotaExceededError'));
  await tab.write('a', list('Ben'));
  expect(await tab.read('a')).toEqual(list('Ben'));
  expect(await stored()).toEqual({ 'scores/a': list('Ana') });
});

test.each([
  ['damaged', { version: 1, names: null }, undefined],
  ['unusable', list('Ana'), () => false],
])('a value that is %s is set aside and reported', async (_, value, isUsable) => {
  await stored({ 'scores/a': value });
  const tab = await openTab();
  expect(await tab.read('a', isUsable)).toBeUndefined();
  expect(tab.takeNotices()).toEqual([expect.stringContaining('scores could not be read')]);
  expect(Object.entries(await stored())).toEqual([
    [expect.stringMatching(/^damaged\/.+\/scores\/a$/), value],
  ]);
});

test('a value from a newer release is left alone', async () => {
  const newer = await stored({ 'scores/a': { version: 2, anything: 'else' } });
  const tab = await openTab();
  expect(await tab.add('Ana')).toEqual(list('Ana'));
  await tab.remove('a');
  expect(tab.takeNotices()).toEqual([expect.stringContaining('newer puzzle-tools')]);
  expect(await stored()).toEqual(newer);
});

test('an open tab lets a newer release upgrade the database, and goes on', async () => {
  const tab = await openTab();
  await tab.add('Ana');
  (await openDB('puzzle-tools', 2)).close();
  await tab.add('Ben');
  expect(await stored()).toEqual({ 'scores/a': list('Ana', 'Ben') });
});

test('a page that is frozen for the Back button lets go of its changes, and makes them once on its return', async () => {
  const tab = await openTab();
  const window = new EventTarget();
  const send = (type) => window.dispatchEvent(Object.assign(new Event(type), { persisted: true }));
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  (await import('./database.ts')).letGoWhenFrozen();
  await tab.add('Ana');
  const changes = [tab.add('Ben')];
  send('pagehide');
  changes.push(tab.add('Cy'));
  expect(await stored()).toEqual({ 'scores/a': list('Ana') });

  send('pageshow');
  await Promise.all(changes);
  expect(await stored()).toEqual({ 'scores/a': list('Ana', 'Ben', 'Cy') });
  expect(tab.takeNotices()).toEqual([]);
});
