import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { runCli, startServer } from '../../tools/testing/cli.ts';
import { writePicture } from '../testing/pictures.ts';

export { expect };

export const PHONE = { width: 320, height: 640 };

const AXE = readFileSync(fileURLToPath(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
/** The two themes differ only in colour, so the other rules are run on one. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const loadsByTest = new WeakMap();

export const test = base.extend({
  /** An empty folder. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  library: async ({}, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'puzzle-tools-')));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /** `cli('export', '--out', 'gift.html')` runs in the library, and must succeed. */
  cli: async ({ library }, use) => {
    await use(async (...args) => {
      const result = await runCli(args, { cwd: library });
      expect(result.code, result.stderr).toBe(0);
      return result;
    });
  },

  /** `make('garden', '--grid', '3')` makes a puzzle from a picture that no other name shares. */
  make: async ({ library, cli }, use) => {
    await use(async (name, ...options) => {
      await writePicture(join(library, `${name}.png`), name);
      return cli('make', `${name}.png`, ...options);
    });
  },

  /** `launch()` starts `play` in the library, `launch('serve')` that instead: `{ url, output, stop }`. */
  launch: async ({ library }, use) => {
    const servers = [];
    await use(async (...args) => {
      const command = args.length > 0 ? args : ['play'];
      const extra = command[0] === 'play' ? ['--no-open'] : ['--host', '127.0.0.1'];
      const port = command.includes('--port') ? [] : ['--port', '0'];
      const server = await startServer([...command, ...extra, ...port], { cwd: library });
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
});

export async function skipSplash(page) {
  // A synthetic click cannot land on whatever follows if the splash ends by itself just then.
  await page.waitForFunction(() => {
    document.querySelector('.splash-skip')?.click();
    return document.querySelector('#app main:not(.splash)');
  });
}

/** Each page load of a test gets its own sequence from `Math.random`, and the same one on every run. */
function seedNextLoad(page) {
  const load = (loadsByTest.get(test.info()) ?? 0) + 1;
  loadsByTest.set(test.info(), load);
  return page.addInitScript((seed) => {
    let state = Math.imul(seed, 0x9e3779b9);
    Math.random = () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    };
  }, load);
}

export async function visit(page, url) {
  await seedNextLoad(page);
  await page.goto(url);
  await skipSplash(page);
}

/** A game in progress goes on straight after the splash. */
export async function reload(page) {
  await seedNextLoad(page);
  await page.reload();
  await skipSplash(page);
}

export const storedKeys = (page) =>
  page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await answer(indexedDB.open('puzzle-tools'));
    return answer(database.transaction('shelves').objectStore('shelves').getAllKeys());
  });

export function setupDialog(page) {
  return page.getByRole('dialog', { name: 'New game' });
}

/** Fills in the new-game dialog and plays. `choose(dialog)` sets the kind's own fields. */
export async function startGame(page, { name, choose } = {}) {
  const dialog = setupDialog(page);
  if (name) await dialog.getByLabel('Your name').fill(name);
  await choose?.(dialog);
  await dialog.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(dialog).toBeHidden();
}

export function title(page) {
  return page.getByRole('heading', { level: 1 });
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

/** Presses one of a game's buttons, such as Load, which a phone has in the menu. */
export async function command(page, name) {
  await expect(page.locator('.game-bar')).toBeVisible();
  const { width, height } = page.viewportSize();
  if (width < 960 || height < 480) await button(page, 'Menu').click();
  await button(page, name).last().click();
}

/** Shows all that Share has, beyond its one best way. */
export async function showMoreWays(page) {
  const more = page.locator('.share-more');
  if ((await more.getAttribute('open')) === null) await more.getByText('More ways to share').click();
}

export function stat(page, label) {
  return page.locator(`[data-stat="${label}"]`);
}

export function result(page) {
  return page.getByRole('region', { name: 'Result' });
}

export function leaderboard(page) {
  return page.getByRole('region', { name: 'Leaderboard' });
}

export function allowMotion(page) {
  return page.emulateMedia({ reducedMotion: 'no-preference' });
}

/** No axe violation and no sideways scroll, in light and in dark. */
export async function expectAccessible(page) {
  const { hasAxe, hasMotion } = await page.evaluate(() => ({
    hasAxe: 'axe' in window,
    hasMotion: matchMedia('(prefers-reduced-motion: no-preference)').matches,
  }));
  if (!hasAxe) await page.evaluate(AXE);
  for (const [colorScheme, runOnly] of [['dark', COLOUR_RULES], ['light']]) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(async (runOnly) => {
      const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
    }, runOnly);
    expect(violations).toEqual([]);
  }
  if (hasMotion) await allowMotion(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
