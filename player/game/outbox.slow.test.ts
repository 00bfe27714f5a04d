import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logOf } from '../../tools/server/testing/log.ts';
import { createLibrary, scoresOn } from '../testing/library.ts';
import {
  eventually,
  giveRoom,
  leaderboard,
  notices,
  playSearchWord,
  press,
  result,
  startGame,
  title,
  win,
} from '../testing/play.ts';

const playersOn = async (url, name) => (await scoresOn(url, name)).map(({ player }) => player);

async function winWhileAway(library = createLibrary()) {
  const { url, browser, tab } = await library.play();
  await startGame(tab, { name: 'Ada', level: 'Warm-up' });
  await eventually(() => leaderboard(tab)).toContain('No scores yet');
  browser.isOnline = false;
  await win(tab);
  await eventually(() => result(tab)).toContain('will be sent');
  return { url, browser, tab };
}

test('a score and its error wait for the connection; then the notice goes, and the ending outlasts a reload', async () => {
  const library = createLibrary();
  const { browser, tab } = await winWhileAway(library);
  expect(notices(tab)).toEqual([expect.stringContaining('does not answer')]);
  browser.reconnect();
  await eventually(() => result(tab)).toMatch(/Number 1 on the leaderboard!.*is saved/);
  await eventually(() => leaderboard(tab)).toContain('Ada');
  expect(notices(tab)).toEqual([]);
  await eventually(() => browser.storedKeys('unsent')).toEqual([]);
  expect(logOf(library.folder)).toEqual([
    [expect.any(String), expect.stringContaining('does not answer'), 'network'],
  ]);

  await tab.reload();
  await eventually(() => result(tab)).toMatch(/You win!.*Number 1.*is saved.*4 moves.*Challenge/s);
});

test('a score outlasts Continue, its tab and a new name for its puzzle, and goes on a visit to any page', async () => {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  const { url, browser, tab } = await winWhileAway(library);
  await press(tab, 'Continue');
  await eventually(() => title(tab)).toBe('Thanks for playing');
  await tab.close();
  renameSync(join(library.folder, 'puzzles/garden.puz'), join(library.folder, 'puzzles/yard.puz'));
  await library.make('garden', '--grid', '2', '--name', 'other');
  browser.isOnline = true;
  await browser.open(`${url}#/help`);
  await eventually(() => playersOn(url, 'yard')).toEqual(['Ada']);
});

test('a score that is refused says why, and is offered again on the next visit', async () => {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  const { url, browser, tab } = await winWhileAway(library);
  await library.make('garden', '--grid', '2', '--force');
  browser.reconnect();
  await eventually(() => result(tab)).toContain('the puzzle was changed during the game');
  await library.make('garden', '--grid', '3', '--force');
  await browser.open(`${url}#/help`);
  await eventually(() => playersOn(url, 'garden')).toEqual(['Ada']);
});

test('a notice does not keep back the dialog that answers a request with the same cause', async () => {
  const { tab } = await winWhileAway();
  tab.goTo('#/play/life');
  expect((await tab.findByRole('alertdialog')).textContent).toContain('does not answer');
});

test('a Wordless result is recorded as it ends, under its player, whoever uses the device next', async () => {
  const { url, browser, tab } = await createLibrary().play('#/play/wordless');
  giveRoom(tab);
  await startGame(tab, { name: 'Ada' });
  await playSearchWord(tab);
  browser.isOnline = false;
  browser.skippedMs += 60 * 60_000;
  await eventually(() => result(tab)).toContain('will be sent');
  await press(tab, 'New game');
  await startGame(tab, { name: 'Bo' });
  browser.reconnect();
  await eventually(() => playersOn(url, 'wordless')).toEqual(['Ada']);
});

test('a score that an earlier release held back for a name is sent at once', async () => {
  const { url, browser, tab } = await winWhileAway();
  await tab.close();
  const [key] = await browser.storedKeys('unsent scores/');
  await browser.rewrite(key, (score) => [key, { ...score, heldUntil: Date.now() + 3_600_000 }]);
  browser.isOnline = true;
  await browser.open(`${url}#/help`);
  await eventually(() => browser.storedKeys('unsent scores/')).toEqual([]);
  expect(await playersOn(url, tab.window.location.hash.split('/').at(-1))).toEqual(['Ada']);
});
