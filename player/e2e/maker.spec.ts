import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { sniffImage } from '../../schema/images/sniff.ts';
import { notices, openGift, solveGift } from './exports.ts';
import {
  button,
  expect,
  expectAccessible,
  PHONE,
  reload,
  setupDialog,
  startGame,
  storedKeys,
  title,
  visit,
} from './fixtures.ts';
import { choosePicture, photo, preview, submit } from './make.ts';
import { chooseKind, finish, GIFT, inWorkers, makeAnother, test } from './maker.ts';
import { readBoard, sliding, winSliding } from './sliding.ts';

const gallery = (page) => page.getByRole('link', { name: 'Gallery' }).click();
const cards = (page) => page.locator('.puzzle-card strong');

test('every kind is made offline, and its zip passes the CLI', async ({
  page,
  library,
  site,
  host,
  save,
  saveZip,
}) => {
  const url = await site();
  await visit(page, url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await host.stop();
  await page.context().setOffline(true);
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto('about:blank');
  await visit(page, url);

  await choosePicture(page, await photo(library));

  await finish(page);
  const classic = await saveZip(page);
  expect(classic.puz).toMatch(/^name: A-puzzle-for-you\nnumber: 16\n/);
  const formats = Object.values(classic.images).map((bytes) => sniffImage(bytes));
  expect(formats.sort()).toEqual([...Array(18).fill('GIF'), 'JPEG']);

  await makeAnother(page);
  await chooseKind(page, 'Jigsaw');
  const heic = readFileSync(new URL('../../tools/picture/testing/quarters.heic', import.meta.url));
  await choosePicture(page, { name: 'phone.heic', buffer: heic });
  await page.getByLabel('Title').fill('Colours');
  await finish(page);
  expect((await saveZip(page)).puz).toContain('kind: jigsaw');

  await makeAnother(page);
  await chooseKind(page, 'Wordless');
  await page.locator('.make-source textarea').fill('comet\nplanet\norbit');
  await page.getByLabel('Title').fill('Space');
  await finish(page);
  expect((await saveZip(page)).puz).toMatch(/comet/i);
  const gift = await save(page, GIFT);

  await reload(page);
  await expect(title(page)).toHaveText('Your puzzle is ready');
  await gallery(page);
  await expect(cards(page)).toHaveText(['Space', 'Colours', 'A puzzle for you']);
  await expect(notices(page)).toHaveCount(0);
  await visit(page, pathToFileURL(gift).href);
  await expect(page.getByText('Space').first()).toBeVisible();
});

test.describe('with no offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test.describe('on a phone', () => {
    test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

    test('six taps turn a photo into a mystery gift, which is solved from the disk', async ({
      page,
      library,
      site,
    }) => {
      const sent = [];
      page.context().on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
      await visit(page, await site());
      await expect(page.getByText('never leaves this device')).toBeVisible();
      await expectAccessible(page);

      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.getByText('Choose a picture').tap(),
      ]);
      // The second tap, in the phone's own picker.
      await chooser.setFiles({ ...(await photo(library)), mimeType: 'image/jpeg' });
      await expect(preview(page)).toBeVisible();
      await page.locator('.make-more summary').tap();
      await page.getByLabel('Mystery').tap();
      await button(page, 'Make the puzzle').tap();
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, GIFT).tap()]);
      await expectAccessible(page);
      expect(sent).toEqual([]);

      const gift = `${library}/${download.suggestedFilename()}`;
      await download.saveAs(gift);
      await page.context().setOffline(true);
      await openGift(page, pathToFileURL(gift).href);
      await readBoard(page);
      await expect(page.locator('img:not(.slider-tile img)').or(button(page, 'Reset'))).toHaveCount(0);
      await solveGift(page);
    });
  });

  test("playing loads none of the maker, and Share packs the site's own puzzles", async ({
    page,
    make,
    site,
    save,
    saveZip,
  }) => {
    await make('garden', '--grid', '3');
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
    await visit(page, `${await site()}#/play/garden`);
    await startGame(page, { choose: sliding({ level: 'Warm-up' }) });
    expect((await Promise.all(scripts)).join()).not.toMatch(/make-more|images of made puzzles/);

    await expect(button(page, 'Edit')).toHaveCount(0);
    await button(page, 'Share').click();
    const gift = await save(page, GIFT);
    expect(basename(gift)).toBe('garden.html');
    expect(readFileSync(gift, 'utf8')).toContain('data:image/jpeg');
    expect(Object.keys((await saveZip(page)).images)).toHaveLength(12);
    const lesson = unzipSync(readFileSync(await save(page, 'For Moodle or Canvas (SCORM)')));
    expect(Object.keys(lesson)).toEqual(['imsmanifest.xml', 'index.html']);
  });

  test('a made puzzle is played and kept, and has no link to give away', async ({
    page,
    library,
    site,
    browser,
  }) => {
    await visit(page, await site());
    await choosePicture(page, await photo(library));
    await page.getByLabel('Title').fill('For Ana');
    await button(page, 'Make the puzzle').dblclick();
    await page.getByRole('link', { name: 'Play it' }).click();
    await startGame(page, { name: 'Ana', choose: sliding({ level: 'Warm-up' }) });
    await button(page, 'Share').click();
    await expect(button(page, GIFT)).toBeVisible();
    await expect(page.getByLabel('Link', { exact: true })).toHaveCount(0);
    await page.keyboard.press('Escape');
    const address = page.url();
    await reload(page);
    await winSliding(page);
    await gallery(page);
    await expect(page.locator('.puzzle-card')).toHaveText([/For Ana.*Ana: \d+ moves/]);

    const elsewhere = await browser.newPage({ serviceWorkers: 'block' });
    await visit(elsewhere, address);
    await expect(elsewhere.getByText('stays in the browser that made it')).toBeVisible();
    await elsewhere.close();
  });

  test('a made puzzle is edited from the photo that was kept, and deleted with it', async ({
    page,
    library,
    site,
    saveZip,
  }) => {
    await visit(page, await site());
    await choosePicture(page, await photo(library));
    await page.getByLabel('Crop size').fill('80');
    await page.getByLabel('Message for the finish').fill('Well done');
    await finish(page);
    const before = await saveZip(page);
    const readyUrl = page.url();
    await page.getByRole('link', { name: 'Play it' }).click();
    await reload(page);

    async function edit(label, value) {
      await startGame(page);
      await button(page, 'Edit').click();
      await expect(page.getByLabel('Crop size')).toHaveValue('80');
      await page.getByLabel(label).fill(value);
      await button(page, 'Save changes').click();
    }
    await edit('Grid', '3');
    await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('new leaderboard');
    await page.getByRole('link', { name: 'Play it' }).click();
    await edit('Title', 'For Ana');
    await expect(title(page)).toHaveText('For Ana');
    await button(page, 'Share').click();
    const after = await saveZip(page);
    expect(after.puz).toMatch(/title: For Ana\nmessage: Well done\nnumber: 9\n/);
    const thumbnail = 'A-puzzle-for-you_thumbnail.webp';
    expect(after.images[thumbnail]).toEqual(before.images[thumbnail]);

    await page.keyboard.press('Escape');
    await button(page, 'Edit').click();
    await button(page, 'Delete puzzle').click();
    await button(page, 'Delete').click();
    await expect(page.getByText('There are no puzzles here yet.')).toBeVisible();
    expect((await storedKeys(page)).filter((key) => key.includes('made puzzles'))).toEqual([]);

    await button(page, 'Undo').click();
    await expect(button(page, 'Undo')).toBeHidden();
    await reload(page);
    await expect(page.getByRole('link', { name: /For Ana/ })).toBeVisible();

    // Where Back leads in the end.
    await page.goto(readyUrl);
    await expect(title(page)).toHaveText('Your puzzle is ready');
  });

  test('a pack from someone else opens from an empty gallery', async ({ page, make, cli, library, host }) => {
    await cli('export', '--maker', '--out', 'site');
    await make('garden', '--grid', '3');
    await cli('export', '--out', 'pack.zip');
    await visit(page, `${host.url}site/#/gallery`);
    await page.getByRole('link', { name: 'Open a gift' }).click();
    await page.locator('input[type=file]').setInputFiles(`${library}/pack.zip`);
    await button(page, 'Open it').click();
    await solveGift(page);
    await expect(page.getByRole('link', { name: 'Make your own' })).toHaveAttribute('href', '#/make');
  });

  test('a reload during the work says so, and leaves nothing half-made', async ({ page, library, site }) => {
    await visit(page, await site());
    await choosePicture(page, await photo(library));
    await inWorkers(page, () => {
      OffscreenCanvas.prototype.convertToBlob = () => new Promise(() => {});
    });
    await submit(page);
    await expect(page.getByText('Cutting it up…')).toBeVisible();
    await reload(page);
    await expect(page.getByText('reloaded before this puzzle was kept')).toBeVisible();
    await button(page, 'OK').click();
    await gallery(page);
    await expect(page.getByText('There are no puzzles here yet.')).toBeVisible();
  });

  const TROUBLES = {
    blocked: () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
    },
    full: () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    },
  };
  for (const [trouble, cause] of Object.entries(TROUBLES)) {
    test(`with storage ${trouble}, the page says that the puzzle is not kept, and it still downloads`, async ({
      page,
      library,
      site,
      saveZip,
    }) => {
      await page.addInitScript(cause);
      await visit(page, await site());
      await choosePicture(page, await photo(library));
      await finish(page);
      await expect(page.getByText('This puzzle is not kept')).toBeVisible();
      expect(Object.keys((await saveZip(page)).images)).toHaveLength(19);
      await page.getByRole('link', { name: 'Play it' }).click();
      await expect(setupDialog(page)).toBeVisible();
    });
  }

  test('the share sheet gets the gift, at a second tap if packing outlasted the first', async ({
    page,
    library,
    site,
  }) => {
    await page.addInitScript(() => {
      window.shared = [];
      navigator.canShare = ({ files }) => files.every(({ type }) => type === 'text/html');
      navigator.share = async ({ files: [file] }) => {
        if (window.shared.push(file.name) === 1) throw new DOMException('Too late', 'NotAllowedError');
        throw new DOMException('Closed', 'AbortError');
      };
    });
    await visit(page, await site());
    await choosePicture(page, await photo(library));
    await page.getByLabel('Title').fill('For Ana');
    await finish(page);
    await button(page, 'Send the gift…').click();
    await button(page, 'The gift is packed. Send it…').click();
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual(['For-Ana.html', 'For-Ana.html']);
    await expect(page.getByText('could not be')).toHaveCount(0);
  });
});
