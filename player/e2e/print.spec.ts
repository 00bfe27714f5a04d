import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPdf } from '../../tools/commands/print/testing/read-pdf.ts';
import { test } from './exports.ts';
import { button, command, expect, expectAccessible, PHONE, startGame, visit } from './fixtures.ts';

async function openPrinting(page, url) {
  await visit(page, url);
  await startGame(page);
  await command(page, 'Share');
  await page.getByText('Print it', { exact: true }).click();
}

async function download(page) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: /Download the (PDF|SVG)/ }).click();
  return (await downloading).path();
}

test('a static site prints the very PDF that the command does', async ({
  page,
  library,
  make,
  cli,
  host,
}) => {
  await make('lake', '--kind', 'jigsaw', '--pieces', '12');
  writeFileSync(join(library, 'space.txt'), 'comet orbit planet');
  await cli('make', 'space.txt', '--kind', 'words');
  await cli('export', '--out', 'site');
  for (const [name, label, choice, ...flags] of [
    ['lake', 'Width in cm', '30', '--width', '30cm'],
    ['space', 'Word search', 'easy', '--level', 'easy'],
  ]) {
    await page.goto('about:blank');
    await openPrinting(page, `${host.url}site/#/play/${name}`);
    await page.getByLabel('Paper').selectOption('A4');
    await (name === 'lake'
      ? page.getByLabel(label).fill(choice)
      : page.getByLabel(label).selectOption(choice));
    await cli('print', name, '--out', 'cli.pdf', '--paper', 'a4', ...flags);
    // Only the command marks a file as its own.
    const unmarked = readFileSync(join(library, 'cli.pdf'), 'latin1').replace(
      /% puzzle-tools sha256:\w+\n/,
      '',
    );
    expect(readFileSync(await download(page), 'latin1') === unmarked).toBe(true);
  }
});

test('Share prints sliding tiles under play, on the paper of the locale', async ({ page, make, launch }) => {
  await page.setViewportSize(PHONE);
  await make('garden', '--grid', '2');
  await openPrinting(page, (await launch()).url);
  await page.getByLabel('Width in inches').fill('4');
  const [tiles] = await readPdf(await download(page));
  expect(tiles.width).toBeCloseTo(215.9, 1);
  // Each tile is a part of the one sharp picture.
  expect(tiles.images.map(({ width }) => width.toFixed(1))).toEqual(['101.6', '101.6', '101.6']);
  await expect(page.getByText('4 × 4 in, tiles of 2 × 2 in, 150 dpi')).toBeVisible();
  await expectAccessible(page);
});

test('the form makes a pack, an SVG and a book, and names what is wrong with a size', async ({
  page,
  library,
  cli,
  launch,
}) => {
  await page.setViewportSize(PHONE);
  writeFileSync(join(library, 'space.txt'), 'comet\norbit\nplanet');
  await cli('make', 'space.txt', '--name', 'moon');
  await cli('make', 'space.txt');
  await openPrinting(page, `${(await launch()).url}#/play/space`);
  await page.getByLabel('Different copies').fill('3');
  await page.getByLabel('Answers').selectOption('none');
  expect(await readPdf(await download(page))).toHaveLength(3);

  await page.getByLabel('Print as').selectOption('svg');
  expect(readFileSync(await download(page), 'utf8')).toContain('>comet</text>');

  await page.getByLabel('Print as').selectOption('book');
  await page.getByLabel('Title').fill('Stars');
  await page.getByLabel('Paper').selectOption('other');
  await page.getByLabel('Width × height').fill('17 x 24 cm');
  const [front] = await readPdf(await download(page));
  expect([front.texts, Math.round(front.width)]).toEqual([['Stars', '2 puzzles'], 170]);
  await expectAccessible(page);

  await page.getByLabel('Width × height').fill('17 x 24');
  await button(page, 'Download the PDF').click();
  await expect(page.getByText('is no paper size')).toBeVisible();
});
