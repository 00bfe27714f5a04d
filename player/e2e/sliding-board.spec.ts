import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { cellsAlong, directionOf, gapOf } from '../../schema/kinds/slider/position.ts';
import { openGift } from './exports.ts';
import {
  allowMotion,
  expect,
  expectAccessible,
  PHONE,
  reload,
  result,
  startGame,
  stat,
  test,
  visit,
} from './fixtures.ts';
import {
  cells,
  loseSliding,
  openSliding,
  pressAlong,
  readBoard,
  readPicture,
  routeHome,
  winSliding,
} from './sliding.ts';

const numbers = (page) => page.getByRole('button', { name: 'Numbers' });

async function centres(page) {
  return cells(page).evaluateAll((buttons) =>
    buttons
      .map((button) => button.getBoundingClientRect())
      .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })),
  );
}

test('the keyboard alone plays, and a screen reader hears each move', async ({ page, make, launch }) => {
  await openSliding({ page, make, launch }, { level: 'Easy' });
  const deal = await readBoard(page);
  await page.getByRole('button', { name: 'Enlarge the picture' }).press('Enter');
  await expect(page.getByRole('img', { name: 'The finished puzzle' })).toBeVisible();
  await pressAlong(page, 'UDLR');
  await page.keyboard.press('Escape');
  await expect(stat(page, 'Moves')).toHaveText('0');

  await page.getByRole('group', { name: 'Board, 3 by 3' }).focus();
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveAccessibleName(/^Tile \d, row \d, column \d.*, slides \w+$/);
  await page.keyboard.press('Enter');
  const moved = deal.tiles.find((_, cell) => directionOf(deal, cell));
  await expect(page.getByText(new RegExp(`^Slid tile ${moved + 1} \\w+\\. Blank at row`))).toBeAttached();
  await pressAlong(page, routeHome(await readBoard(page)));
  await expect(result(page)).toBeFocused();
});

test('clicks that come before any tile has glided all count', async ({ page, make, launch }) => {
  await allowMotion(page);
  await openSliding({ page, make, launch }, { level: 'Hard' });
  const deal = await readBoard(page);
  const places = await centres(page);
  await page.evaluate(
    (points) => {
      for (const { x, y } of points) document.elementFromPoint(x, y).click();
    },
    cellsAlong(deal, routeHome(deal)).map((cell) => places[cell]),
  );
  await expect(result(page)).toContainText('Solved in 20 moves');
});

test('a mouse drags only the tile that it holds', async ({ page, make, launch }) => {
  await openSliding({ page, make, launch }, { level: 'Easy' });
  const deal = await readBoard(page);
  const places = await centres(page);
  const [movable] = cellsAlong(deal, routeHome(deal));
  const [from, to] = [places[movable], places[gapOf(deal)]];
  async function drag({ x, y }) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + to.x - from.x, y + to.y - from.y, { steps: 4 });
    await page.mouse.up();
  }
  await drag(to);
  expect(await readBoard(page)).toEqual(deal);
  await drag(from);
  await expect(stat(page, 'Moves')).toHaveText('1');
  expect(gapOf(await readBoard(page))).toBe(movable);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('taps, overlapping taps and swipes each make one move', async ({ page, make, launch }) => {
    await openSliding({ page, make, launch }, { level: 'Easy' });
    const deal = await readBoard(page);
    const route = routeHome(deal);
    const places = await centres(page);
    const [first, second, third] = cellsAlong(deal, route).map((cell, id) => ({ ...places[cell], id }));
    await page.touchscreen.tap(first.x, first.y);
    await expect(stat(page, 'Moves')).toHaveText('1');

    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', second);
    await touch('touchStart', second, third);
    await touch('touchEnd', second);
    await touch('touchEnd', third);
    await expect(stat(page, 'Moves')).toHaveText('3');

    const middle = places[4];
    for (const way of route.slice(3)) {
      const [across, down] = { U: [0, -1], L: [-1, 0], D: [0, 1], R: [1, 0] }[way];
      await touch('touchStart', middle);
      for (const far of [30, 90])
        await touch('touchMove', { x: middle.x + across * far, y: middle.y + down * far });
      await touch('touchEnd');
    }
    await expect(result(page)).toContainText('Solved in 8 moves');
  });

  test('a 10×10 fits and is accessible from its dialog to a loss', async ({ page, make, launch }) => {
    await make('garden', '--grid', '10', '--extended', '--size', '32');
    await visit(page, (await launch()).url);
    await page.getByLabel('Move limit').fill('many');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(page.getByLabel('Move limit')).toBeFocused();
    await expectAccessible(page);
    await page.getByLabel('Move limit').fill('5');
    await startGame(page);
    await page.getByRole('button', { name: 'Hint' }).click();
    await expect(cells(page).last()).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await loseSliding(page);
    await expectAccessible(page);
  });
});

test('numbers can be switched on and stay so, and the corner fills in on a win', async ({
  page,
  make,
  launch,
}) => {
  await openSliding({ page, make, launch }, { level: 'Warm-up' });
  await expect(numbers(page)).toHaveAttribute('aria-pressed', 'false');
  await numbers(page).click();
  await reload(page);
  await expect(page.locator('.slider-tile')).toHaveText([...'12345678']);
  await winSliding(page);
  const corner = page.locator('.slider-corner img');
  await expect(corner).toHaveAttribute('src', /\/board-\w+\.jpg/);
  await expect.poll(() => readPicture(page)).toEqual([...Array(9).keys()]);
});

test('a gift of plain sky starts gently and with numbers, from a file', async ({ page, library, cli }) => {
  const sky = { width: 400, height: 400, channels: 3, background: 'skyblue' };
  await sharp({ create: sky }).toFile(join(library, 'sky.png'));
  await cli('make', 'sky.png');
  await cli('export', '--out', 'gift.html');
  await openGift(page, pathToFileURL(join(library, 'gift.html')).href);
  await expect(numbers(page)).toHaveAttribute('aria-pressed', 'true');
  expect(routeHome(await readBoard(page))).toHaveLength(10);
});
