import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  button,
  command,
  expect,
  expectAccessible,
  leaderboard,
  reload,
  result,
  setupDialog,
  startGame,
  stat,
  storedKeys,
  test,
  visit,
} from './fixtures.ts';
import { choosePicture, cropFrame, cropShares, openMakePage, photo, preview, submit } from './make.ts';
import { clickAlong, readBoard, routeHome, sliding, winSliding } from './sliding.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const moveTwice = async (page) => clickAlong(page, routeHome(await readBoard(page)).slice(0, 2));

test('a game ends whole without its server, and its score follows when that is back', async ({
  page,
  launch,
}) => {
  const server = await launch();
  await visit(page, server.url);
  await startGame(page, { name: 'Ada', choose: sliding({ level: 'Warm-up' }) });
  await page.waitForLoadState('networkidle');
  await server.stop();
  await winSliding(page);
  await expect(result(page)).toContainText(/will be sent.*Challenge/s);
  await expectAccessible(page);
  await expect(page.locator('.notice')).toContainText('does not answer');
  await command(page, 'Load');
  await expect(page.getByRole('dialog', { name: 'Not available just now' })).toBeVisible();

  await launch('play', '--port', new URL(server.url).port);
  await expect(page.getByRole('dialog', { name: 'Load a puzzle' })).toBeVisible({ timeout: 60_000 });
  await page.keyboard.press('Escape');
  await expect(result(page)).toContainText('Your score is saved');
  await command(page, 'Leaderboard');
  await expect(leaderboard(page).getByRole('listitem')).toHaveText([/Ada/]);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('two gifts with one picture have a game each, and a gift that is moved keeps its own', async ({
  page,
  make,
  cli,
  library,
}) => {
  const open = (name) => visit(page, pathToFileURL(join(library, `${name}.html`)).href);
  for (const name of ['ana', 'ben']) {
    await make('garden', '--grid', '3', '--name', name);
    await cli('export', `puzzles/${name}.puz`, '--out', `${name}.html`);
  }
  await open('ana');
  await button(page, 'Open it').click();
  await moveTwice(page);
  await open('ben');
  await button(page, 'Open it').click();
  await expect(stat(page, 'Moves')).toHaveText('0');
  copyFileSync(join(library, 'ana.html'), join(library, 'moved.html'));
  await open('moved');
  await expect(button(page, 'Carry on')).toBeVisible();
});

test('the Make page keeps its picture and crop over a reload, until the puzzle is made', async ({
  page,
  launch,
  library,
}) => {
  const server = await launch();
  await openMakePage(page, server);
  await choosePicture(page, await photo(library));
  await cropFrame(page).press('ArrowLeft');
  const crop = await cropShares(page);
  const hasDraft = async () => (await storedKeys(page)).some((key) => key.startsWith('draft files'));
  await expect.poll(hasDraft).toBe(true);
  await reload(page);
  await expect(preview(page, 'garden.jpg')).toBeVisible();
  expect(await cropShares(page)).toEqual(crop);

  await submit(page);
  await expect(setupDialog(page)).toBeVisible();
  await expect.poll(hasDraft).toBe(false);
  await page.goto('about:blank');
  await openMakePage(page, server);
  await submit(page);
  await expect(page.locator('.make-note')).toContainText('Choose a picture first');
});
