import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { notices, openGift, playerIn, solveGift, test, winAs } from './exports.ts';
import {
  button,
  expect,
  expectAccessible,
  leaderboard,
  PHONE,
  reload,
  result,
  setupDialog,
  showMoreWays,
  startGame,
  stat,
  title,
  visit,
} from './fixtures.ts';
import { finishJigsaw, look } from './jigsaw.ts';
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

test('a gift opens on its sender and one button, and ends on its picture and message', {
  tag: '@journey',
}, async ({ page, make, exportGift }) => {
  const texts = [
    '--title',
    'For Gran',
    '--author',
    'Ana',
    '--message',
    'Happy birthday!',
    '--credit',
    'Photo by Ana',
  ];
  await make('garden', '--grid', '3', '--level', 'medium', ...texts);
  await page.setViewportSize(PHONE);
  await page.goto(await exportGift());
  await expect(page.locator('#app')).toHaveText('For GranFrom AnaOpen it');
  await expect(page).toHaveTitle('For Gran');
  await expectAccessible(page);
  await button(page, 'Open it').click();
  await button(page, 'Hint').click();
  await page.getByRole('button', { name: /hinted$/ }).click();
  await expect(stat(page, 'Moves')).toHaveText('1');
  await expectAccessible(page);

  await reload(page);
  await button(page, 'Carry on').click();
  expect(await solveGift(page)).toBe(13);
  await expect(title(page)).toHaveText('Happy birthday!');
  expect((await result(page).getByRole('img').boundingBox()).width).toBeGreaterThan(PHONE.width - 3);
  await expect(result(page).getByText('Photo by Ana')).toBeVisible();
  await expect(page.locator('.confetti i').first()).not.toBeInViewport();
  await expectAccessible(page);

  // The whole player lies behind the credits.
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByRole('link', { name: 'Credits' }).click();
  await page.getByRole('link', { name: 'New game' }).click();
  await expect(setupDialog(page).getByRole('radio', { name: 'Medium' })).toBeChecked();
  await winAs(page, 'Gran');
  await reload(page);
  await expect(result(page)).toContainText('Your score is saved');
  expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(['loaded']);
  await expect(notices(page)).toHaveCount(0);
  expect(trouble).toEqual([]);
});

test('a mystery jigsaw has no picture or guide until it is finished', async ({ page, make, exportGift }) => {
  await make('garden', '--kind', 'jigsaw', '--pieces', '4', '--mystery', '--message', 'Well done');
  await openGift(page, await exportGift());
  const table = page.getByRole('application');
  await look(page);
  const drawn = () => table.evaluate((host) => host.querySelector('canvas').toDataURL());
  const before = await drawn();
  await table.press('p');
  await table.press('g');
  await button(page, 'Table').click();
  await expect(page.getByRole('checkbox')).toHaveCount(1);
  await button(page, 'Done').click();
  await expect(button(page, 'Picture').or(page.locator('img'))).toHaveCount(0);
  expect(await drawn()).toBe(before);

  await finishJigsaw(page);
  await expect(result(page).getByRole('img', { name: 'The finished jigsaw' })).toBeVisible();
  await expect(title(page)).toHaveText('Well done');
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
  await visit(page, playerIn(gift));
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
  await openGift(page, await exportGift());
  await solveGift(page);
  for (const word of ['message', 'author', 'credit']) await shows(word);
  await context.setOffline(false);

  for (const url of [playerIn(await exportGift()), `${host.url}site/#/play/garden`]) {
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
  await visit(page, playerIn(await exportGift('puzzles/garden.puz', '.')));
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

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('a gift shows its parcel, its sender and how to open it', async ({ page, make, exportGift }) => {
    await make('garden', '--grid', '2', '--title', 'For <Gran>', '--author', 'Ana', '--message', 'Surprise');
    await page.goto(await exportGift());
    await expect(title(page)).toHaveText('For <Gran>');
    for (const part of [page.locator('svg'), page.getByText('From Ana'), page.getByText('Open a gift')])
      await expect(part).toBeInViewport();
    expect(await page.locator('body').innerText()).not.toContain('Surprise');
  });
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
  await showMoreWays(page);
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
  await openGift(page, new URL('pond.html', otherGift).href);
  await solveGift(page);

  await visit(page, playerIn(otherGift));
  await startGame(page);
  await page.getByRole('button', { name: 'Load' }).click();
  await page.locator('input[type=file]').last().setInputFiles(join(library, 'pond.zip'));
  await expect(page).toHaveTitle(/^pond/);
  await winSliding(page);
});
