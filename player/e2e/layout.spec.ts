import { addSlider, addWords } from '../../tools/server/testing/puzzles.ts';
import { button, expect, leaderboard, PHONE, startGame, test, visit } from './fixtures.ts';
import { cells, loseSliding, sliding } from './sliding.ts';

test('on a phone, Retry shows the whole board, and Load keeps words whole', async ({
  page,
  library,
  launch,
}) => {
  addWords(library, 'long', { title: 'Internationalisation', age: 10 });
  await addSlider(library, 'garden');
  await page.setViewportSize({ ...PHONE, height: 500 });
  await visit(page, (await launch()).url);
  await startGame(page, { choose: sliding({ limit: 5 }) });
  await loseSliding(page);
  await button(page, 'Retry').evaluate((retry) => retry.scrollIntoView({ block: 'start' }));
  await button(page, 'Retry').click();
  await expect(cells(page).first()).toBeInViewport({ ratio: 1 });

  await button(page, 'Load').click();
  const linesOf = (title) => {
    const range = new Range();
    range.selectNodeContents(title);
    return range.getClientRects().length;
  };
  expect(await page.getByText('Internationalisation').evaluate(linesOf)).toBe(1);
});

test('on an upright tablet, the board has the whole width', async ({ page, library, launch }) => {
  addWords(library, 'tea');
  await page.setViewportSize({ width: 820, height: 1180 });
  await visit(page, (await launch()).url);
  await startGame(page);
  const board = await page.locator('.words-tray').boundingBox();
  expect(board.width).toBeGreaterThan(740);
  expect((await leaderboard(page).boundingBox()).y).toBeGreaterThan(board.y + board.height);
});
