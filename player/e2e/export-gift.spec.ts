import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { notices, test } from './exports.ts';
import {
  expect,
  expectAccessible,
  leaderboard,
  reload,
  result,
  setupDialog,
  startGame,
  stat,
  visit,
} from './fixtures.ts';
import { finishJigsaw } from './jigsaw.ts';
import { winSliding } from './sliding.ts';
import { typeWord } from './testing/words.ts';

test.use({ offline: true });

/** Requests for anything outside the file, and uncaught errors. */
let trouble = [];

test.beforeEach(({ page }) => {
  trouble = [];
  page.on('request', (request) => {
    if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) trouble.push(request.url());
  });
  page.on('pageerror', (error) => trouble.push(error.message));
});

test('a gift is won from file:// with the network off, and keeps the score', async ({
  page,
  make,
  exportGift,
}) => {
  await make('garden', '--title', 'For Gran', '--message', 'Happy birthday!', '--credit', 'Photo by Ana');
  await visit(page, await exportGift());
  await expect(page).toHaveTitle(/^For Gran/);
  await expect(setupDialog(page).getByRole('radio', { name: 'Easy' })).toBeChecked();
  await expectAccessible(page);
  await startGame(page);
  await winSliding(page);
  await expect(result(page)).toContainText('Happy birthday!');
  await expect(leaderboard(page)).toContainText('Player');

  await reload(page);
  await expect(result(page)).toContainText('Your score is saved');
  await page.getByRole('button', { name: 'New game' }).click();
  await expect(setupDialog(page)).toBeVisible();
  await startGame(page);
  await expect(leaderboard(page)).toContainText('Player');
  await page.getByRole('button', { name: 'Quit' }).click();
  await expect(page.getByRole('region', { name: 'Credits' })).toContainText('Photo by Ana');
  expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(['loaded']);
  expect(trouble).toEqual([]);
});

test('a gift has no move limit, and gives a hint', async ({ page, make, exportGift }) => {
  await make('garden', '--grid', '3');
  await visit(page, await exportGift());
  await startGame(page);
  await expect(stat(page, 'Limit')).toHaveText('None');

  await page.getByRole('button', { name: 'Hint' }).click();
  await page.getByRole('button', { name: /hinted$/ }).click();
  await expect(stat(page, 'Moves')).toHaveText('1');
  expect(await winSliding(page)).toBe(7);
  await expect(notices(page)).toHaveCount(0);
  expect(trouble).toEqual([]);
});

test('a jigsaw gift is drawn from its own picture, and finished', async ({ page, make, exportGift }) => {
  await make('garden', '--kind', 'jigsaw', '--pieces', '4', '--message', 'Well done');
  await visit(page, await exportGift());
  await startGame(page);
  await finishJigsaw(page);
  await expect(result(page)).toContainText('Well done');
  await expect(leaderboard(page)).toContainText('Player');
  // A canvas that has drawn a foreign picture throws when it is read.
  await page.evaluate(() => [...document.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL()));
  await expect(notices(page)).toHaveCount(0);
  expect(trouble).toEqual([]);
});

test('a Wordless gift knows its words, and names a kind that it lacks', async ({
  page,
  library,
  cli,
  make,
  exportGift,
}) => {
  await cli('make', '--kind', 'words', '--seed', '42');
  const gift = await exportGift();
  await make('garden', '--grid', '2');
  await cli('export', 'puzzles/garden.puz', '--out', 'garden.zip');
  await visit(page, gift);
  await startGame(page);
  await typeWord(page, 'cat');
  await expect(stat(page, 'Score')).toHaveText('5');

  await page.getByRole('button', { name: 'Load' }).click();
  await page.locator('input[type=file]').last().setInputFiles(join(library, 'garden.zip'));
  await expect(page.getByRole('alertdialog')).toContainText('This gift file cannot play');
  expect(trouble).toEqual([]);
});

test('markup in names and messages stays text in a gift and on a site', async ({
  page,
  context,
  cli,
  make,
  exportGift,
  host,
}) => {
  const markup = (word) => `</script></title></template><b>${word}<!--$&`;
  const texts = ['title', 'author', 'credit', 'message'].flatMap((key) => [`--${key}`, markup(key)]);
  await make('garden', '--grid', '2', ...texts);
  await cli('export', '--out', 'site');
  const shows = async (word) => {
    await expect(page.locator('#app')).toContainText(markup(word));
    await expect(page.locator('b', { hasText: '<!--' }).or(page.locator('body > b'))).toHaveCount(0);
  };
  await context.setOffline(false);

  for (const url of [await exportGift(), `${host.url}site/`]) {
    await page.goto('about:blank');
    await visit(page, url);
    await shows('title');
    await expect.poll(() => page.title()).toContain(markup('title'));
    await startGame(page, { name: '</script><b>Ana' });
    await winSliding(page);
    await shows('message');
    await expect(leaderboard(page)).toContainText('</script><b>Ana');
    await page.getByRole('button', { name: 'Continue' }).click();
    await shows('credit');
    await shows('author');
    await page.getByRole('link', { name: 'Gallery' }).click();
    await shows('title');
  }
});

test('a gift finds a puzzle by its typed name, and logs one that it lacks', async ({
  page,
  make,
  exportGift,
}) => {
  await make('garden', '--grid', '2');
  await make('Étang', '--grid', '2');
  await visit(page, await exportGift('puzzles/garden.puz', '.'));
  await startGame(page);
  await page.getByRole('button', { name: 'Load' }).click();
  await page.getByRole('searchbox').fill('ETANG 2x2');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Étang/]);
  const load = async (name) => {
    await page.getByLabel('File name').fill(name);
    await page.getByRole('button', { name: 'Open', exact: true }).click();
  };
  await load('lost.puz');
  await expect(page.getByRole('alertdialog')).toContainText('There is no puzzle called "lost.puz"');
  await page.getByRole('button', { name: 'OK' }).click();
  await load('puzzles\\étang.PUZ');
  await expect(page).toHaveTitle(/^Étang/);

  await page.evaluate(() => location.assign('#/log'));
  await reload(page);
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('5001_puzzle.err');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\S+Z\tThere is no puzzle .*\tlost\.puz\n$/);
});

test('a gift that was cut short says so', async ({ page, make, exportGift }) => {
  await make('garden', '--grid', '2');
  const url = await exportGift();
  for (const share of [0.99, 0.2]) {
    truncateSync(fileURLToPath(url), Math.floor(readFileSync(fileURLToPath(url)).length * share));
    await page.goto(url);
    await expect(page.getByText('This file is damaged or incomplete')).toBeVisible();
  }
  await expectAccessible(page);
});

test("the page's downloads are a gift that plays and a pack that it loads", async ({
  page,
  context,
  library,
  make,
  launch,
  exportGift,
}) => {
  await make('garden', '--grid', '2');
  const otherGift = await exportGift();
  await make('pond', '--grid', '2');
  await context.setOffline(false);
  await visit(page, (await launch()).url);
  await startGame(page);
  await page.getByRole('button', { name: 'Share' }).click();
  for (const [label, name] of [
    ['Gift file', 'pond.html'],
    ['Puzzle pack', 'pond.zip'],
  ]) {
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: label }).click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe(name);
    await download.saveAs(join(library, name));
  }

  await context.setOffline(true);
  await visit(page, new URL('pond.html', otherGift).href);
  await startGame(page);
  await winSliding(page);

  await visit(page, otherGift);
  await startGame(page);
  await page.getByRole('button', { name: 'Load' }).click();
  await page.locator('input[type=file]').last().setInputFiles(join(library, 'pond.zip'));
  await expect(page).toHaveTitle(/^pond/);
  await winSliding(page);
});
