import { fireEvent } from '@testing-library/preact';
import { expect, onTestFinished, test, vi } from 'vitest';
import { follow, gapOf, reversed } from '../../../../schema/kinds/slider/position.ts';
import { runCli } from '../../../../tools/testing/cli.ts';
import { openBrowser } from '../../../testing/browser.ts';
import { createLibrary, scoresOn } from '../../../testing/library.ts';
import {
  cells,
  eventually,
  leaderboard,
  moveTwice,
  press,
  readBoard,
  routeHome,
  setupDialog,
  startGame,
  stat,
  texts,
} from '../../../testing/play.ts';

async function openSpeed() {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  const opened = await library.play();
  await startGame(opened.tab, { name: 'Ana', level: 'Speed' });
  await readBoard(opened.tab);
  return { ...opened, library };
}

const ARROWS = { U: 'ArrowUp', L: 'ArrowLeft', D: 'ArrowDown', R: 'ArrowRight' };
const CODES = { U: 'KeyW', L: 'KeyJ', D: 'KeyS', R: 'KeyL' };

/** Unlike `fireEvent`, this lets nothing be drawn or stored before the next key. */
function type({ window }, init) {
  window.document.body.dispatchEvent(new window.KeyboardEvent('keydown', { ...init, bubbles: true }));
}

function pressArrows(tab, route) {
  for (const way of route) type(tab, { key: ARROWS[way] });
}

const latestTimes = (tab) => texts(tab, '.speed-times li');
const figure = (tab, name) =>
  [...tab.getByRole('row', { name }).querySelectorAll('td')].map((td) => td.textContent);

/** Takes `minutes` by the browser's clock, which dwarfs the time that the test itself takes. */
async function solveIn({ tab, browser }, minutes) {
  const route = await routeHome(tab);
  pressArrows(tab, route[0]);
  browser.skippedMs += minutes * 60_000;
  pressArrows(tab, route.slice(1));
  await eventually(() => latestTimes(tab)[0]).toMatch(new RegExp(`^${minutes}:\\d\\d\\.\\d\\d$`));
  return route.length;
}

async function dealNext(tab) {
  const [before] = cells(tab);
  type(tab, { key: ' ' });
  await eventually(() => before.isConnected).toBe(false);
  await readBoard(tab);
}

test('a solve is timed from its first move, ranked, and listed by `scores`', async () => {
  const opened = await openSpeed();
  const { tab, browser, library } = opened;
  browser.skippedMs += 3_600_000;
  expect(stat(tab, 'Time')).toBe('0.00');
  const moves = await solveIn(opened, 2);
  const time = stat(tab, 'Time');
  expect([time, stat(tab, 'Moves')]).toEqual([latestTimes(tab)[0], String(moves)]);
  await eventually(() => leaderboard(tab)).toContain(`SpeedAna ${time} · ${moves} moves`);
  const { stdout } = await runCli(['scores'], { cwd: library.folder });
  expect(stdout).toMatch(new RegExp(`Speed +Ana +${moves} moves +${time}`));

  await tab.reload();
  await eventually(() => latestTimes(tab)).toEqual([time]);
  tab.goTo('#/leaderboards/garden');
  expect((await tab.findByRole('region', { name: 'Speed' })).textContent).toContain(time);
});

test('Space deals again with no dialog or notice, and solves with the server away are sent later', async () => {
  const opened = await openSpeed();
  const { tab, browser, url } = opened;
  await dealNext(tab);
  browser.isOnline = false;
  for (const minutes of [4, 2, 6]) {
    await solveIn(opened, minutes);
    await dealNext(tab);
  }
  await moveTwice(tab);
  await dealNext(tab);
  expect(tab.queryByRole('dialog')).toBeNull();
  expect(texts(tab, '.game-notice')).toEqual([]);
  await solveIn(opened, 1);
  expect(latestTimes(tab).map((time) => time.split(':')[0])).toEqual(['1', 'DNF', '6', '2', '4']);
  expect(figure(tab, /^Average of 5/)).toEqual(Array(2).fill(expect.stringMatching(/^4:/)));
  expect(stat(tab, 'New best!')).toMatch(/^1:/);

  browser.reconnect();
  await eventually(() => browser.storedKeys('unsent scores/')).toEqual([]);
  const minutesOf = ({ score }) => Math.floor(score.milliseconds / 60_000);
  expect((await scoresOn(url, 'garden')).map(minutesOf)).toEqual([1]);
});

test('a solve that is left by New game or Quit is a DNF, and cannot be brought back', async () => {
  const { tab } = await openSpeed();
  await moveTwice(tab);
  await press(tab, 'New game');
  await startGame(tab);
  await eventually(() => latestTimes(tab)).toEqual(['DNF']);
  await moveTwice(tab);
  await press(tab, 'Quit');
  await tab.findByText('Thanks for playing');
  tab.goTo('#/play/garden');
  expect((await setupDialog(tab)).textContent).not.toContain('Bring back');
  await startGame(tab);
  await eventually(() => latestTimes(tab)).toEqual(['DNF', 'DNF']);
});

test.each(['play', 'export'])("Speed's leaderboard has each player's best alone, under %s", async (host) => {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  const browser = openBrowser();
  const opened =
    host === 'play' ? await library.play() : { browser, tab: await browser.open(await library.hostExport()) };
  const { tab } = opened;
  for (const [name, minutes] of [
    ['Ana', 3],
    ['Ana', 1],
    ['Ana', 4],
    ['Bo', 2],
  ]) {
    if (!tab.queryByRole('dialog') && cells(tab).length > 0) await press(tab, 'New game');
    await startGame(tab, { name, level: 'Speed' });
    await solveIn(opened, minutes);
  }
  const entries = () => texts(tab, '.leaderboard li').map((entry) => entry.split(':')[0]);
  await eventually(entries).toEqual(['Ana 1', 'Bo 2']);
});

test('keys that come faster than the page draws or saves lose no move', async () => {
  const { tab, browser } = await openSpeed();
  const start = await readBoard(tab);
  const there = (await routeHome(tab)).slice(0, 5);
  await browser.finishWrites();
  const saved = [];
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key.startsWith('saved games')) saved.push(value.moves.length);
    return put.call(this, value, key);
  });
  onTestFinished(() => spy.mockRestore());
  const route = (there + reversed(there)).repeat(9) + there;
  for (const [index, way] of [...route].entries())
    type(tab, index % 2 ? { key: ARROWS[way] } : { key: 'x', code: CODES[way] });
  await eventually(() => stat(tab, 'Moves')).toBe('95');
  // One write takes the first move, and one all the rest.
  await eventually(() => saved).toEqual([1, 95]);
  await tab.reload();
  expect(await readBoard(tab)).toEqual(follow(start, route));
  expect(stat(tab, 'Moves')).toBe('95');
});

test('a double Space deals once, and a key just behind it spoils nothing', async () => {
  const { tab, browser } = await openSpeed();
  const route = await routeHome(tab);
  pressArrows(tab, route[0]);
  type(tab, { key: ' ' });
  pressArrows(tab, route.slice(1));
  await dealNext(tab);
  await browser.finishWrites();
  expect([stat(tab, 'Moves'), latestTimes(tab)]).toEqual(['0', ['DNF']]);
  expect(await browser.storedKeys('replaced games')).toEqual([]);
});

test('keys can move the blank, and times can be cleared', async () => {
  const opened = await openSpeed();
  const { tab } = opened;
  await solveIn(opened, 1);
  await dealNext(tab);
  await press(tab, 'Options');
  fireEvent.click(tab.getByLabelText(/^Keys move the blank/));
  await press(tab, 'Clear your times');
  await press(tab, 'Clear the times');
  await eventually(() => figure(tab, /^Time/)).toEqual(['–', '–']);
  await press(tab, 'Close');
  const gap = gapOf(await readBoard(tab));
  pressArrows(tab, gap < 3 ? 'D' : 'U');
  await eventually(async () => gapOf(await readBoard(tab))).toBe(gap < 3 ? gap + 3 : gap - 3);
});

test('an export ranks a solve by itself', async () => {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  const browser = openBrowser();
  const tab = await browser.open(`${await library.hostExport()}#/play/garden`);
  await startGame(tab, { name: 'Bo', level: 'Speed' });
  const moves = await solveIn({ tab, browser }, 3);
  await eventually(() => leaderboard(tab)).toContain(`Bo ${stat(tab, 'Time')} · ${moves} moves`);
});
