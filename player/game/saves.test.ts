import { copyFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startSite } from '../../tools/server/testing/servers.ts';
import { openBrowser } from '../testing/browser.ts';
import { closeBeforeSaving } from '../testing/closing.ts';
import { createLibrary, scoresOn } from '../testing/library.ts';
import {
  clickAlong,
  eventually,
  fill,
  gameNotice,
  load,
  moveTwice,
  press,
  readBoard,
  result,
  setupDialog,
  startGame,
  stat,
  title,
  win,
} from '../testing/play.ts';

const expectMoves = (tab, moves) => eventually(() => stat(tab, 'Moves')).toBe(moves);
const offersGame = async (tab) => (await setupDialog(tab)).textContent.includes('Continue your game');

async function midGame(library = createLibrary(), hash = '#/play/life') {
  const { url, browser, tab } = await library.play(hash);
  await startGame(tab);
  await moveTwice(tab);
  return { url, browser, tab, board: await readBoard(tab) };
}

test('Load asks about a game in progress, however short', async () => {
  const { tab, board } = await midGame();
  await load(tab, 'dandelion');
  await expectMoves(tab, '0');
  await load(tab, 'life');
  await press(tab, /Continue your game/);
  expect(await readBoard(tab)).toEqual(board);
});

test('moves that a closing page had no time to save are there on return', async () => {
  const { url, browser, tab } = await midGame();
  const board = await closeBeforeSaving(browser, tab, async () => {
    await moveTwice(tab);
    return readBoard(tab);
  });

  const next = await browser.open(`${url}#/play/life`);
  await press(next, /Continue your game/);
  await expectMoves(next, '4');
  expect(await readBoard(next)).toEqual(board);
});

test('a game that was replaced or quit comes back from its notice, or later from the dialog', async () => {
  const { tab, board } = await midGame();
  await press(tab, 'New game');
  await startGame(tab);
  await press(tab, 'Bring it back');
  await eventually(() => readBoard(tab)).toEqual(board);

  await press(tab, 'Quit');
  await eventually(() => title(tab)).toBe('Thanks for playing');
  await press(tab, 'Bring it back');
  await eventually(() => readBoard(tab)).toEqual(board);

  await press(tab, 'New game');
  await startGame(tab);
  await tab.reload();
  await press(tab, 'New game');
  await press(tab, /Bring back your earlier game/);
  await eventually(() => readBoard(tab)).toEqual(board);
});

test('Reset asks first in a long ranked game, and its notice brings the attempt back, still ranked', async () => {
  const { browser, tab, board } = await midGame();
  browser.skippedMs += 3 * 60_000;
  await press(tab, 'Reset');
  await press(tab, 'Keep playing');
  expect(await readBoard(tab)).toEqual(board);
  await press(tab, 'Reset');
  await press(tab, 'Reset the game');
  await eventually(() => stat(tab, 'Ranked')).toBe('No');
  await press(tab, 'Bring it back');
  await eventually(() => readBoard(tab)).toEqual(board);
  expect(stat(tab, 'Time')).toMatch(/^3:/);
  await win(tab);
  await eventually(() => result(tab)).toContain('Number 1');
});

test('Reset never takes the place of the kept game, even when the reset game is put away in its turn', async () => {
  const { tab, board } = await midGame();
  await press(tab, 'New game');
  await startGame(tab);
  await expectMoves(tab, '0');
  await press(tab, 'Reset');
  await eventually(() => gameNotice(tab)).toBeUndefined();
  await press(tab, 'New game');
  await startGame(tab);
  await press(tab, 'New game');
  await press(tab, /Bring back your earlier game/);
  await eventually(() => readBoard(tab)).toEqual(board);
});

test('an attempt that comes back after its solution could be watched is not ranked', async () => {
  const { tab, url, board } = await midGame();
  await press(tab, 'Reset');
  await clickAlong(tab, 'DU');
  await press(tab, 'Optimal solution');
  await press(tab, 'New game');
  await press(tab, /Bring back your earlier game/);
  await eventually(() => readBoard(tab)).toEqual(board);
  expect(stat(tab, 'Ranked')).toBe('No');
  await win(tab);
  expect([result(tab).includes('Challenge'), await scoresOn(url, 'life')]).toEqual([false, []]);
});

test("a name that is corrected before Continue counts, but never for someone else's game", async () => {
  const { tab, url } = await createLibrary().play('#/play/life');
  const playersOn = async (name) => (await scoresOn(url, name)).map(({ player }) => player);
  await startGame(tab, { name: 'Adda', level: 'Warm-up' });
  await moveTwice(tab);
  await press(tab, 'New game');
  await fill(tab, 'Your name', 'Ada');
  await press(tab, /Continue your game/);
  await eventually(() => tab.queryByRole('dialog')).toBeNull();
  tab.goTo('#/play/dandelion');
  await startGame(tab, { name: 'Bo' });
  await load(tab, 'life');
  await fill(tab, 'Your name', 'Cy');
  await press(tab, /Continue Ada’s game/);
  await expectMoves(tab, '2');
  await win(tab);
  await eventually(() => playersOn('life')).toEqual(['Ada']);
});

test('a renamed puzzle keeps its game, and a copy has its own', async () => {
  const library = createLibrary();
  const file = (name) => join(library.folder, `puzzles/${name}.puz`);
  await library.make('garden', '--grid', '3');
  copyFileSync(file('garden'), file('copy'));
  const { url, browser, tab } = await midGame(library, '#/play/garden');
  await tab.close();
  expect(await offersGame(await browser.open(`${url}#/play/copy`))).toBe(false);
  renameSync(file('garden'), file('yard'));
  expect(await offersGame(await browser.open(`${url}#/play/yard`))).toBe(true);
});

test("two of a site's links with the same picture have a game each", async () => {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  await library.make('garden', '--grid', '3', '--name', 'twin');
  const { url, linkOf } = await startSite(library.folder);
  const browser = openBrowser();
  const open = async (name) => browser.open(`${url}#/play/${await linkOf(name)}`);
  const tab = await open('garden');
  await startGame(tab);
  await moveTwice(tab);
  expect([await offersGame(await open('twin')), await offersGame(await open('garden'))]).toEqual([
    false,
    true,
  ]);
});

test('a pause outlasts a reload, and so does its end', async () => {
  const { tab } = await createLibrary().play('#/play/wordless');
  const isPaused = () => tab.queryAllByRole('button', { name: 'Resume' }).length > 0;
  await startGame(tab);
  for (const [name, paused] of [
    ['Pause', true],
    ['Resume', false],
  ]) {
    (await tab.findAllByRole('button', { name }))[0].click();
    await tab.reload();
    await tab.findByRole('region', { name: 'Status bar' });
    expect(isPaused()).toBe(paused);
  }
});

test('the first game of a visit asks the browser to keep its storage', async () => {
  const { tab } = await createLibrary().play();
  const persist = vi.fn(async () => true);
  Object.defineProperty(tab.window.navigator, 'storage', { value: { persist } });
  await startGame(tab);
  await press(tab, 'New game');
  await startGame(tab);
  expect(persist).toHaveBeenCalledOnce();
});
