import { cellsAlong } from '../../schema/kinds/slider/position.ts';
import { button, expect, result, setupDialog, startGame, stat, test, visit } from './fixtures.ts';
import { cells, clickAlong, readBoard, routeHome, sliding } from './sliding.ts';

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

const dialog = (page) => page.locator('dialog[open]').last();
const moveTwice = async (page) => clickAlong(page, routeHome(await readBoard(page)).slice(0, 2));

/** A finger or a mouse. Its taps carry their own times, so that a slow machine cannot part a double tap. */
async function createHand(page, device) {
  const input = await page.context().newCDPSession(page);
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ['pointerdown', 'click'])
      document.addEventListener(type, () => heard.push(type), true);
  });
  const takeHeard = () => page.evaluate(() => heard.splice(0));
  let time = 0;

  async function tap({ x, y }, clickCount) {
    for (const isDown of [true, false]) {
      time += 0.05;
      const timestamp = time;
      await (device === 'finger'
        ? input.send('Input.dispatchTouchEvent', {
            type: isDown ? 'touchStart' : 'touchEnd',
            touchPoints: isDown ? [{ x, y }] : [],
            timestamp,
          })
        : input.send('Input.dispatchMouseEvent', {
            type: isDown ? 'mousePressed' : 'mouseReleased',
            x,
            y,
            button: 'left',
            clickCount,
            timestamp,
          }));
    }
  }

  async function firstTap(target) {
    await target.click({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    time = Math.max(time + 1, Date.now() / 1000);
    await takeHeard();
    await tap(point, 1);
    return point;
  }

  return {
    firstTap,
    takeHeard,
    /** The second tap comes once `outcome` shows that the first has done its work. */
    async doubleTap(target, outcome) {
      const point = await firstTap(target);
      await expect(outcome).toBeVisible();

      await tap(point, 2);
      expect(await takeHeard(), String(target)).toEqual(['pointerdown', 'click']);
    },
  };
}

for (const device of ['finger', 'mouse']) {
  test(`a ${device}'s double tap on any dialog's button does one thing`, async ({ page, launch }) => {
    const { doubleTap } = await createHand(page, device);
    const named = (name) => dialog(page).getByRole('button', { name });
    const board = page.locator('#app:not(:has(dialog)) .slider-cells');
    const titled = (name) => page.getByRole('dialog', { name });
    await page.addInitScript(() => {
      const now = performance.now.bind(performance);
      window.skippedMs = 0;
      performance.now = () => now() + skippedMs;
    });

    await visit(page, `${(await launch()).url}#/play/life`);

    await doubleTap(named(/^Play$/), board);
    await moveTwice(page);
    const position = await readBoard(page);
    await doubleTap(button(page, 'Menu'), titled('Menu'));
    await doubleTap(named('New game'), setupDialog(page));
    await doubleTap(named(/Continue your game/), board);
    for (const [name, opened] of [
      ['Leaderboard', '.leaderboard'],
      ['Load', '.load-other'],
      ['Share', '.share-more'],
    ]) {
      await doubleTap(button(page, 'Menu'), titled('Menu'));
      await doubleTap(named(name), dialog(page).locator(opened).first());
      await doubleTap(named('Close'), board);
    }

    // Reset and Quit ask first in a long game.
    await page.evaluate('skippedMs = 240000');
    await doubleTap(button(page, 'Reset'), named('Keep playing'));
    await doubleTap(named('Keep playing'), board);
    await doubleTap(button(page, 'Reset'), named('Keep playing'));
    await doubleTap(named('Reset the game'), button(page, 'Bring it back'));
    await doubleTap(
      button(page, 'Bring it back'),
      page.locator('#app:not(:has(.game-notice, [data-stat=Ranked])) .slider'),
    );
    await doubleTap(button(page, 'Menu'), titled('Menu'));
    await doubleTap(named('Quit'), named('Quit the game'));
    await doubleTap(named('Quit the game'), page.getByText('Thanks for playing'));
    await doubleTap(page.getByRole('link', { name: 'New game' }), setupDialog(page));
    await doubleTap(named(/Bring back your earlier game/), board);
    await page.evaluate(() => location.assign('#/play/nowhere'));
    await doubleTap(named('OK'), board);

    expect(await readBoard(page)).toEqual(position);
    await expect(stat(page, 'Moves')).toHaveText('2');
    await expect(stat(page, 'Ranked')).toBeHidden();
    await clickAlong(page, routeHome(position));
    await doubleTap(button(page, 'Continue'), page.getByText('Thanks for playing'));
  });
}

test('the tap that wins presses nothing on the ending, and quick taps on a board all count', async ({
  page,
  make,
  launch,
}) => {
  const { firstTap, takeHeard } = await createHand(page, 'finger');
  await make('garden', '--grid', '3');
  await visit(page, (await launch()).url);
  await startGame(page, { choose: sliding({ level: 'Warm-up' }) });
  const position = await readBoard(page);
  const way = cellsAlong(position, routeHome(position));
  for (const cell of way.slice(0, -1)) await cells(page).nth(cell).tap();
  await expect(stat(page, 'Moves')).toHaveText('3');
  await firstTap(cells(page).nth(way.at(-1)));
  await expect(result(page)).toContainText('You win!');
  expect(await takeHeard()).toEqual(['pointerdown']);
});

test('a double tap on the splash does not press what appears under the finger', async ({ page, launch }) => {
  const { doubleTap } = await createHand(page, 'finger');
  // The splash would otherwise end by itself on a slow machine.
  await page.addInitScript(() => {
    const schedule = window.setTimeout;
    window.setTimeout = (work, delay, ...rest) =>
      delay >= 3000 && delay <= 4000 ? 0 : schedule(work, delay, ...rest);
  });
  await page.goto((await launch()).url);
  await doubleTap(page.locator('.splash-skip'), setupDialog(page));
});
