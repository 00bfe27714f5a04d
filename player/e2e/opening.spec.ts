import { expect, leaderboard, setupDialog, startGame, test, title, visit } from './fixtures.ts';
import { cells } from './sliding.ts';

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

test('the game starts on the puzzle asked for, even beside mario', async ({ page, make, launch }) => {
  await Promise.all([make('apple', '--grid', '2'), make('mario', '--grid', '2')]);
  const { url } = await launch('play', 'puzzles/apple.puz');
  await visit(page, url);
  await startGame(page);
  await expect(title(page)).toHaveText('apple');
  await expect(page).toHaveURL(`${url}#/play/apple`);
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
  expect(status.y + status.height).toBeLessThan(board.y);
  await expect(page.getByRole('button', { name: 'Quit' })).toBeInViewport({ ratio: 1 });
});
