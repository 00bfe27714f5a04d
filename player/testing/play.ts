// What a player does and sees in a tab of `openBrowser`.
import { fireEvent, within } from '@testing-library/preact';
import { expect } from 'vitest';
import { cellsAlong, reversed } from '../../schema/kinds/slider/position.ts';
import { HINT_BUDGET, solve } from '../../schema/kinds/slider/solver/solve.ts';
import { searchWordOf } from '../../schema/kinds/words/testing/games.ts';
import { TIMEOUT_MS } from './browser.ts';
import { positionFromLabels } from './slider-labels.ts';

/** As `expect`, but reads again until the assertion holds. */
export function eventually(read) {
  return expect.poll(read, { interval: 5, timeout: TIMEOUT_MS });
}

export function texts(tab, selector) {
  return [...tab.window.document.querySelectorAll(selector)].map(({ textContent }) => textContent);
}

export const stat = (tab, label) => texts(tab, `[data-stat="${label}"]`)[0];
export const title = (tab) => texts(tab, 'h1')[0];
export const notices = (tab) => texts(tab, '.notice');
export const result = (tab) => tab.queryByRole('region', { name: 'Result' })?.textContent;
export const leaderboard = (tab) => tab.getByRole('region', { name: 'Leaderboard' }).textContent;
export const setupDialog = (tab) => tab.findByRole('dialog', { name: 'New game' });

/** Clicks, and lets the page draw the outcome. */
async function click(element) {
  element.click();
  await new Promise(setImmediate);
}

export async function press(tab, name) {
  await click(await tab.findByRole('button', { name }));
}

export async function follow(tab, name) {
  tab.goTo((await tab.findByRole('link', { name })).getAttribute('href'));
}

export async function fill(tab, label, value) {
  fireEvent.input(await tab.findByLabelText(label), { target: { value } });
  await new Promise(setImmediate);
}

/** Fills in the new-game dialog and plays. A `limit` of null is none. */
export async function startGame(tab, { name, limit, level } = {}) {
  const dialog = await setupDialog(tab);
  if (name) await fill(tab, 'Your name', name);
  if (limit === null) await click(tab.getByLabelText('No limit'));
  else if (limit) await fill(tab, /^Move limit/, String(limit));
  if (level) await click(within(dialog).getByRole('radio', { name: new RegExp(level) }));
  await press(within(dialog), 'Play');
  await eventually(() => dialog.isConnected).toBe(false);
}

/** The notice on screen that is no failure, such as that of a game that was put away. */
export const gameNotice = (tab) => texts(tab, '.game-notice p')[0];

/** Opens a puzzle with Load, by its file's name. */
export async function load(tab, name) {
  await press(tab, 'Load');
  const dialog = await tab.findByRole('dialog', { name: 'Load a puzzle' });
  await fill(tab, 'File name', name);
  await press(within(dialog), 'Open');
  await eventually(() => tab.window.location.hash).toBe(`#/play/${name}`);
  await eventually(() => dialog.isConnected).toBe(false);
}

/** There is no layout here, so a board that measures its room is told one. Call it before the board is drawn. */
export function giveRoom({ window }, offsetWidth = 800, offsetHeight = 600) {
  window.ResizeObserver = class {
    constructor(onResize) {
      this.observe = (element) => {
        Object.defineProperties(element, {
          offsetWidth: { value: offsetWidth },
          offsetHeight: { value: offsetHeight },
        });
        onResize([]);
      };
    }

    disconnect() {}
  };
}

/** Types the best word on a standard Wordless board. */
export async function playSearchWord(tab) {
  await eventually(() => texts(tab, '.words-tile').length).toBe(77);
  const letters = texts(tab, '.words-tile').map(([letter]) => letter.toLowerCase());
  const { word } = searchWordOf({ columns: 11, rows: 7, list: [], letters: letters.join('') });
  for (const key of [...word, 'Enter']) fireEvent.keyDown(tab.window.document.body, { key });
}

/** A sliding board's buttons, row by row. They are gone once the game has ended. */
export function cells(tab) {
  return [...tab.window.document.querySelectorAll('[aria-label^="Board"] button')];
}

export async function readBoard(tab) {
  await eventually(() => cells(tab).length).toBeGreaterThan(0);
  return positionFromLabels(cells(tab).map((cell) => cell.getAttribute('aria-label')));
}

export async function routeHome(tab) {
  return solve(await readBoard(tab), HINT_BUDGET).route;
}

export async function clickAlong(tab, route) {
  for (const cell of cellsAlong(await readBoard(tab), route)) await click(cells(tab)[cell]);
}

export async function moveTwice(tab) {
  await clickAlong(tab, (await routeHome(tab)).slice(0, 2));
}

/** Wins the sliding game in the fewest moves, and returns how many that took. */
export async function win(tab) {
  const route = await routeHome(tab);
  await clickAlong(tab, route);
  await tab.findByText('You win!', { selector: 'h2' });
  return route.length;
}

/** Uses up the moves that are left, which must be more than one away from winning, by going to and fro. */
export async function lose(tab) {
  const [there] = await routeHome(tab);
  const left = stat(tab, 'Limit') - stat(tab, 'Moves');
  await clickAlong(tab, (there + reversed(there)).repeat(left).slice(0, left));
  await tab.findByText('Out of moves', { selector: 'h2' });
}
