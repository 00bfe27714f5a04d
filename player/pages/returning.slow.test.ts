import { within } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { createLibrary } from '../testing/library.ts';
import {
  eventually,
  follow,
  leaderboard,
  lose,
  moveTwice,
  press,
  setupDialog,
  startGame,
  stat,
  title,
  win,
} from '../testing/play.ts';

const MINUTE = 60_000;

test('a tab left behind never overwrites the game, and catches up when it is next used', async () => {
  const { url, browser, tab } = await createLibrary().play('#/play/life');
  await startGame(tab);
  await moveTwice(tab);
  const [waiting, ahead] = [await browser.open(`${url}#/play/life`), await browser.open(`${url}#/play/life`)];
  await setupDialog(waiting);
  await press(ahead, /Continue your game/);
  await moveTwice(ahead);
  await eventually(() => stat(ahead, 'Moves')).toBe('4');

  await browser.deliverMessages();
  tab.setHidden(true);
  tab.setHidden(false);
  await eventually(() => stat(tab, 'Moves')).toBe('4');
  await press(waiting, /Continue your game/);
  await eventually(() => stat(waiting, 'Moves')).toBe('4');

  await follow(ahead, 'Gallery');
  await ahead.findByText('In progress');
  await press(waiting, 'Quit');
  await eventually(() => ahead.queryByText('In progress')).toBeNull();
});

test('a puzzle that was remade in mid-game opens as it is now', async () => {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  const { tab } = await library.play();
  await startGame(tab);
  await moveTwice(tab);
  await follow(tab, 'Gallery');
  await tab.findByText('In progress');
  await library.make('garden', '--grid', '2', '--force');
  await follow(tab, /garden/);
  expect((await setupDialog(tab)).textContent).toContain('2×2');
  await follow(tab, 'Choose another puzzle');
  expect((await tab.findByRole('link', { name: /garden/ })).textContent).not.toContain('In progress');
});

test('the clock stands still while the page is hidden or elsewhere', async () => {
  const { browser, tab } = await createLibrary().play();
  await startGame(tab);
  await moveTwice(tab);
  browser.skippedMs += MINUTE;
  tab.setHidden(true);
  browser.skippedMs += 10 * MINUTE;
  tab.setHidden(false);
  await follow(tab, 'Help');
  await eventually(() => title(tab)).toBe('How to play');
  browser.skippedMs += 20 * MINUTE;
  await follow(tab, 'Game');
  await eventually(() => stat(tab, 'Time')).toMatch(/^1:\d\d$/);
  browser.skippedMs += 4 * MINUTE;
  await eventually(() => stat(tab, 'Time')).toMatch(/^5:\d\d$/);

  await press(tab, 'Quit');
  await press(tab, 'Keep playing');
  await press(tab, 'New game');
  await press(tab, /Continue your game · 5:/);
  await tab.reload();
  await eventually(() => stat(tab, 'Time')).toMatch(/^5:\d\d$/);
});

test('a win, a loss and Quit all lead to the credits, and from there to a new game', async () => {
  const { tab } = await createLibrary().play('#/play/dandelion');
  for (const [play, leave] of [
    [win, 'Continue'],
    [lose, 'Continue'],
    [moveTwice, 'Quit'],
  ]) {
    await startGame(tab, { limit: 5 });
    expect(stat(tab, 'Moves')).toBe('0');
    await play(tab);
    await press(tab, leave);
    await eventually(() => tab.getByRole('region', { name: 'Credits' }).textContent).toContain(
      'Clemens Engelhardt',
    );
    await follow(tab, 'New game');
    const undo = leave === 'Quit' ? [expect.stringContaining('Bring back')] : [];
    const buttons = within(await setupDialog(tab)).getAllByRole('button');
    expect(buttons.map(({ textContent }) => textContent)).toEqual(['Play', ...undo, '']);
  }
});

test('the name and settings are remembered, and the name stays text', async () => {
  const name = '</script><b>Zoë';
  const { tab } = await createLibrary().play();
  await startGame(tab, { name, limit: 30, level: 'Warm-up' });
  await win(tab);
  await eventually(() => leaderboard(tab)).toContain(name);
  await tab.reload();
  await press(tab, 'New game');
  const dialog = within(await setupDialog(tab));
  expect(dialog.getByLabelText('Your name').value).toBe(name);
  expect(dialog.getByLabelText(/^Move limit/).value).toBe('30');
  expect(dialog.getByRole('radio', { name: /Warm-up/ }).checked).toBe(true);
});
