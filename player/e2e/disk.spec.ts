import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entriesOf, rawZip } from '../backend/disk/testing/zips.ts';
import { test as base, playerIn } from './exports.ts';
import { expect, expectAccessible, leaderboard, reload, startGame, stat, title, visit } from './fixtures.ts';
import { clickAlong, readBoard, routeHome, winSliding } from './sliding.ts';

async function choose(page, button, files) {
  await page.getByRole('button', { name: 'Load' }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles(files);
}

async function expectPicturesFromDisk(page) {
  const widths = () =>
    page.locator('img[src^="blob:"]').evaluateAll((images) => images.map((image) => image.naturalWidth));
  await expect.poll(async () => (await widths()).filter(Boolean).length).toBeGreaterThanOrEqual(4);
  expect(await widths()).not.toContain(0);
}

const test = base.extend({
  /** A folder laid out like the original game's, with `garden.puz`, where the server does not see it. */
  game: async ({ library, make }, use) => {
    const game = join(library, 'elsewhere/5001 game');
    mkdirSync(game, { recursive: true });
    await Promise.all([make('garden', '--grid', '2', '--out', game), make('mario', '--grid', '3')]);
    renameSync(join(game, 'puzzles/garden.puz'), join(game, 'garden.puz'));
    await use(game);
  },
});

test.describe('under play', () => {
  test.beforeEach(async ({ page, game: _game, launch }) => {
    await visit(page, (await launch()).url);
    await startGame(page, { name: 'Ann' });
    await clickAlong(page, routeHome(await readBoard(page)).slice(0, 1));
    await expect(stat(page, 'Moves')).toHaveText('1');
  });

  test('a folder opens, survives a reload, and is won and ranked', async ({ page, game }) => {
    const typed = readFileSync(join(game, 'garden.puz'), 'utf8')
      .replaceAll('Images/', 'images\\')
      .replaceAll('\n', '\r\n');
    writeFileSync(join(game, 'garden.puz'), `\ufeffMy puzzle\r\n${typed}`, 'utf16le');
    await choose(page, 'Choose a folder', game);
    await expect(title(page)).toHaveText('garden');
    await expect(stat(page, 'Moves')).toHaveText('0');
    const board = await readBoard(page);
    await clickAlong(page, routeHome(board).slice(0, 1));

    await reload(page);
    await expect(stat(page, 'Moves')).toHaveText('1');
    await expectPicturesFromDisk(page);
    await winSliding(page);
    await expect(leaderboard(page)).toContainText('Ann');
  });

  test('in a zip from macOS, a bad puzzle names its cause and stops nothing', async ({
    page,
    game,
    library,
  }) => {
    const text = readFileSync(join(game, 'garden.puz'), 'utf8');
    const images = readdirSync(join(game, 'Images/garden')).map((name) => `Images/garden/${name}`);
    const files = {
      ...Object.fromEntries(images.map((path) => [`game/${path}`, readFileSync(join(game, path))])),
      'game/garden.puz': text,
      'game/<b>bad.puz': text.replace('number: 4', 'number: 12'),
      '__MACOSX/game/._garden.puz': '\0\x05\x16\x07',
    };
    await choose(page, 'Choose files', {
      name: 'game.zip',
      mimeType: 'application/zip',
      buffer: rawZip(entriesOf(files)),
    });

    await page.getByRole('button', { name: /<b>bad\.puz/ }).click();
    await expect(page.getByRole('alertdialog')).toContainText(
      'game.zip/game/<b>bad.puz, line 2: "number" must be',
    );
    await expect(() =>
      expect(readFileSync(join(library, '5001_puzzle.err'), 'utf8')).toContain('bad.puz:2'),
    ).toPass();
    await page.getByRole('button', { name: 'OK' }).click();
    await expectAccessible(page);
    await expect(stat(page, 'Moves')).toHaveText('1');

    await page.getByRole('button', { name: /garden/ }).click();
    await expect(title(page)).toHaveText('garden');
    await expectPicturesFromDisk(page);
  });

  test('a .puz alone is explained, and a drop with its pictures opens', async ({ page, game }) => {
    await choose(page, 'Choose files', join(game, 'garden.puz'));
    await expect(page.getByRole('alertdialog')).toContainText(/garden\.puz, line 4: .* is missing/);
    await page.getByRole('button', { name: 'OK' }).click();
    await expect(stat(page, 'Moves')).toHaveText('1');

    // Only the browser's own drag carries folders.
    const { x, y } = await page.getByText('Drop a folder').boundingBox();
    const data = {
      items: [],
      files: [join(game, 'garden.puz'), join(game, 'Images/garden')],
      dragOperationsMask: 1,
    };
    const browser = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await browser.send('Input.dispatchDragEvent', { type, x, y, data });
    await expect(title(page)).toHaveText('garden');
    await expectPicturesFromDisk(page);
  });
});

test('a gift opens an exported pack from file://', async ({ page, game, cli, library, exportGift }) => {
  await cli('export', game, '--out', 'pack.zip');
  await visit(page, playerIn(await exportGift('puzzles/mario.puz')));
  await startGame(page);
  await choose(page, 'Choose files', join(library, 'pack.zip'));
  await expect(title(page)).toHaveText('garden');
  await expectPicturesFromDisk(page);
  await winSliding(page);
});
