import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../tools/package-path.ts';
import { ownerOf, visitor } from '../../tools/server/testing/visitor.ts';
import { entriesOf, upload, whileHeldUp } from '../../tools/server/uploads/testing/uploads.ts';
import { WORKER_COUNT } from '../../tools/server/uploads/workers.ts';
import {
  expect,
  expectAccessible,
  PHONE,
  reload,
  result,
  setupDialog,
  startGame,
  test,
  visit,
} from './fixtures.ts';
import { finishJigsaw } from './jigsaw.ts';
import { chooseFile, choosePicture, openMakePage, photo, preview, submit } from './make.ts';
import { cells, sliding, winSliding } from './sliding.ts';

const MARKUP = '</script><b>';

function puzText(library) {
  const [file] = entriesOf(library, 'puzzles');
  return readFileSync(join(library, 'puzzles', file), 'utf8');
}

test('a photo becomes a puzzle that is won at once, and its words stay text', { tag: '@journey' }, async ({
  page,
  launch,
  library,
}) => {
  await openMakePage(page, await launch());
  await submit(page);
  await expect(page.getByRole('main').getByText('Choose a picture first.')).toBeVisible();
  await expectAccessible(page);

  await choosePicture(page, await photo(library));
  await page.getByLabel('Grid').fill('3');
  await page.getByLabel('Title').fill(`Gran ${MARKUP}`);
  await page.getByLabel('Message for the finish').fill(`Our #1 & only ${MARKUP}`);
  await submit(page);
  await expect(setupDialog(page)).toContainText(`Gran ${MARKUP}`);
  await startGame(page, { name: 'Ada', choose: sliding({ level: 'Warm-up' }) });
  await expect(cells(page)).toHaveCount(9);
  await winSliding(page);
  await expect(result(page)).toContainText(`Our #1 & only ${MARKUP}`);
  await expect(page.locator('b')).toHaveCount(0);
  expect(puzText(library)).toContain('kind: slider');

  await page.getByRole('banner').getByRole('link', { name: /^Make/ }).click();
  await expect(page.getByLabel('Title')).toHaveValue('');
  await expect(preview(page)).toBeHidden();
});

test('a HEIC is previewed, made whole and classic, and its warnings are shown', async ({
  page,
  launch,
  library,
}) => {
  await openMakePage(page, await launch());
  const buffer = readFileSync(packagePath('tools/picture/testing/turned-p3.heic'));
  await choosePicture(page, { name: `${MARKUP.replace('/', '')}.heic`, buffer });

  await page.getByLabel('Keep the whole picture').check();
  await submit(page);

  await expect(page.getByRole('region', { name: 'Warnings' })).toContainText(
    '<script><b>.heic: the picture is enlarged from 96',
  );
  expect(puzText(library)).toMatch(/^name: script-b\nnumber: 16\nsize: 110\n/);
  await page.getByRole('link', { name: 'Play it' }).click();
  await expect(setupDialog(page)).toBeVisible();
});

test('a picture may be dropped or pasted, while pasted text still goes into its field', async ({
  page,
  launch,
  library,
}) => {
  await openMakePage(page, await launch());
  const bytes = [...(await photo(library)).buffer];
  const send = (target, type, name, text) =>
    target.evaluate(
      (element, { type, name, text, bytes }) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], name));
        if (text) data.setData('text/plain', text);
        const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        const isLeftToBrowser = element.dispatchEvent(
          new (type === 'drop' ? DragEvent : ClipboardEvent)(type, init),
        );
        return isLeftToBrowser;
      },
      { type, name, text, bytes },
    );
  // The page starts listening just after it is first drawn.
  await expect.poll(() => send(page.getByRole('banner'), 'drop', 'dropped.jpg')).toBe(false);
  await expect(preview(page, 'dropped.jpg')).toBeVisible();
  await send(page.getByLabel('Title'), 'paste', 'pasted.jpg');
  await expect(preview(page, 'pasted.jpg')).toBeVisible();
  expect(await send(page.getByLabel('Title'), 'paste', 'cells.png', 'From a spreadsheet')).toBe(true);
});

test('a failure says why, and keeps what was typed, also across a reload', async ({
  page,
  launch,
  library,
}) => {
  await openMakePage(page, await launch());
  const problem = page.getByRole('alertdialog');
  await page.getByLabel('Title').fill('For Gran');
  await page.getByLabel('Message for the finish').fill('With love');
  const good = await photo(library);
  await choosePicture(page, good);
  await chooseFile(page, { name: 'page.jpg', buffer: Buffer.from('<!doctype html><p>Not found') });
  await expect(problem).toContainText('page.jpg: ');
  await problem.getByRole('button', { name: 'OK' }).click();
  await expect(preview(page, good.name)).toBeVisible();

  // A browser shows the half that is there, so only the maker finds the fault.
  await choosePicture(page, { name: 'half.jpg', buffer: good.buffer.subarray(0, good.buffer.length / 2) });
  await submit(page);
  await expect(problem).toContainText('half.jpg: this JPEG file is cut short');
  await problem.getByRole('button', { name: 'OK' }).click();
  await expect(preview(page, 'half.jpg')).toBeVisible();
  await reload(page);
  await expect(page.getByLabel('Title')).toHaveValue('For Gran');
  await expect(page.getByLabel('Message for the finish')).toHaveValue('With love');
});

test('a jigsaw is made from the same picture, with the pieces that the page promised', async ({
  page,
  launch,
  library,
}) => {
  await openMakePage(page, await launch());
  await choosePicture(page, await photo(library));
  await page.getByRole('radio', { name: 'Jigsaw' }).check();
  await page.getByRole('slider', { name: 'Pieces' }).fill('1');
  const preview = page.locator('.cut-lines path');
  const classic = await preview.getAttribute('d');
  await page.getByRole('radio', { name: 'Hexagons' }).check();
  await expect(preview).not.toHaveAttribute('d', classic);
  await expect(page.getByRole('slider', { name: 'Pieces' })).toHaveAttribute('aria-valuetext', '6, in 3×2');
  await page.getByLabel('Message for the finish').fill(MARKUP);
  await expectAccessible(page);
  await submit(page);
  await startGame(page, { name: 'Ada' });
  expect(puzText(library)).toContain('rows: 2\ncolumns: 3\ncut: hexagons\n');
  await finishJigsaw(page);
  await expect(result(page)).toContainText(MARKUP);
});

test('Wordless is made from typed words, or from a chosen list', async ({ page, launch, library }) => {
  await page.setViewportSize(PHONE);
  await openMakePage(page, await launch());
  await page.getByRole('radio', { name: 'Wordless' }).check();
  await page.getByLabel('Your own words').fill(`comet, planet\n${MARKUP}`);
  await page.getByLabel('Columns').fill('6');
  await page.getByLabel('Rows').fill('5');
  await page.getByLabel('Same letters for everyone').check();
  await expectAccessible(page);
  await submit(page);
  await expect(page.getByRole('region', { name: 'Warnings' })).toContainText(/line 2: .*<\/script><b>/);
  expect(puzText(library)).toMatch(/columns: 6\nrows: 5\nseed: \d+\nwords: comet, ?planet\n/);

  await page.getByRole('link', { name: 'Make another version' }).click();
  await expect(page.getByLabel('Your own words')).toHaveValue(/^comet/);
  await chooseFile(page, {
    name: 'spelling.csv',
    buffer: Buffer.from('\ufeffbecause,weil\r\nfriend,Freund\r\n', 'utf16le'),
  });
  await expect(page.getByText('Words from spelling.csv')).toBeVisible();
  await expect(page.getByLabel('Word 2')).toHaveValue('friend');
  await page.getByLabel('Column of words').selectOption('All columns');
  await expect(page.getByLabel('Word 2')).toHaveValue('weil');
  await page.getByLabel('Column of words').selectOption('1: because');
  await expect(page.getByText('2 words', { exact: true })).toBeVisible();
  await submit(page);
  await startGame(page);
  expect(readFileSync(join(library, 'puzzles/spelling.puz'), 'utf8')).toMatch(/words: because, ?friend\n/);
});

test('on a site the maker waits in line through a reload and a crash, gets a link, and may delete', async ({
  page,
  browser,
  launch,
  library,
}) => {
  await page.setViewportSize(PHONE);
  const server = await launch('serve');
  await openMakePage(page, server);
  await choosePicture(page, await photo(library));
  await page.getByLabel('Title').fill('Just for us');
  const place = page.getByRole('main').getByRole('status');
  await whileHeldUp(library, async () => {
    for (let ahead = 0; ahead < WORKER_COUNT + 2; ahead++)
      await upload(visitor(server.url), { kind: 'words' });
    await submit(page);
    await expect(place).toHaveText('You are number 3 in line.');
    await reload(page);
    await expect(place).toHaveText('You are number 3 in line.');
    await server.stop('SIGKILL');
  });
  await expect(place).toContainText('not answering');
  await expectAccessible(page);
  await launch('serve', '--port', new URL(server.url).port);

  const link = await page.getByLabel('Link to keep and share').inputValue();
  await expect(page.getByText('It is unlisted')).toBeVisible();
  await expectAccessible(page);
  const friend = await browser.newPage();
  await visit(friend, link);
  await expect(setupDialog(friend)).toContainText('Just for us');
  await friend.close();

  await page.getByRole('link', { name: 'Play it' }).click();
  await startGame(page, { name: 'Ada' });
  await page.getByRole('button', { name: /^Delete/ }).click();
  await page
    .getByRole('alertdialog')
    .or(page.getByRole('dialog'))
    .getByRole('button', { name: /^Delete/ })
    .click();
  await expect.poll(() => entriesOf(library, 'Images')).toEqual([]);
});

test('a slow upload shows how much has been sent', async ({ page, launch, library }) => {
  await openMakePage(page, await launch('serve'));
  const { name, buffer } = await photo(library);
  await choosePicture(page, { name, buffer: Buffer.concat([buffer, Buffer.alloc(2e6)]) });
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: -1,
    uploadThroughput: 50_000,
  });
  await submit(page);
  await expect(page.getByRole('button', { name: /^Sending… [1-9]\d?%$/ })).toBeVisible();
});

test('closed uploads are announced before anything is typed', async ({ page, launch }) => {
  const server = await launch('serve');
  await ownerOf(server).put('api/site', { uploadsOpen: false });
  await openMakePage(page, server);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('closed uploads');
});
