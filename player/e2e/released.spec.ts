import { join } from 'node:path';
import { copyStored, readStored, storedBy, storedPath } from '../../tools/testing/released/stored.ts';
import { hostFolder } from '../../tools/testing/static-host.ts';
import { button, expect, startGame, stat, test, title, visit } from './fixtures.ts';
import { finishJigsaw, look } from './jigsaw.ts';
import { clickAlong, readBoard } from './sliding.ts';
import { lettersOn, typeWord } from './testing/words.ts';

let stopHost = async () => {};

test.afterEach(() => stopHost());

/** Fills the storage of `url`'s origin as the release left it, before any of today's code runs there. */
async function restore(page, url, stored) {
  await page.route(`${url}empty`, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(`${url}empty`);
  await page.evaluate(async (json) => {
    const { localStorage: settings, indexedDB: database } = JSON.parse(json, (_, value) => {
      if (value?.$bytes) return Uint8Array.from(atob(value.$bytes), (byte) => byte.charCodeAt(0));
      return value?.$map ? new Map(value.$map) : value;
    });
    Object.assign(localStorage, settings);
    const request = indexedDB.open(database.name, database.version);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore(database.store);
      for (const [key, value] of Object.entries(database.values)) store.put(value, key);
    };
    await new Promise((resolve) => request.addEventListener('success', resolve));
    request.result.close();
  }, JSON.stringify(stored));
}

function goTo(page, hash) {
  return page.evaluate((to) => location.assign(to), hash);
}

test('every game that the release saved goes on from the same board, with its settings', async ({
  page,
  launch,
  library,
}) => {
  copyStored('library', library);
  const stored = readStored('browser-play.json');
  const { garden, lake, space, loaded } = stored.shown;
  const { url } = await launch();
  await restore(page, url, stored);

  await visit(page, `${url}#/play/garden`);
  await page.getByRole('button', { name: /^Continue your game/ }).click();
  expect(await readBoard(page)).toEqual(garden.board);
  await expect(stat(page, 'Moves')).toHaveText('3');
  await expect(stat(page, 'Limit')).toHaveText('60');
  await expect(button(page, 'Numbers')).toHaveAttribute('aria-pressed', garden.numbers);
  await clickAlong(page, garden.route);
  await expect(page.getByRole('region', { name: 'Leaderboard' })).toContainText(/Zoë\s*8 moves/);

  await goTo(page, '#/play/lake');
  expect((await look(page)).state).toMatchObject(lake);
  await button(page, 'Table').click();
  await expect(page.getByLabel('Faint guide')).toBeChecked();
  await page.keyboard.press('Escape');
  await finishJigsaw(page, undefined, 2);
  await expect(page.getByRole('region', { name: 'Leaderboard' }).getByRole('listitem')).toHaveCount(2);

  await goTo(page, '#/play/space');
  expect(await lettersOn(page)).toBe(space.letters);
  await expect(stat(page, 'Score')).toHaveText(space.score);
  await typeWord(page, space.next.word);
  await expect(stat(page, 'Score')).toHaveText(space.next.score);
  expect(await lettersOn(page)).toBe(space.next.letters);

  await goTo(page, loaded.hash);
  await expect(title(page)).toHaveText('L’étang');
  expect(await readBoard(page)).toEqual(loaded.board);
  await expect(page.locator('img[src^="blob:"]').first()).toHaveJSProperty('naturalWidth', 64);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test("a new export shows the released one's scores and log, and loads its zip", async ({
  page,
  cli,
  library,
}) => {
  copyStored('library', library);
  const stored = readStored('browser-export.json');
  await cli('export', '--out', 'site');
  // The log is kept by the site's path, which was the root.
  const { url, stop } = await hostFolder(join(library, 'site'));
  stopHost = stop;
  await restore(page, url, stored);

  await visit(page, `${url}#/gallery`);
  await expect(page.getByRole('link', { name: /^garden/ })).toContainText('Zoë: 4 moves');
  await expect(page.getByRole('link', { name: /^lake/ })).toContainText('Zoë: 0:00 (6 pieces)');
  await expect(page.getByRole('link', { name: /^space/ })).toContainText('Zoë: 156 points');
  await goTo(page, '#/log');
  await expect(page.locator('.log')).toHaveText(stored.shown.log);

  await goTo(page, '#/play/garden');
  const dialog = page.getByRole('dialog', { name: 'New game' });
  await expect(dialog.getByLabel('Your name')).toHaveValue('Zoë');
  await expect(dialog.getByRole('radio', { name: 'Warm-up' })).toBeChecked();
  await button(page, 'Play').click();

  await button(page, 'Load').click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /files|zip/i }).click();
  await (await chooser).setFiles(storedPath('pack.zip'));
  await expect(page.getByRole('heading', { name: 'From your device' })).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(4);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /pond|L’étang/ })
    .click();
  await expect(page).toHaveURL(url + readStored('browser-play.json').shown.loaded.hash);
});

test.describe('from 3bcf5ad', () => {
  const { copyStored, readStored } = storedBy('3bcf5ad');

  test('a gift, an embedded board and a game go on, and the outbox is sent', async ({
    page,
    launch,
    library,
  }) => {
    copyStored('library', library);
    const stored = readStored('browser-play.json');
    const { url } = await launch();
    await restore(page, url, stored);

    await visit(page, `${url}#/gift/pond`);
    await button(page, 'Carry on').click();
    expect(await readBoard(page)).toEqual(stored.shown.gift);

    await page.goto('about:blank');
    await visit(page, `${url}#/embed/oak`);
    expect(await readBoard(page)).toEqual(stored.shown.embed);

    await page.goto('about:blank');
    await visit(page, `${url}#/play/pond`);
    await page.getByRole('button', { name: /^Continue your game/ }).click();
    expect(await readBoard(page)).toEqual(stored.shown.pond);

    const scores = async () => (await fetch(`${url}api/puzzles/oak/leaderboards`)).text();
    await expect.poll(scores).toContain('Ben');
  });

  test('made puzzles open, and so does a link that holds a word game', async ({ page, cli, library }) => {
    copyStored('library', library);
    const stored = readStored('browser-maker.json');
    await cli('export', 'puzzles/space.puz', '--maker', '--out', 'site');
    const { url, stop } = await hostFolder(join(library, 'site'));
    stopHost = stop;
    await restore(page, url, stored);

    await visit(page, `${url}#/gallery`);
    await expect(page.getByRole('link', { name: /^Fruit/ })).toBeVisible();
    await expect(page.getByRole('link', { name: /^For Gran/ }).locator('img')).not.toHaveJSProperty(
      'naturalWidth',
      0,
    );

    await goTo(page, stored.shown.wordLink);
    await startGame(page);
    await expect(title(page)).toHaveText('Fruit');
    await lettersOn(page);
  });
});
