import {
  expect,
  leaderboard,
  reload,
  result,
  setupDialog,
  startGame,
  stat,
  test,
  visit,
} from './fixtures.ts';
import { clickAlong, readBoard, routeHome, sliding, winSliding } from './sliding.ts';

const moveTwice = async (page) => clickAlong(page, routeHome(await readBoard(page)).slice(0, 2));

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
  await expect(page.getByRole('listitem').getByRole('link')).toHaveText([/Dandelion/, 'Leaderboards']);
});

test('a part of the player that does not load is explained', async ({ page, launch }) => {
  await visit(page, (await launch()).url);
  await startGame(page);
  await page.route('**/LoadDialog*', (route) => route.abort());
  await page.getByRole('button', { name: 'Load' }).click();
  await expect(page.getByRole('alert')).toContainText('Part of the player did not load');
});
