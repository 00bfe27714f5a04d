import { pathOf, searchWordOf } from '../../../schema/kinds/words/testing/games.ts';
import { expect, startGame, visit } from '../fixtures.ts';

export async function openGame({ page, cli, launch }, ...options) {
  await cli('make', '--kind', 'words', ...options);
  await visit(page, (await launch()).url);
  await startGame(page);
  await lettersOn(page);
}

export function tile(page, cell) {
  return page.locator(`.words-tile[data-cell="${cell}"]`);
}

export function readout(page) {
  return page.locator('.words-readout');
}

/** The standard board's letters, as soon as they show. */
export async function lettersOn(page) {
  const tiles = page.locator('.words-tiles');
  await expect(tiles).toHaveText(/^([A-Z]\d+){77}$/);
  return (await tiles.textContent()).replace(/\d/g, '').toLowerCase();
}

async function boardOn(page) {
  return { columns: 11, rows: 7, list: [], letters: await lettersOn(page) };
}

export async function pathOn(page, word) {
  return pathOf(await boardOn(page), word);
}

export async function searchWordOn(page) {
  const board = await boardOn(page);
  const found = searchWordOf(board);
  return { ...found, path: pathOf(board, found.word) };
}

export async function centreOf(page, cell) {
  const { x, y, width, height } = await tile(page, cell).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function moveTo(page, cell) {
  const { x, y } = await centreOf(page, cell);
  await page.mouse.move(x, y);
}

/** Leaves the button down. */
export async function dragAlong(page, [first, ...rest]) {
  await moveTo(page, first);
  await page.mouse.down();
  for (const cell of rest) await moveTo(page, cell);
}

export async function typeWord(page, word) {
  await expect(tile(page, 0)).toBeAttached();
  await page.keyboard.type(word);
  await page.keyboard.press('Enter');
}
