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
  await button(page, 'Download the PDF').click();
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
    expect(readFileSync(await download(page)).equals(readFileSync(join(library, 'cli.pdf')))).toBe(true);
  }
});

test('Share prints sliding tiles under play, on the paper of the locale', async ({ page, make, launch }) => {
  await page.setViewportSize(PHONE);
  await make('garden', '--grid', '2');
  await openPrinting(page, (await launch()).url);
  await page.getByLabel('Width in inches').fill('4');
  const [tiles] = await readPdf(await download(page));
  expect(tiles.width).toBeCloseTo(215.9, 1);
  expect(tiles.images.map(({ width }) => width.toFixed(1))).toEqual(['50.8', '50.8', '50.8']);
  await expect(page.getByText('4 × 4 in, tiles of 2 × 2 in, 55 dpi')).toBeVisible();
  await expectAccessible(page);
});
