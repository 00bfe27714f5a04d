import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, startGame, stat, test, title, visit } from './fixtures.ts';
import { clickAlong, readBoard, routeHome, winSliding } from './sliding.ts';

async function loadByName(page, name) {
  await page.getByRole('button', { name: 'Load' }).click();
  await page.getByLabel('File name').fill(name);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
}

test.beforeEach(async ({ page, make, launch }) => {
  await Promise.all([make('mario', '--grid', '3'), make('garden', '--grid', '2')]);
  await visit(page, (await launch()).url);
  await startGame(page);
  await clickAlong(page, routeHome(await readBoard(page)).slice(0, 2));
  await expect(stat(page, 'Moves')).toHaveText('2');
});

test('Load shows thumbnails, takes a file name, sees a new puzzle and keeps the game in progress', async ({
  page,
  make,
}) => {
  await make('später', '--grid', '3');
  await page.getByRole('button', { name: 'Load' }).click();
  const card = page.getByRole('button', { name: /später/ });
  await expect.poll(() => card.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await card.click();
  await expect(title(page)).toHaveText('später');
  await expect(stat(page, 'Moves')).toHaveText('0');

  await loadByName(page, ' Mario.puz ');
  await page.getByRole('button', { name: /Continue your game/ }).click();
  await expect(title(page)).toHaveText('mario');
  await expect(stat(page, 'Moves')).toHaveText('2');
  await winSliding(page);
});

test('a missing or malformed puzzle is explained and logged, and the game goes on untouched', async ({
  page,
  library,
}) => {
  const logFile = join(library, '5001_puzzle.err');
  writeFileSync(logFile, 'an earlier error\n');
  writeFileSync(
    join(library, 'puzzles/broken.puz'),
    readFileSync(join(library, 'puzzles/garden.puz'), 'utf8').replace('number: 4', 'number: 5'),
  );
  const board = await readBoard(page);

  for (const [name, cause] of [
    ['nowhere.puz', /nowhere/],
    ['broken.puz', /number/],
  ]) {
    await loadByName(page, name);
    await expect(page.getByRole('alertdialog')).toContainText(cause);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'OK' }).click();
    await page.keyboard.press('Escape');
  }
  await page.evaluate(() => location.assign('#/play/typo'));
  await page.getByRole('button', { name: 'OK' }).click();
  await expect(page).toHaveURL(/#\/play\/mario$/);
  expect(await readBoard(page)).toEqual(board);
  await expect(stat(page, 'Moves')).toHaveText('2');

  await expect.poll(() => readFileSync(logFile, 'utf8')).toContain('typo');
  const lines = readFileSync(logFile, 'utf8').trimEnd().split('\n');
  expect(lines).toEqual([
    'an earlier error',
    expect.stringMatching(/^\d{4}-\d\d-\d\d.*nowhere/),
    expect.stringMatching(/^\d{4}-\d\d-\d\d.*broken\.puz:2/),
    expect.stringMatching(/typo/),
  ]);

  await page.getByRole('link', { name: 'Help' }).click();
  await page.getByRole('link', { name: 'Error log' }).click();
  await expect(page.locator('pre')).toContainText('broken.puz:2');
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /Download/ }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('5001_puzzle.err');
  expect(readFileSync(await download.path(), 'utf8')).toBe(readFileSync(logFile, 'utf8'));
});
