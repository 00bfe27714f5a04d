import { DIRECTIONS, follow } from '../../schema/kinds/slider/position.ts';
import { button, expect, expectAccessible, leaderboard, result, stat, test } from './fixtures.ts';
import { cells, clickAlong, openSliding, readBoard, readPicture, routeHome, winSliding } from './sliding.ts';

const hinted = (page) => cells(page).and(page.getByLabel(/hinted$/));

/** Makes a move that leads away from solved. Every Warm-up deal has one; some deeper deals have none. */
async function stray(page) {
  const position = await readBoard(page);
  const distance = routeHome(position).length;
  const wrong = DIRECTIONS.find(
    (way) => follow(position, way) && routeHome(follow(position, way)).length > distance,
  );
  await clickAlong(page, wrong);
}

test('hints lead home by the shortest way, and the game is not ranked', async ({ page, make, launch }) => {
  await openSliding({ page, make, launch }, { grid: 4, level: 'Warm-up' });
  await stray(page);
  for (let move = 0; move < 5; move++) {
    await button(page, 'Hint').click();
    await expect(page.locator('[data-hint]')).toBeVisible();
    await expect(stat(page, 'To go')).toHaveText(String(5 - move));
    await hinted(page).click();
    await expect(page.locator('[data-hint]')).toHaveCount(0);
  }
  await expect(result(page)).toContainText(/You win!.*6 moves.*hint is not ranked/);
  await expect(leaderboard(page)).toContainText('No scores yet');
});

test('a slow hint leaves the page free, can be cancelled, and then costs nothing', async ({
  page,
  make,
  launch,
}) => {
  // While `isSlow` is set the worker never hears the question, like a search that does not end.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question) {
      if (!window.isSlow) post.call(this, question);
    };
  });
  await openSliding({ page, make, launch }, { level: 'Warm-up' });
  await stray(page);
  await page.evaluate('window.isSlow = true');
  await button(page, 'Hint').click();
  await button(page, 'Cancel').click();
  await expect.poll(() => page.workers()).toHaveLength(0);

  await button(page, 'Hint').click();
  await expect(button(page, 'Cancel')).toBeVisible();
  await clickAlong(page, routeHome(await readBoard(page)).slice(0, 1));
  await expect(button(page, 'Hint')).toBeVisible();
  await winSliding(page);
  await expect(leaderboard(page)).toContainText('6 moves');
});

test('after a game, your own moves and the optimal solution replay on the board', async ({
  page,
  make,
  launch,
}) => {
  await openSliding({ page, make, launch }, { level: 'Warm-up' });
  const deal = await readBoard(page);
  await stray(page);
  const strayed = await readBoard(page);
  await winSliding(page);

  await button(page, 'Your moves').click();
  const progress = result(page).getByRole('slider');
  await expect(result(page)).toContainText('Your moves: 6 of 6');
  await progress.fill('1');
  await expect.poll(() => readPicture(page)).toEqual(strayed.tiles.map((tile) => (tile === 8 ? null : tile)));
  await expectAccessible(page);

  await button(page, 'Optimal solution').click();
  await expect(result(page)).toContainText('Optimal solution: 4 of 4');
  await expect.poll(() => readPicture(page)).toEqual([...Array(9).keys()]);
  await progress.fill('0');
  await expect.poll(() => readPicture(page)).toEqual(deal.tiles.map((tile) => (tile === 8 ? null : tile)));

  await button(page, 'Challenge a friend').click();
  await expect(page.getByLabel('Challenge link')).toBeVisible();
  await expectAccessible(page);
});
