import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { directionOf, gapOf, isSolved } from '../../schema/kinds/slider/position.ts';
import {
  allowMotion,
  expect,
  leaderboard,
  result,
  setupDialog,
  startGame,
  stat,
  test,
  visit,
} from './fixtures.ts';
import {
  cells,
  clickAlong,
  loseSliding,
  openSliding,
  pressAlong,
  readBoard,
  routeHome,
  sliding,
  winSliding,
} from './sliding.ts';

test('a picture becomes a puzzle that is won by clicks, at par, and ranked', async ({
  page,
  make,
  cli,
  launch,
}) => {
  await make('garden', '--grid', '3');
  await cli('validate', 'puzzles/garden.puz');
  await allowMotion(page);
  await visit(page, (await launch()).url);
  await startGame(page, { name: 'Ada' });
  await expect(page.locator('[data-stat]')).toHaveText(['0', '200', '14', /^0:\d\d$/]);
  expect(await winSliding(page)).toBe(14);
  await expect(result(page)).toContainText('a perfect game');
  await expect(leaderboard(page)).toContainText(/Medium · par 14.*Ada.*14 moves/);
});

test('only a tile beside the blank slides and counts', async ({ page, make, launch }) => {
  await openSliding({ page, make, launch }, { grid: 4 });
  const before = await readBoard(page);
  for (const cell of before.tiles.keys()) if (!directionOf(before, cell)) await cells(page).nth(cell).click();
  expect(await readBoard(page)).toEqual(before);
  await expect(stat(page, 'Moves')).toHaveText('0');

  const cell = before.tiles.findIndex((_, other) => directionOf(before, other));
  await cells(page).nth(cell).dblclick();
  await expect(stat(page, 'Moves')).toHaveText('1');
  const after = await readBoard(page);
  expect([gapOf(after), after.tiles[gapOf(before)]]).toEqual([cell, before.tiles[cell]]);
});

test('the limit is checked, and offers and preselects levels', async ({ page, make, launch }) => {
  await make('garden');
  await visit(page, (await launch()).url);
  const dialog = setupDialog(page);
  const limit = dialog.getByLabel('Move limit');
  await expect(dialog.getByLabel('No limit')).toHaveCount(0);
  for (const typed of ['4', '201', 'ten', '7.5', '']) {
    await limit.fill(typed);
    await dialog.getByRole('button', { name: 'Play' }).click();
    await expect(limit).toHaveAccessibleDescription('The move limit must be a whole number from 5 to 200.');
    await expect(limit).toBeFocused();
  }
  for (const [typed, offered, preselected] of [
    ['200', 5, 'Medium'],
    [' 50 ', 5, 'Easy'],
    ['49', 4, 'Warm-up'],
    ['5', 1, 'Warm-up'],
  ]) {
    await limit.fill(typed);
    await expect(dialog.getByRole('radio')).toHaveCount(offered);
    await expect(dialog.getByRole('radio', { name: preselected })).toBeChecked();
  }
  await startGame(page);
  await expect(stat(page, 'Limit')).toHaveText('5');
  expect(await winSliding(page)).toBe(4);
});

test('the last allowed move wins if it solves the board', async ({ page, make, launch }) => {
  await openSliding({ page, make, launch }, { grid: 2, limit: 5, level: 'Easy' });
  expect(await winSliding(page)).toBe(5);
  await expect(leaderboard(page)).toContainText('5 moves');
});

test('the last allowed move loses otherwise, and Retry plays the same deal unranked', async ({
  page,
  make,
  launch,
}) => {
  await openSliding({ page, make, launch }, { limit: 5 });
  const deal = await readBoard(page);
  await loseSliding(page);
  await expect(cells(page)).toHaveCount(0);
  for (const key of ['ArrowUp', 'ArrowDown']) await page.keyboard.press(key);
  await expect(stat(page, 'Moves')).toHaveText('5');

  await result(page).getByRole('button', { name: 'Retry' }).click();
  await expect(stat(page, 'Moves')).toHaveText('0');
  expect(await readBoard(page)).toEqual(deal);
  await winSliding(page);
  await expect(result(page)).toContainText('A retry is not ranked');
  await expect(leaderboard(page)).toContainText('No scores yet');
});

test('Reset shows the picture and keeps the count; a later win is not ranked', async ({
  page,
  make,
  launch,
}) => {
  await openSliding({ page, make, launch });
  await clickAlong(page, routeHome(await readBoard(page)).slice(0, 2));
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(stat(page, 'Ranked')).toHaveText('No');
  expect(isSolved(await readBoard(page))).toBe(true);
  await expect(stat(page, 'Moves')).toHaveText('2');
  await expect(result(page)).toHaveCount(0);

  await clickAlong(page, 'DU');
  await expect(result(page)).toContainText(/You win!.*4 moves.*reset is not ranked/);
  await expect(result(page).getByRole('button', { name: 'Challenge' })).toHaveCount(0);
  await expect(leaderboard(page)).toContainText('No scores yet');
});

test('an Expert 4×4 with its blank in the middle is exactly par', async ({ page, library, make, launch }) => {
  await make('garden');
  const file = join(library, 'puzzles/garden.puz');
  renameSync(join(library, 'Images/garden/1.gif'), join(library, 'Images/garden/corner.gif'));
  const text = readFileSync(file, 'utf8').replace('blank.gif', 'corner.gif').replace('/10.gif', '/blank.gif');
  writeFileSync(file, text);
  await visit(page, (await launch()).url);
  await startGame(page, { choose: sliding({ level: 'Expert' }) });
  expect((await readBoard(page)).blank).toBe(6);
  expect(await winSliding(page)).toBe(50);
  await expect(leaderboard(page)).toContainText(/Expert · par 50.*50 moves/);
  // With no 1.gif, the hole is filled from the thumbnail.
  await expect(page.locator('.slider-corner img')).toHaveAttribute('src', /thumbnail/);
});

test('a large grid offers no limit, and with it a full shuffle with an honest bound', async ({
  page,
  make,
  launch,
}) => {
  await make('garden', '--grid', '5', '--extended', '--size', '60');
  await visit(page, (await launch()).url);
  await expect(setupDialog(page).getByRole('radio')).toHaveCount(5);
  await startGame(page, { choose: sliding({ limit: null, level: 'Full shuffle' }) });
  await expect(stat(page, 'Limit')).toHaveText('None');
  const route = routeHome(await readBoard(page));
  await expect(stat(page, 'Par')).toHaveText(`≤${route.length}`);
  await pressAlong(page, route);
  await expect(leaderboard(page)).toContainText(`${route.length} moves`);
  await expect(result(page).getByRole('button', { name: 'A solution, not optimal' })).toBeVisible();
});
