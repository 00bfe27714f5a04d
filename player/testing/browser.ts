import 'fake-indexeddb/auto';
import { fileURLToPath } from 'node:url';
import { configure, within } from '@testing-library/preact';
import { GlobalWindow } from 'happy-dom';
import { wrap } from 'idb';
import { onTestFinished } from 'vitest';
import { createRandom } from '../../schema/game/random.ts';
import { bundle } from './bundle.ts';

/** Generous, because it only catches a hang. */
export const TIMEOUT_MS = 20_000;

configure({ asyncUtilTimeout: TIMEOUT_MS });

const script = await bundle(fileURLToPath(new URL('../main.tsx', import.meta.url)));
/** Each run has modules of its own, and takes its globals from its own window. */
const runPlayer = new Function('window', `with (window) {\n${script}\n}`);

/**
 * A browser without layout, for tests of the player's logic. It runs the whole player against whatever answers at a
 * URL. Its tabs share storage, a clock and a seeded `Math.random`, and are closed when the test ends.
 */
export function openBrowser() {
  const browser = {
    indexedDB: new IDBFactory(),
    /** What `localStorage` holds. */
    settings: new Map(),
    /** While this is false, every request fails. */
    isOnline: true,
    /** While this is true, the server gets every request but its answer is lost. */
    losesAnswers: false,
    /** Add to this to move every tab's `performance.now()` and `Date.now()` on. */
    skippedMs: 0,
    random: createRandom(1),
    windows: new Set(),
    channels: new Set(),
    requests: [],
    open: (url) => openTab(browser, url),
    /** Ends any trouble with the connection, and tells the tabs as a browser does. */
    reconnect() {
      Object.assign(browser, { isOnline: true, losesAnswers: false });
      for (const window of browser.windows) window.dispatchEvent(new window.Event('online'));
    },
    /** The keys in IndexedDB that start with `prefix`, once the writes that have begun are over. */
    async storedKeys(prefix = '') {
      const database = await wrap(browser.indexedDB.open('puzzle-tools'));
      const keys = await database.getAllKeys('shelves');
      database.close();
      return keys.filter((key) => key.startsWith(prefix));
    },
    /** Replaces what is stored under `key` by the `[key, value]` that `change` makes of it. */
    async rewrite(key, change) {
      const database = await wrap(browser.indexedDB.open('puzzle-tools'));
      const [nextKey, value] = change(await database.get('shelves', key));
      await database.delete('shelves', key);
      await database.put('shelves', value, nextKey);
      database.close();
    },
    finishWrites: () => browser.storedKeys(),
    /** Resolves once every tab has heard what the others have said so far. */
    deliverMessages: () =>
      Promise.all([...browser.windows].map((window) => new Promise((done) => window.setTimeout(done)))),
  };
  onTestFinished(async () => {
    await Promise.all([...browser.windows].map((window) => closeWindow(browser, window)));
    // The server must have answered before it is stopped and its library removed.
    await Promise.allSettled(browser.requests);
  });
  return browser;
}

/** A tab past its splash. It has Testing Library's queries, such as `findByRole`, and its `window`. */
async function openTab(browser, url) {
  const tab = {
    setHidden(hidden) {
      Object.defineProperty(tab.window.document, 'hidden', { value: hidden, configurable: true });
      tab.window.document.dispatchEvent(new tab.window.Event('visibilitychange'));
    },
    /** From now on, no timer waits for more than a moment. */
    hurryTimers() {
      const { window } = tab;
      const schedule = window.setTimeout.bind(window);
      window.setTimeout = (work, delay, ...rest) => schedule(work, Math.min(delay ?? 0, 50), ...rest);
    },
    goTo(hash) {
      tab.window.location.hash = hash;
    },
    async close() {
      tab.setHidden(true);
      await closeWindow(browser, tab.window);
    },
    async reload() {
      const { location, history } = tab.window;
      const place = [location.href, history.state];
      await tab.close();
      await load(...place);
    },
  };

  async function load(address, historyState) {
    const window = createWindow(browser, address);
    const html = await (await fetch(address)).text();
    window.document.write(html);
    window.history.replaceState(historyState, '', address);
    Object.assign(tab, { window }, within(window.document.body));
    runPlayer(window);
    // A gift and an embedded board have no splash or header.
    if (/#\/(gift|embed)|\/embed\b/.test(address)) return;
    (await tab.findByText(/press any key/)).click();
    await tab.findByRole('navigation', { name: (_, nav) => Boolean(nav.closest('header')) });
  }

  await load(url, null);
  return tab;
}

function createWindow(browser, url) {
  const settings = { disableJavaScriptFileLoading: true, disableCSSFileLoading: true };
  const window = new GlobalWindow({
    url,
    settings: { ...settings, handleDisabledFileLoadingAsSuccess: true },
  });
  browser.windows.add(window);
  const globals = {
    indexedDB: browser.indexedDB,
    localStorage: localStorageFor(browser, window),
    BroadcastChannel: channelFor(browser, window),
    Worker,
    Math: Object.create(Math, { random: { value: browser.random.next } }),
    performance: { now: () => performance.now() + browser.skippedMs },
    Date: class extends Date {
      static now = () => Date.now() + browser.skippedMs;
    },
    async fetch(path, init) {
      if (!browser.isOnline) throw new TypeError('Failed to fetch');
      const request = fetch(new URL(path, url), init);
      browser.requests.push(request);
      const response = await request;
      if (browser.losesAnswers) throw new TypeError('Failed to fetch');
      // A closed page hears no more.
      return browser.windows.has(window) ? response : new Promise(() => {});
    },
  };
  for (const [name, value] of Object.entries(globals)) Object.defineProperty(window, name, { value });
  // The player calls these without `window.`.
  for (const name of ['addEventListener', 'removeEventListener']) window[name] = window[name].bind(window);
  silenceHistory(window);
  return window;
}

/** Unlike a browser, happy-dom follows `pushState` and `replaceState` with a `hashchange`, at some later time. */
function silenceHistory(window) {
  const silent = [];
  for (const name of ['pushState', 'replaceState']) {
    const change = window.history[name].bind(window.history);
    window.history[name] = (...args) => {
      const before = window.location.href;
      change(...args);
      if (window.location.href !== before) silent.push(`${before} ${window.location.href}`);
    };
  }
  window.addEventListener('hashchange', (event) => {
    const place = silent.indexOf(`${event.oldURL} ${event.newURL}`);
    if (place < 0) return;
    silent.splice(place, 1);
    event.stopImmediatePropagation();
  });
}

function closeWindow(browser, window) {
  browser.windows.delete(window);
  return window.happyDOM.close();
}

function localStorageFor({ settings, windows }, window) {
  return {
    getItem: (key) => settings.get(key) ?? null,
    setItem(key, value) {
      // As in a browser, or tabs that follow a value would tell each other of it for ever.
      if (settings.get(key) === value) return;
      settings.set(key, value);
      for (const other of windows) {
        if (other !== window)
          other.setTimeout(() => other.dispatchEvent(new other.StorageEvent('storage', { key })));
      }
    },
  };
}

function channelFor({ channels }, window) {
  return class BroadcastChannel {
    constructor(name) {
      channels.add(Object.assign(this, { name, window }));
    }

    postMessage(data) {
      for (const other of channels) {
        if (other !== this && other.name === this.name)
          other.window.setTimeout(() => other.onmessage?.({ data }));
      }
    }
  };
}

/** Runs a worker's code in this thread. */
class Worker {
  constructor(code) {
    new Function('addEventListener', 'postMessage', code)(
      (_, listener) => Object.assign(this, { listener }),
      (data) => this.onmessage({ data: structuredClone(data) }),
    );
  }

  postMessage(data) {
    this.timer = setTimeout(this.listener, 0, { data: structuredClone(data) });
  }

  terminate() {
    clearTimeout(this.timer);
  }
}
