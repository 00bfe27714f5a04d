import { directionOf, gapOf } from '../../schema/kinds/slider/position.ts';
import { allowMotion, expect, leaderboard, result, startGame, stat, test, visit } from './fixtures.ts';
import { cells, openSliding, readBoard, winSliding } from './sliding.ts';

test('a picture becomes a puzzle that is won by clicks, at par, and ranked', { tag: '@journey' }, async ({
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
