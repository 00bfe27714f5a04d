import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  button,
  expect,
  expectAccessible,
  leaderboard,
  reload,
  result,
  setupDialog,
  startGame,
  stat,
  test,
  visit,
} from './fixtures.ts';
import { choosePicture, cropFrame, cropShares, openMakePage, photo, preview, submit } from './make.ts';
import { clickAlong, readBoard, routeHome, sliding, winSliding } from './sliding.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

const moveTwice = async (page) => clickAlong(page, routeHome(await readBoard(page)).slice(0, 2));
const continueButton = (page) => page.getByRole('button', { name: /Continue your game/ });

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
  const [notices, header] = [
    await page.locator('.notices').boundingBox(),
    await page.getByRole('banner').boundingBox(),
  ];
  expect(notices.height).toBeGreaterThan(0);
  expect(notices.y + notices.height).toBeLessThanOrEqual(header.y);

  await launch('play', '--port', new URL(server.url).port);
  await expect(result(page)).toContainText('Your score is saved', { timeout: 30_000 });
  await expect(leaderboard(page).getByRole('listitem')).toHaveText([/Ada/]);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('a double tap on the splash does not press what appears under the finger', async ({ page, launch }) => {
  const { url } = await launch();
  await visit(page, url);
  await startGame(page);
  await moveTwice(page);
  await page.goto('about:blank');
  await visit(page, url);
  const { x, y, width, height } = await button(page, 'Play').boundingBox();

  await page.goto('about:blank');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.goto(url);
  await page.waitForURL(/play/);
  // The taps carry their own times, so that a slow machine cannot part them.
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    const tap = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1, timestamp };
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', { ...tap, type });
    await page.clock.resume();
    await expect(setupDialog(page)).toBeVisible();
  }
  await continueButton(page).click();
  await expect(stat(page, 'Moves')).toHaveText('2');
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
  await reload(page);
  await expect(preview(page, 'garden.jpg')).toBeVisible();
  expect(await cropShares(page)).toEqual(crop);

  await submit(page);
  await expect(setupDialog(page)).toBeVisible();
  await page.goto('about:blank');
  await openMakePage(page, server);
  await submit(page);
  await expect(page.locator('.make-note')).toContainText('Choose a picture first');
});
