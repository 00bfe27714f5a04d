import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'uqr';
import { linkFinder, ownerOf } from '../../tools/server/testing/visitor.ts';
import { solveGift, test } from './exports.ts';
import {
  button,
  command,
  expect,
  expectAccessible,
  PHONE,
  setupDialog,
  showMoreWays,
  startGame,
  visit,
} from './fixtures.ts';
import { clickAlong, readBoard, routeHome } from './sliding.ts';

const LISTENER = `<input autofocus><script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`;

for (const place of ['serve', 'a static site']) {
  test(`on ${place}, Share gives a link, its QR code and a board to embed`, async ({
    page,
    library,
    make,
    cli,
    launch,
    host,
  }) => {
    await make('garden', '--grid', '3', '--level', 'warm-up', '--title', 'Our "garden"');
    const server = place === 'serve' && (await launch('serve'));
    if (!server) await cli('export', '--out', 'site');
    const [site, address] = server
      ? [server.url, await linkFinder(ownerOf(server))('Our "garden"')]
      : [`${host.url}site/`, 'garden'];
    await visit(page, `${site}p/${address}.html`);
    await startGame(page);
    await page.setViewportSize(PHONE);
    await command(page, 'Share');
    await showMoreWays(page);
    await page.getByLabel('Open it as a gift').check();
    const link = `${site}p/${address}.html#gift`;
    await expect(page.getByLabel('Link', { exact: true })).toHaveValue(link);
    const { data } = encode(link, { border: 3 });
    const readCode = (path, rows) =>
      rows.map((row, y) => row.map((_, x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 })));
    await expect.poll(() => page.locator('.qr-code path').evaluate(readCode, data)).toEqual(data);
    await page.getByText('Put it in a web page').click();
    await expectAccessible(page);
    const snippet = await page.getByLabel('HTML to paste').inputValue();

    await page.goto(link);
    await button(page, 'Open it').click();
    await solveGift(page);

    // Another site, as far as the browser is concerned.
    writeFileSync(join(library, 'blog.html'), LISTENER + snippet);
    await page.setViewportSize({ width: 800, height: 600 });
    await page.goto(`${host.url.replace('127.0.0.1', 'localhost')}blog.html`);
    const frame = page.frameLocator('iframe[title=\'Our "garden"\']');
    const route = routeHome(await readBoard(frame));
    expect((await frame.locator('.slider').boundingBox()).height).toBeGreaterThan(460);
    await expect(page.locator('input')).toBeFocused();
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(frame.locator('body')).toHaveCSS('background-color', 'rgb(248, 242, 231)');
    await clickAlong(frame, route);
    await expect
      .poll(() => page.evaluate('heard'))
      .toEqual([
        {
          source: 'puzzle-tools',
          version: 1,
          type: 'solved',
          name: 'garden',
          result: { unit: 'moves', value: 4, text: expect.stringContaining('4 moves') },
          title: 'Our "garden"',
          milliseconds: expect.any(Number),
        },
      ]);
    await expect(frame.getByRole('dialog')).toHaveCount(0);

    if (!server) return;
    await page.goto(`${site}embed#/play/${address}`);
    await expect(page.locator('.embed')).toBeVisible();
    await expect(setupDialog(page).or(page.getByRole('navigation'))).toHaveCount(0);
  });
}
