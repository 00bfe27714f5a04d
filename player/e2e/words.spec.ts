import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openGift } from './exports.ts';
import {
  allowMotion,
  button,
  expect,
  expectAccessible,
  leaderboard,
  PHONE,
  reload,
  result,
  showMoreWays,
  startGame,
  stat,
  test,
  visit,
} from './fixtures.ts';
import {
  centreOf,
  dragAlong,
  lettersOn,
  moveTo,
  openGame,
  pathOn,
  readout,
  searchWordOn,
  tile,
  typeWord,
} from './testing/words.ts';

/** Its board holds the words that these tests name. */
const SEEDED = ['--seed', '42'];

test('drag, tap and keys play through a level-up to the high-score table', { tag: '@journey' }, async ({
  page,
  cli,
  launch,
}) => {
  await page.clock.install();
  await cli('make', '--kind', 'words', ...SEEDED);
  await visit(page, (await launch()).url);
  await expectAccessible(page);
  await startGame(page);
  await expect(page.getByText('shows at 15 points')).toBeVisible();
  await expect(stat(page, 'Time')).toHaveText('∞');

  // Moving back undoes a letter.
  const cat = await pathOn(page, 'cat');
  await dragAlong(page, [...cat, cat.at(-2)]);
  await expect(readout(page)).toHaveText('CA…');
  await moveTo(page, cat.at(-1));
  await expect(readout(page)).toHaveText('CAT+5');
  await expectAccessible(page);
  await page.mouse.up();
  await expect(stat(page, 'Score')).toHaveText('5');
  await page.clock.fastForward(60_000);
  await expect(stat(page, 'Time')).toHaveText('0:05');

  const first = await searchWordOn(page);
  for (const cell of [...first.path, first.path.at(-1)]) await tile(page, cell).click();
  let score = 5 + 2 * first.points;
  await expect(stat(page, 'Score')).toHaveText(String(score));

  while (score < 200) {
    const { word, points } = await searchWordOn(page);
    await expect(page.locator('.words-targets strong')).toHaveText(word.toUpperCase());
    await typeWord(page, word);
    score += 2 * points;
    await expect(stat(page, 'Score')).toHaveText(String(score));
  }
  await expect(stat(page, 'Level')).toHaveText(String(1 + Math.floor(score / 100)));

  const missed = await searchWordOn(page);
  await page.clock.fastForward(score * 1000);
  await expect(result(page).getByRole('heading', { name: 'Time’s up!' })).toBeVisible();
  await expect(stat(page, 'Time')).toHaveText('0:00');
  await expect(page.getByRole('list', { name: 'Best played' })).toContainText(first.word);
  await expect(page.getByRole('list', { name: 'Best missed' })).toContainText(missed.word);
  await expectAccessible(page);

  await expect(leaderboard(page).getByRole('listitem')).toHaveText([`Player ${score} points`]);
  await expect(result(page)).toBeFocused();

  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(stat(page, 'Score')).toHaveText('0');
  expect(await pathOn(page, 'cat')).toEqual(cat);

  await typeWord(page, (await searchWordOn(page)).word);
  await expect(stat(page, 'Level')).not.toHaveText('0');
  await page.clock.fastForward('20:00');
  await expect(leaderboard(page).getByRole('listitem')).toHaveCount(2);
});

test('a wrong word says why and costs nothing', async ({ page, cli, launch }) => {
  await openGame({ page, cli, launch }, ...SEEDED);
  const letters = await lettersOn(page);
  await page.keyboard.type('daare');
  await expect(readout(page)).toHaveAccessibleName('Clear DAARE: begins no word');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('.words-note')).toHaveText('Not in the word list');
  await typeWord(page, 'quiz');
  await expect(page.locator('.words-note')).toHaveText('Not on the board');
  await page.keyboard.type('fuck');
  await expect(readout(page)).toHaveText('••••');
  await page.keyboard.press('Escape');
  await expect(readout(page)).toBeHidden();
  expect(await lettersOn(page)).toBe(letters);

  // Enter must play the word, not press the button that was clicked last.
  await page.getByRole('button', { name: 'New letters' }).click();
  await expect.poll(() => lettersOn(page)).not.toBe(letters);
  const { word, points } = await searchWordOn(page);
  await page.keyboard.type(`${word}x`);
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect(stat(page, 'Score')).toHaveText(String(2 * points));
});

test('a pause or a dialog hides the letters and stops the clock, and a reload keeps the game', async ({
  page,
  cli,
  launch,
}) => {
  await page.clock.install();
  await openGame({ page, cli, launch }, ...SEEDED);
  await typeWord(page, (await searchWordOn(page)).word);
  await expect(stat(page, 'Level')).not.toHaveText('0');
  const letters = await lettersOn(page);
  const score = await stat(page, 'Score').textContent();

  await page.getByRole('button', { name: 'Load' }).click();
  await expect(page.locator('.words-tiles')).toHaveText('');
  await page.getByRole('dialog').press('Escape');
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expect(page.locator('.words-tiles')).toHaveText('');
  await expect(page.locator('.words-targets strong')).toHaveCount(0);
  const time = await stat(page, 'Time').textContent();
  await page.clock.fastForward(3_600_000);
  await expect(stat(page, 'Time')).toHaveText(time);
  await expectAccessible(page);

  await reload(page);
  await expect(stat(page, 'Score')).toHaveText(score);
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await lettersOn(page)).toBe(letters);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'End with this score' }).click();
  await expect(result(page)).toContainText(`${score} points from 1 word`);
});

test('arrows and Space play a word, and a screen reader hears it', async ({ page, cli, launch }) => {
  await allowMotion(page);
  await openGame({ page, cli, launch }, ...SEEDED);
  const heard = page.locator('.visually-hidden[role="status"]');
  await page.keyboard.press('ArrowDown');
  await expect(tile(page, 0)).toBeFocused();
  await expect(tile(page, 0)).toHaveAccessibleName('D, 2 points, column 1, row 1');
  await page.keyboard.press('Space');
  await expect(heard).toHaveText('D: begins a word. Touching A I N.');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(heard).toContainText('D I N: a word, 4 points.');
  await page.keyboard.press('Enter');
  await expect(heard).toHaveText('din, 4 points. Score 4, 4 seconds on the clock.');
  await expect(tile(page, 8)).toBeFocused();
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("a finger traces and taps a teacher's words, with the whole game on screen", async ({
    page,
    cli,
    launch,
    library,
  }) => {
    writeFileSync(join(library, 'gods.txt'), 'Jupiter, Neptune');
    await openGame({ page, cli, launch }, 'gods.txt', ...SEEDED);
    const listed = async () => (await page.locator('.listed strong').textContent()).toLowerCase();
    const { width, height } = await tile(page, 0).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(38);
    await expect(page.locator('.words')).toBeInViewport({ ratio: 1 });

    const touch = await page.context().newCDPSession(page);
    for (const [index, cell] of (await pathOn(page, await listed())).entries()) {
      const type = index === 0 ? 'touchStart' : 'touchMove';
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [await centreOf(page, cell)] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(stat(page, 'Found')).toHaveText('1/2');

    for (const cell of await pathOn(page, await listed())) await tile(page, cell).tap();
    await readout(page).tap();
    await expect(stat(page, 'Found')).toHaveText('2/2');
    await expectAccessible(page);
  });
});

test("a gift plays from a file, and carries the dictionary's notice", async ({ page, cli, library }) => {
  await cli('make', '--kind', 'words', ...SEEDED);
  await cli('export', '--out', 'gift.html');
  const gift = join(library, 'gift.html');
  expect(readFileSync(gift, 'utf8')).toContain('Copyright 2000-2016 by Kevin Atkinson');
  await page.context().setOffline(true);
  await openGift(page, pathToFileURL(gift).href);
  await lettersOn(page);
  await typeWord(page, 'cat');
  await expect(stat(page, 'Score')).toHaveText('5');
});

test('the last listed word is celebrated with the message, and Quit leads to the ending', async ({
  page,
  cli,
  launch,
  library,
}) => {
  writeFileSync(join(library, 'pets.txt'), 'cat\ndog\n');
  await openGame({ page, cli, launch }, 'pets.txt', '--seed', '1', '--message', 'Well done, Mia!');
  const celebration = page.getByRole('dialog', { name: 'You found every word!' });
  for (const found of ['0/2', '1/2']) {
    await expect(stat(page, 'Found')).toHaveText(found);
    await expect(celebration).toBeHidden();
    // The tile that this click chooses must not begin the typed word.
    await tile(page, 0).click();
    await typeWord(page, await page.locator('.listed strong').textContent());
  }
  await expect(celebration).toContainText('Well done, Mia!');
  await expectAccessible(page);
  await button(page, 'Keep playing').click();
  await button(page, 'Quit').click();
  await expect(result(page)).toContainText(/Every word found!.*Well done, Mia!/);
  await expect(result(page)).toContainText('Your score is saved');
});

test('a word game sent as a gift in a link ends on its message, once its list is found', async ({
  page,
  cli,
  launch,
  library,
}) => {
  writeFileSync(join(library, 'pets.txt'), 'cat\n');
  await openGame({ page, cli, launch }, 'pets.txt', '--seed', '1', '--message', 'Well done, Mia!');
  await button(page, 'Share').click();
  await showMoreWays(page);
  await page.getByLabel('Put the whole game in the link').check();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await cli('remove', 'pets');
  await page.goto('about:blank');
  await openGift(page, link);
  await lettersOn(page);
  await typeWord(page, 'cat');
  await expect(result(page)).toContainText(/Well done, Mia!.*Every word found!/);
  await expectAccessible(page);
});
