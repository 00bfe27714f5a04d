import { expect } from '@playwright/test';
import { cellsAlong } from '../../schema/kinds/slider/position.ts';
import { HINT_BUDGET, solve } from '../../schema/kinds/slider/solver/solve.ts';
import { positionFromLabels } from '../testing/slider-labels.ts';
import { startGame, visit } from './fixtures.ts';

/** The board's buttons, row by row. They are gone once the game has ended. */
export function cells(page) {
  return page.getByRole('group', { name: /^Board/ }).getByRole('button');
}

/** The position, as a screen reader would learn it. */
export async function readBoard(page) {
  await expect(cells(page).first()).toBeVisible();
  const labels = await cells(page).evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));
  return positionFromLabels(labels);
}

/** The tile that is drawn in each cell, or null, going by where the pictures are on the screen. */
export function readPicture(page) {
  return page.locator('.slider .slider-picture').evaluate((picture) => {
    const side = Number(picture.style.getPropertyValue('--side'));
    const { x, y, width } = picture.getBoundingClientRect();
    const drawn = Array(side * side).fill(null);
    for (const image of picture.querySelectorAll('img')) {
      const [tile, whole] = [image.parentElement, image].map((element) => element.getBoundingClientRect());
      const cellAt = (left, top) =>
        Math.round((top / width) * side) * side + Math.round((left / width) * side);
      // Each tile is a window on the sharp picture.
      drawn[cellAt(tile.x - x, tile.y - y)] = cellAt(tile.x - whole.x, tile.y - whole.y);
    }
    return drawn;
  });
}

export function routeHome(position) {
  return solve(position, HINT_BUDGET).route;
}

/** Clicks the tiles that `route` moves. */
export async function clickAlong(page, route) {
  for (const cell of cellsAlong(await readBoard(page), route)) await cells(page).nth(cell).click();
}

export async function pressAlong(page, route) {
  const keys = { U: 'ArrowUp', L: 'ArrowLeft', D: 'ArrowDown', R: 'ArrowRight' };
  for (const way of route) await page.keyboard.press(keys[way]);
}

/** Wins the game on screen by clicks, in the fewest moves, and returns how many that took. */
export async function winSliding(page) {
  const route = routeHome(await readBoard(page));
  await clickAlong(page, route);
  await expect(page.getByRole('heading', { name: 'You win!' })).toBeVisible();
  return route.length;
}

/** Uses up the moves that are left, which must be more than one away from winning, by going to and fro. */
export async function loseSliding(page) {
  const read = async (label) => Number(await page.locator(`[data-stat="${label}"]`).textContent());
  const [there] = routeHome(await readBoard(page));
  const left = (await read('Limit')) - (await read('Moves'));
  await clickAlong(page, (there + { U: 'D', D: 'U', L: 'R', R: 'L' }[there]).repeat(left).slice(0, left));
  await expect(page.getByRole('heading', { name: 'Out of moves' })).toBeVisible();
}

/** For `startGame`: `{ choose: sliding({ limit: 5 }) }`, or `sliding({ level: 'Warm-up' })` for a short game. */
export function sliding({ limit, level }) {
  return async (dialog) => {
    if (limit === null) await dialog.getByLabel('No limit').check();
    else if (limit) await dialog.getByLabel('Move limit').fill(String(limit));
    if (level) await dialog.getByRole('radio', { name: level }).check();
  };
}

/** Makes a classic puzzle, serves it and starts a game. */
export async function openSliding({ page, make, launch }, { grid = 3, ...choices } = {}) {
  await make('garden', '--grid', String(grid));
  await visit(page, (await launch()).url);
  await startGame(page, { choose: sliding(choices) });
}
