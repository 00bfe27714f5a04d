import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fireEvent, within } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { isSolved, reversed } from '../../../schema/kinds/slider/position.ts';
import { openBrowser } from '../../testing/browser.ts';
import { createLibrary } from '../../testing/library.ts';
import {
  cells,
  clickAlong,
  eventually,
  fill,
  leaderboard,
  lose,
  moveTwice,
  press,
  readBoard,
  result,
  routeHome,
  setupDialog,
  startGame,
  stat,
  win,
} from '../../testing/play.ts';

async function openSlider(...options) {
  const library = createLibrary();
  await library.make('garden', ...options);
  return (await library.play()).tab;
}

function pressArrows(tab, route) {
  const keys = { U: 'ArrowUp', L: 'ArrowLeft', D: 'ArrowDown', R: 'ArrowRight' };
  for (const way of route) fireEvent.keyDown(tab.window.document.body, { key: keys[way] });
}

test('the limit is checked, and offers and preselects levels', async () => {
  const tab = await openSlider();
  const dialog = within(await setupDialog(tab));
  expect(dialog.queryByLabelText('No limit')).toBeNull();
  for (const typed of ['4', '201', 'ten', '7.5', '']) {
    await fill(tab, /^Move limit/, typed);
    await press(dialog, 'Play');
    const description = 'The move limit must be a whole number from 5 to 200.';
    expect(dialog.getByRole('textbox', { name: /^Move limit/, description }).checkValidity()).toBe(false);
  }
  for (const [typed, offered, name] of [
    ['200', 6, /Medium/],
    [' 50 ', 6, /Easy/],
    ['49', 5, /Warm-up/],
    ['5', 2, /Warm-up/],
  ]) {
    await fill(tab, /^Move limit/, typed);
    expect(dialog.getAllByRole('radio')).toHaveLength(offered);
    expect(dialog.getByRole('radio', { name }).checked).toBe(true);
  }
  await startGame(tab);
  expect(stat(tab, 'Limit')).toBe('5');
  expect(await win(tab)).toBe(4);
  await eventually(() => leaderboard(tab)).toContain('4 moves');
});

test('the last allowed move wins if it solves the board', async () => {
  const tab = await openSlider('--grid', '2');
  await startGame(tab, { limit: 5, level: 'Easy' });
  expect(await win(tab)).toBe(5);
  await eventually(() => leaderboard(tab)).toContain('5 moves');
});

test('the last allowed move loses otherwise, and Retry plays the same deal unranked', async () => {
  const tab = await openSlider('--grid', '3');
  await startGame(tab, { limit: 5 });
  const deal = await readBoard(tab);
  await lose(tab);
  expect(cells(tab)).toEqual([]);
  pressArrows(tab, 'UD');
  await new Promise(setImmediate);
  expect(stat(tab, 'Moves')).toBe('5');

  await press(tab, 'Retry');
  await eventually(() => stat(tab, 'Moves')).toBe('0');
  expect(await readBoard(tab)).toEqual(deal);
  await win(tab);
  await eventually(() => result(tab)).toContain('A retry is not ranked');
  await eventually(() => leaderboard(tab)).toContain('No scores yet');
});

test('Reset shows the picture and keeps the count; a later win is not ranked', async () => {
  const tab = await openSlider('--grid', '3');
  await startGame(tab);
  await moveTwice(tab);
  await press(tab, 'Reset');
  expect(isSolved(await readBoard(tab))).toBe(true);
  expect([stat(tab, 'Ranked'), stat(tab, 'Moves'), result(tab)]).toEqual(['No', '2', undefined]);

  await clickAlong(tab, 'DU');
  await eventually(() => result(tab)).toMatch(/You win!.*4 moves.*reset is not ranked/);
  expect(tab.queryByRole('button', { name: /Challenge/ })).toBeNull();
  await eventually(() => leaderboard(tab)).toContain('No scores yet');
});

test('an Expert 4×4 with its blank in the middle is exactly par', async () => {
  const library = createLibrary();
  await library.make('garden');
  const [file, images] = ['puzzles/garden.puz', 'Images/garden'].map((path) => join(library.folder, path));
  renameSync(join(images, '1.gif'), join(images, 'corner.gif'));
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace('blank.gif', 'corner.gif').replace('/10.gif', '/blank.gif'),
  );
  const { tab } = await library.play();
  await startGame(tab, { level: 'Expert' });
  expect((await readBoard(tab)).blank).toBe(6);
  expect(await win(tab)).toBe(50);
  await eventually(() => leaderboard(tab)).toMatch(/Expert · par 50.*50 moves/);
  // With no 1.gif, the hole is filled from the thumbnail.
  const corner = () => tab.window.document.querySelector('.slider-corner img');
  expect((await fetch(corner().src)).status).toBe(404);
  fireEvent.error(corner());
  await eventually(() => corner().src).toMatch(/thumbnail/);
});

test('a large grid offers no limit, and with it a full shuffle with an honest bound', async () => {
  const tab = await openSlider('--grid', '5', '--extended', '--size', '60');
  expect(within(await setupDialog(tab)).getAllByRole('radio')).toHaveLength(6);
  await startGame(tab, { limit: null, level: 'Full shuffle' });
  const route = await routeHome(tab);
  expect([stat(tab, 'Limit'), stat(tab, 'Par')]).toEqual(['None', `≤${route.length}`]);
  pressArrows(tab, route);
  await eventually(() => leaderboard(tab)).toContain(`${route.length} moves`);
  await tab.findByRole('button', { name: /A solution, not optimal/ });
});

test('a challenge link gives a friend the same deal and the score to beat', async () => {
  const tab = await openSlider('--grid', '3');
  await startGame(tab, { limit: 40, level: 'Easy' });
  const deal = await readBoard(tab);
  const [step] = await routeHome(tab);
  await clickAlong(tab, step + reversed(step));
  await win(tab);
  await eventually(() => leaderboard(tab)).toContain('10 moves');
  await press(tab, 'Challenge a friend');
  const link = (await tab.findByLabelText('Challenge link')).value;

  const friend = await openBrowser().open(link);
  const dialog = await setupDialog(friend);
  await eventually(() => dialog.textContent).toMatch(/beat 10 moves.*Easy, limit 40/);
  await startGame(friend, { name: 'Grace' });
  await friend.reload();
  expect(await readBoard(friend)).toEqual(deal);
  expect(stat(friend, 'To beat')).toBe('10');
  await win(friend);
  await eventually(() => result(friend)).toMatch(/You beat the challenge.*not ranked/);
  await eventually(() => leaderboard(friend)).toContain('10 moves');
  expect(leaderboard(friend)).not.toContain('Grace');

  friend.goTo(new URL(link).hash.slice(0, -3));
  expect((await friend.findByRole('alertdialog')).textContent).toContain('The link is damaged');
  await press(friend, 'OK');
  expect(within(await setupDialog(friend)).queryByLabelText(/^Move limit/)).not.toBeNull();
});

test('Undo works once a game is unranked, and returns the move', async () => {
  const tab = await openSlider('--grid', '3');
  await startGame(tab);
  const start = await readBoard(tab);
  await moveTwice(tab);
  await press(tab, 'Undo');
  expect(stat(tab, 'Moves')).toBe('2');
  await press(tab, 'Hint');
  await eventually(() => stat(tab, 'To go')).toBeDefined();
  await press(tab, 'Undo');
  expect(stat(tab, 'Moves')).toBe('1');
  await tab.reload();
  const undo = await tab.findByRole('button', { name: 'Undo' });
  for (const _ of [1, 2]) fireEvent.keyDown(tab.window.document.body, { key: 'z', ctrlKey: true });
  await eventually(() => undo.getAttribute('aria-disabled')).toBe('true');
  expect([await readBoard(tab), stat(tab, 'Moves')]).toEqual([start, '0']);
  await press(tab, 'Hint');
  await eventually(() => stat(tab, 'To go')).toBe('14');
  await win(tab);
  await press(tab, 'Your moves');
  await eventually(() => result(tab)).toContain('of 18');
});
