import { test as base, notices, playerIn, winAs } from './exports.ts';
import { expect, leaderboard, visit } from './fixtures.ts';

const test = base.extend({
  gift: async ({ make, exportGift }, use) => {
    await make('garden', '--grid', '3');
    await use(playerIn(await exportGift()));
  },
});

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
