import {
  expect,
  leaderboard,
  reload,
  result,
  setupDialog,
  startGame,
  stat,
  test,
  title,
  visit,
} from './fixtures.ts';
import { clickAlong, loseSliding, readBoard, routeHome, sliding, winSliding } from './sliding.ts';

const moveTwice = async (page) => clickAlong(page, routeHome(await readBoard(page)).slice(0, 2));

async function setHidden(page, hidden) {
  await page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('a game survives a reload and a closed tab, and is still ranked', async ({ page, context, launch }) => {
  const { url } = await launch();
  await visit(page, `${url}#/play/life`);
  await startGame(page, { name: 'Ada' });
  await moveTwice(page);
  const board = await readBoard(page);
  await reload(page);
  expect(await readBoard(page)).toEqual(board);
  await visit(page, url);
  await page.close();

  const later = await context.newPage();
  await visit(later, url);
  await setupDialog(later)
    .getByRole('button', { name: /Continue your game/ })
    .click();
  await expect(stat(later, 'Moves')).toHaveText('2');
  expect(await readBoard(later)).toEqual(board);
  await winSliding(later);
  await expect(leaderboard(later).getByRole('listitem')).toContainText('Ada');
});

test('a tab left behind never overwrites the game, and catches up when it is next used', async ({
  page,
  context,
  launch,
}) => {
  const { url } = await launch();
  const resume = (tab) => tab.getByRole('button', { name: /Continue your game/ }).click();
  await visit(page, `${url}#/play/life`);
  await startGame(page);
  await moveTwice(page);
  const [waiting, ahead] = [await context.newPage(), await context.newPage()];
  for (const tab of [waiting, ahead]) {
    await visit(tab, `${url}#/play/life`);
    await expect(setupDialog(tab)).toBeVisible();
  }
  await resume(ahead);
  await moveTwice(ahead);
  await expect(stat(ahead, 'Moves')).toHaveText('4');

  await setHidden(page, true);
  await setHidden(page, false);
  await expect(stat(page, 'Moves')).toHaveText('4');
  await resume(waiting);
  await expect(stat(waiting, 'Moves')).toHaveText('4');

  await ahead.getByRole('link', { name: 'Gallery' }).click();
  await expect(ahead.getByText('In progress')).toBeVisible();
  await waiting.getByRole('button', { name: 'Quit' }).click();
  await expect(ahead.getByText('In progress')).toBeHidden();
});

test('a puzzle that was remade in mid-game opens as it is now', async ({ page, make, launch }) => {
  await make('garden', '--grid', '3');
  await visit(page, (await launch()).url);
  await startGame(page);
  await moveTwice(page);
  await page.getByRole('link', { name: 'Gallery' }).click();
  await make('garden', '--grid', '2', '--force');
  await page.getByRole('link', { name: /garden/ }).click();
  await expect(setupDialog(page)).toContainText('2×2');
  await page.getByRole('link', { name: 'Choose another puzzle' }).click();
  await expect(page.getByRole('link', { name: /garden/ })).not.toContainText('In progress');
});

test('the clock stands still while the page is hidden or elsewhere', async ({ page, launch }) => {
  await page.clock.install({ time: 0 });
  await visit(page, (await launch()).url);
  await startGame(page);
  await page.clock.fastForward('01:00');
  await setHidden(page, true);
  await page.clock.fastForward('10:00');
  await setHidden(page, false);
  await page.getByRole('link', { name: 'Help' }).click();
  await expect(title(page)).toHaveText('How to play');
  await page.clock.fastForward('20:00');
  await page.goBack();
  await expect(stat(page, 'Time')).toHaveText(/^1:\d\d$/);
  await page.clock.fastForward('04:00');
  await expect(stat(page, 'Time')).toHaveText(/^5:\d\d$/);

  await page.getByRole('button', { name: 'Quit' }).click();
  await page.getByRole('button', { name: 'Keep playing' }).click();
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('button', { name: /Continue your game · 5:/ }).click();
  await page.getByRole('link', { name: 'Help' }).click();
  await page.getByRole('link', { name: 'Game', exact: true }).click();
  await reload(page);
  await expect(stat(page, 'Time')).toHaveText(/^5:\d\d$/);
});

test('the gallery shows best results and games in progress; Back and Forward behave', async ({
  page,
  launch,
}) => {
  await visit(page, `${(await launch()).url}#/play/dandelion`);
  await startGame(page, { name: 'Ada', choose: sliding({ level: 'Warm-up' }) });
  await winSliding(page);
  await expect(result(page)).toContainText('Number 1');
  await page.getByRole('link', { name: 'Gallery' }).click();
  await expect(page.getByRole('link', { name: /Dandelion/ })).toContainText('Ada: 4 moves');

  await page.getByRole('link', { name: /fifteen/ }).click();
  await startGame(page);
  await moveTwice(page);
  await page.goBack();
  await expect(page.getByRole('link', { name: /fifteen/ })).toContainText('In progress');
  await page.goForward();
  await expect(stat(page, 'Moves')).toHaveText('2');

  await page.goBack();
  await page.getByRole('searchbox').fill('dandel');
  await reload(page);
  await expect(page.getByRole('main').getByRole('link')).toHaveText([/Dandelion/]);
});

test('a win, a loss and Quit all lead to the credits, and from there to a new game', async ({
  page,
  launch,
}) => {
  await visit(page, `${(await launch()).url}#/play/dandelion`);
  for (const end of [winSliding, loseSliding, undefined]) {
    await startGame(page, { choose: sliding({ limit: 5 }) });
    await expect(stat(page, 'Moves')).toHaveText('0');
    await (end ?? moveTwice)(page);
    await page.getByRole('button', { name: end ? 'Continue' : 'Quit' }).click();
    await expect(page.getByRole('region', { name: 'Credits' })).toContainText('Clemens Engelhardt');
    await page.getByRole('link', { name: 'New game' }).click();
    await expect(setupDialog(page).getByRole('button')).toHaveText(['Play', '']);
  }
});

test('a score that the server missed is kept, and counts once the server is back', async ({
  page,
  launch,
}) => {
  const server = await launch();
  await visit(page, server.url);
  await startGame(page, { name: 'Ada', choose: sliding({ level: 'Warm-up' }) });
  await expect(leaderboard(page)).toContainText('No scores yet');
  await page.route('**/scores', (route) => route.abort());
  await winSliding(page);
  await expect(page.getByRole('alert')).toContainText('does not answer');
  await page.route('**/LoadDialog*', (route) => route.abort());
  await page.getByRole('button', { name: 'Load' }).click();
  await expect(page.getByRole('alert')).toContainText('Part of the player did not load');
  await page.unrouteAll();
  await reload(page);
  await expect(leaderboard(page).getByRole('listitem')).toHaveText([/Ada/]);
});
