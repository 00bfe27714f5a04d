import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, leaderboard, reload, setupDialog, startGame, test, title, visit } from './fixtures.ts';
import { cells, sliding, winSliding } from './sliding.ts';

test('the splash stays for 3 to 4 seconds, and then the dialog asks for a name', async ({ page, launch }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto((await launch()).url);
  await expect(page.locator('.splash')).toBeVisible();
  await page.clock.runFor(2999);
  await expect(page.locator('.splash')).toBeVisible();
  await page.clock.runFor(1001);
  await expect(setupDialog(page).getByLabel('Your name')).toBeFocused();
});

for (const [how, skip] of [
  ['A click', (page) => page.mouse.click(30, 30)],
  ['Enter', (page) => page.keyboard.press('Enter')],
  ['A letter key', (page) => page.keyboard.press('x')],
]) {
  test(`${how} skips the splash, and does nothing to the dialog`, async ({ page, launch }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.goto((await launch()).url);
    await expect(page.locator('.splash')).toBeVisible();
    await skip(page);
    await expect(setupDialog(page).getByLabel('Your name')).toHaveValue('Player');
  });
}

test('the game starts on the puzzle asked for, else mario, else the newest', async ({
  page,
  make,
  launch,
  library,
}) => {
  async function expectOpening(args, name) {
    const server = await launch(...args);
    await visit(page, server.url);
    await startGame(page);
    await expect(title(page)).toHaveText(name);
    await expect(page).toHaveURL(`${server.url}#/play/${name}`);
  }
  const age = (name) => utimesSync(join(library, `puzzles/${name}.puz`), 1e9, 1e9);
  await Promise.all([make('apple', '--grid', '2'), make('pear', '--grid', '2')]);
  age('apple');
  await expectOpening([], 'pear');
  await make('mario', '--grid', '2');
  age('mario');
  await expectOpening([], 'mario');
  await expectOpening(['play', 'puzzles/apple.puz'], 'apple');
});

test('the board is on the left, the thumbnail above the leaderboard on the right, the status bar below', async ({
  page,
  launch,
}) => {
  await visit(page, (await launch()).url);
  await startGame(page);
  const [board, thumbnail, scores, status] = await Promise.all(
    [
      cells(page).last(),
      page.getByRole('button', { name: 'Enlarge the picture' }),
      leaderboard(page),
      page.getByRole('region', { name: 'Status bar' }),
    ].map((part) => part.boundingBox()),
  );
  expect(board.x + board.width).toBeLessThan(scores.x);
  expect(thumbnail.x).toBeGreaterThanOrEqual(scores.x);
  expect(thumbnail.y + thumbnail.height).toBeLessThan(scores.y);
  expect(board.y + board.height).toBeLessThan(status.y);
  expect(status.y + status.height).toBeLessThanOrEqual(page.viewportSize().height);
});

test('the name and settings are remembered, and the name stays text', async ({ page, launch }) => {
  const name = '</script><b>Zoë';
  await visit(page, (await launch()).url);
  await startGame(page, { name, choose: sliding({ limit: 30, level: 'Warm-up' }) });
  await winSliding(page);
  await expect(leaderboard(page).getByRole('listitem')).toContainText(name);
  await reload(page);
  await expect(setupDialog(page).getByLabel('Your name')).toHaveValue(name);
  await expect(setupDialog(page).getByLabel('Move limit')).toHaveValue('30');
  await expect(setupDialog(page).getByRole('radio', { name: 'Warm-up' })).toBeChecked();
});
