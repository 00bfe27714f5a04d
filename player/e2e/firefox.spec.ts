import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { cellsAlong } from '../../schema/kinds/slider/position.ts';
import { positionFromLabels } from '../testing/slider-labels.ts';
import { launchFirefox } from './firefox.ts';
import { expect } from './fixtures.ts';
import { photo } from './make.ts';
import { GIFT, test } from './maker.ts';
import { routeHome } from './sliding.ts';

const CELLS = '[aria-label^="Board"] button';
const HEIC = fileURLToPath(new URL('../../tools/picture/testing/quarters.heic', import.meta.url));

async function open(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => {
    document.querySelector('.splash-skip')?.click();
    return document.querySelector('#app main:not(.splash)');
  });
}

function press(page, element, text) {
  return page.locator(`${element}::-p-text("${text}")`).click();
}

async function make(page, file) {
  await (await page.waitForSelector('input[type=file]')).uploadFile(file);
  await page.waitForSelector(`img[alt="Preview of ${basename(file)}"]`);
  await press(page, 'button', 'Make the puzzle');
  await page.waitForSelector('.make-result img');
}

async function win(page) {
  await page.waitForSelector(CELLS);
  const position = positionFromLabels(
    await page.$$eval(CELLS, (cells) => cells.map((cell) => cell.ariaLabel)),
  );
  for (const cell of cellsAlong(position, routeHome(position))) await (await page.$$(CELLS))[cell].click();
  await page.waitForSelector('::-p-text("Happy birthday")');
}

test('Firefox makes a puzzle, plays it, and solves its gift from the disk', async ({ library, site }) => {
  const downloads = join(library, 'downloads');
  mkdirSync(downloads);
  await photo(library, 'garden.jpg');
  const url = await site();
  const browser = await launchFirefox(downloads);
  try {
    const [page] = await browser.pages();
    await open(page, url);
    await make(page, HEIC);
    await press(page, 'a', 'Make another');

    await page.locator('.make-fields textarea').fill('Happy birthday');
    await page.locator('.make-more summary').click();
    await page.locator('.make-more input[type=text]').fill('Garden');
    await make(page, join(library, 'garden.jpg'));
    await press(page, 'button', GIFT);
    const gift = join(downloads, 'Garden.html');
    await expect.poll(() => existsSync(gift) && readFileSync(gift, 'utf8')).toContain('</html>');

    await press(page, 'a', 'Play it');
    await press(page, 'label', 'Warm-up');
    await page.locator('dialog button[type=submit]').click();
    await win(page);

    await open(page, pathToFileURL(gift).href);
    await press(page, 'button', 'Open it');
    await win(page);
  } finally {
    await browser.close();
  }
});
