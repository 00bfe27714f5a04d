// What is shown is current: after an edit, with the server away, and when it is back.
import { expect, test } from 'vitest';
import { createLibrary, scoresOn } from '../testing/library.ts';
import {
  cells,
  eventually,
  follow,
  gameNotice,
  moveTwice,
  notices,
  press,
  result,
  startGame,
  stat,
  texts,
  title,
  win,
} from '../testing/play.ts';
import { gate, interceptRequests } from '../testing/requests.ts';

async function garden() {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  const opened = await library.play();
  await startGame(opened.tab, { name: 'Ada', level: 'Warm-up' });
  return { ...opened, remake: () => library.make('garden', '--grid', '2', '--force') };
}

function comeBackTo(tab) {
  tab.setHidden(true);
  tab.setHidden(false);
}

test('New game deals a puzzle as it is after an edit, and its score counts', async () => {
  const { tab, url, remake } = await garden();
  await moveTwice(tab);
  await remake();
  await press(tab, 'New game');
  await eventually(() => tab.queryByRole('dialog')?.textContent).toContain('2×2');
  await startGame(tab);
  await win(tab);
  await eventually(() => scoresOn(url, 'garden')).toHaveLength(1);
});

test('a result stays through an edit, and the next deal from it is of the new puzzle', async () => {
  const { tab, remake } = await garden();
  await win(tab);
  await eventually(() => result(tab)).toContain('is saved');
  await remake();
  comeBackTo(tab);
  await press(tab, 'Retry');
  await eventually(() => cells(tab).length).toBe(4);
});

test('a game in progress is told of an edit, and not taken away', async () => {
  const { tab, remake } = await garden();
  await moveTwice(tab);
  await remake();
  comeBackTo(tab);
  await eventually(() => gameNotice(tab)).toContain('The puzzle has changed');
  expect([cells(tab).length, stat(tab, 'Moves')]).toEqual([9, '2']);
});

test('with the server away, the credits lead to a new game; Load and the leaderboards follow once it is back', async () => {
  const { tab, browser } = await garden();
  browser.isOnline = false;
  await win(tab);
  await press(tab, 'Continue');
  await follow(tab, 'New game');
  await startGame(tab);
  await press(tab, 'Load');
  await tab.findByRole('dialog', { name: 'Not available just now' });
  browser.reconnect();
  await tab.findByRole('dialog', { name: 'Load a puzzle' });
  await eventually(() => texts(tab, '.leaderboard bdi')).toEqual(['Ada']);
  await eventually(() => notices(tab)).toEqual([]);
});

test('the page finds out by itself that the server is back', async () => {
  const { tab, browser } = await garden();
  browser.isOnline = false;
  tab.hurryTimers();
  tab.goTo('#/leaderboards/garden');
  await eventually(() => title(tab)).toBe('Not available just now');
  browser.isOnline = true;
  await eventually(() => title(tab)).toBe('Leaderboards');
  await eventually(() => notices(tab)).toEqual([]);
});

test('a frozen server is told of, until it answers', async () => {
  const { tab } = await garden();
  const thaw = gate();
  interceptRequests(async (url, init, fetch) => thaw.then(() => fetch(url, init)));
  tab.hurryTimers();
  comeBackTo(tab);
  await eventually(() => notices(tab)).toEqual([expect.stringContaining('not answering')]);
  thaw.open();
  await eventually(() => notices(tab)).toEqual([]);
});

test('the front page returns to an unfinished game that was begun from a link', async () => {
  const { tab, url, browser } = await createLibrary().play('#/play/life');
  await startGame(tab);
  await moveTwice(tab);
  await browser.finishWrites();
  await tab.close();
  const later = await browser.open(url);

  expect(later.window.location.hash).toBe('#/play/life');
});
