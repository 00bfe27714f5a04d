import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { OAK } from '../../schema/kinds/crossword/testing/contract.ts';
import { cellsAlong } from '../../schema/kinds/slider/position.ts';
import { runsIn } from '../../schema/lists/testing/find-words.ts';
import { writePuz } from '../../schema/puz/write.ts';
import { positionFromLabels } from '../testing/slider-labels.ts';
import { photo } from './make.ts';
import { test } from './maker.ts';
import { routeHome } from './sliding.ts';
import { withWebKit } from './webkit.ts';

const CELLS = '[aria-label^="Board"] button';

async function positionIn(browser) {
  await browser.find(CELLS);
  const labels = await browser.evaluate(
    (cells) => [...document.querySelectorAll(cells)].map((cell) => cell.ariaLabel),
    CELLS,
  );
  return positionFromLabels(labels);
}

async function slideHome(browser) {
  const position = await positionIn(browser);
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

// The hunt's test plays the other kinds in WebKit.
test('WebKit plays a word search and a crossword', async ({ library, cli, launch }) => {
  writeFileSync(join(library, 'pets.txt'), 'rabbit\ntortoise');
  await cli('make', 'pets.txt', '--message', 'Well found');
  writeFileSync(join(library, 'puzzles/oak.puz'), writePuz({ ...OAK, message: 'Well spelled' }));
  const { url } = await launch();
  await withWebKit(library, async (browser) => {
    await browser.open(`${url}#/gift/pets`);
    await browser.click('button', 'Open it');
    await browser.find('[data-cell]');
    const letters = await browser.evaluate(() =>
      [...document.querySelectorAll('[data-cell]')].map((cell) => cell.textContent),
    );
    for (const word of ['RABBIT', 'TORTOISE']) {
      const { cells } = runsIn(letters).find(({ text }) => text === word);
      for (const cell of [cells[0], cells.at(-1)]) await browser.click(`[data-cell="${cell}"]`);
    }
    await browser.find('h1', 'Well found');

    await browser.open(`${url}#/gift/oak`);
    await browser.click('button', 'Open it');
    const TAB = '\uE004';
    for (const [clue, keys] of [
      ['1 across', `acorn${TAB}`],
      ['2 down', `oak${TAB}`],
      ['3 down', 'nest'],
    ]) {
      await browser.find('input:focus', `${clue}, letter 1`);
      await browser.type(keys);
    }
    await browser.find('h1', 'Well spelled');
  });
});

test('a page that WebKit freezes in the middle of a save holds up no other, and loses no move', async ({
  library,
  make,
  launch,
}) => {
  await make('lake', '--grid', '3', '--message', 'Happy birthday');
  const { url } = await launch();
  await withWebKit(library, async (browser) => {
    await browser.open(`${url}#/gift/lake`);
    await browser.click('button', 'Open it');
    const position = await positionIn(browser);
    const [cell] = cellsAlong(position, routeHome(position));
    await browser.evaluate(
      (tile) => addEventListener('pagehide', () => document.querySelector(tile).click()),
      `${CELLS}:nth-of-type(${cell + 1})`,
    );

    await browser.open(`${url}#/gift/lake`);
    await browser.click('button', 'Carry on');
    await slideHome(browser);
    await browser.find('h1', 'Happy birthday');
  });
});
