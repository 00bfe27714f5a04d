import { addSlider, addWords } from '../../tools/server/testing/puzzles.ts';
import { button, command, expect, PHONE, result, startGame, test, visit } from './fixtures.ts';
import { clickAlong, loseSliding, readBoard, routeHome, sliding } from './sliding.ts';

const WHOLE = { ratio: 1 };
const placesOf = (page) =>
  page
    .locator('.game-board, .game-tools button, .game-commands button')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

for (const [width, height] of [
  [320, 500],
  [390, 720],
  [740, 360],
  [820, 1180],
  [1280, 600],
]) {
  test(`at ${width}×${height}, nothing moves in a game, and its ending needs no scrolling`, async ({
    page,
    library,
    launch,
  }) => {
    await addSlider(library, 'garden');
    await page.setViewportSize({ width, height });
    await visit(page, (await launch()).url);
    await startGame(page, { choose: sliding({ limit: 5 }) });
    for (const part of ['.game-bar', '.slider', '.thumbnail', '.game-tools']) {
      await expect(page.locator(part)).toBeInViewport(WHOLE);
    }
    await page.waitForLoadState('networkidle');
    const places = await placesOf(page);
    const [step] = routeHome(await readBoard(page));
    await clickAlong(page, step + { U: 'D', D: 'U', L: 'R', R: 'L' }[step]);
    await button(page, 'Hint').click();
    const notice = page.locator('.game-notice');
    await expect(notice).toContainText('Undo gives moves back');
    expect(await placesOf(page)).toEqual(places);
    const [over, board] = [await notice.boundingBox(), await page.locator('.slider').boundingBox()];
    expect(over.y + over.height <= board.y || over.x >= board.x + board.width).toBe(true);

    await loseSliding(page);
    await expect(notice).toBeHidden();
    for (const part of [
      result(page).getByRole('heading'),
      result(page).getByText(/5 moves/),
      button(page, 'Continue'),
    ]) {
      await expect(part).toBeInViewport(WHOLE);
    }
  });
}

test('on a phone, Load keeps words whole', async ({ page, library, launch }) => {
  addWords(library, 'long', { title: 'Internationalisation', age: 10 });
  await addSlider(library, 'garden');
  await page.setViewportSize(PHONE);
  await visit(page, (await launch()).url);
  await startGame(page);
  await command(page, 'Load');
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
  expect((await page.locator('.words-area').boundingBox()).width).toBeGreaterThan(740);
});
