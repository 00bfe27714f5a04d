import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hostFolder } from '../../tools/testing/static-host.ts';
import { test as base, button, expect, leaderboard, result, startGame, visit } from './fixtures.ts';
import { clickAlong, readBoard, routeHome, sliding, winSliding } from './sliding.ts';

export const test = base.extend({
  /** `exportGift(...targets)` resolves to the gift's file:// address. */
  exportGift: async ({ library, cli }, use) => {
    await use(async (...targets) => {
      await cli('export', ...targets, '--out', 'a gift #1.html');
      return pathToFileURL(join(library, 'a gift #1.html')).href;
    });
  },

  /** A plain web host for the library's folder. */
  host: async ({ library }, use) => {
    const host = await hostFolder(library);
    await use(host);
    await host.stop();
  },
});

/** From the new-game dialog to a place on the leaderboard. */
export async function winAs(page, name) {
  await startGame(page, { name, choose: sliding({ level: 'Warm-up' }) });
  await winSliding(page);
  await expect(leaderboard(page)).toContainText(name);
}

export function notices(page) {
  return page.locator('.notice');
}

/** A gift file's address for the whole player, which its credits lead to. */
export function playerIn(gift) {
  return `${gift}#/`;
}

export async function openGift(page, url) {
  await visit(page, url);
  await button(page, 'Open it').click();
}

/** Solves the sliding gift on screen, and returns how many moves that took. */
export async function solveGift(page) {
  const route = routeHome(await readBoard(page));
  await clickAlong(page, route);
  await expect(result(page).getByRole('img', { name: 'The finished puzzle' })).toBeVisible();
  return route.length;
}
