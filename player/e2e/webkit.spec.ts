import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cellsAlong } from '../../schema/kinds/slider/position.ts';
import { positionFromLabels } from '../testing/slider-labels.ts';
import { photo } from './make.ts';
import { test } from './maker.ts';
import { routeHome } from './sliding.ts';
import { withWebKit } from './webkit.ts';

const CELLS = '[aria-label^="Board"] button';

async function slideHome(browser) {
  await browser.find(CELLS);
  const labels = await browser.evaluate(
    (cells) => [...document.querySelectorAll(cells)].map((cell) => cell.ariaLabel),
    CELLS,
  );
  const position = positionFromLabels(labels);
  for (const cell of cellsAlong(position, routeHome(position)))
    await browser.click(`${CELLS}:nth-of-type(${cell + 1})`);
}

test('WebKit makes a puzzle, and solves a gift from the disk', async ({ library, site, make, cli }) => {
  await photo(library, 'garden.jpg');
  await make('lake', '--grid', '3', '--level', 'warm-up', '--message', 'Happy birthday');
  await cli('export', 'puzzles/lake.puz', '--out', 'gift.html');
  const url = await site();
  await withWebKit(library, async (browser) => {
    await browser.open(`${url}#/make`);
    await browser.fill('input[type=file]', join(library, 'garden.jpg'));
    await browser.find('img[alt="Preview of garden.jpg"]');
    await browser.click('button', 'Make the puzzle');
    await browser.find('h1', 'Your puzzle is ready');

    await browser.open(pathToFileURL(join(library, 'gift.html')).href);
    await browser.click('button', 'Open it');
    await slideHome(browser);
    await browser.find('h1', 'Happy birthday');
  });
});
