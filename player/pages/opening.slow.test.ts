import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logOf } from '../../tools/server/testing/log.ts';
import { createLibrary } from '../testing/library.ts';
import { eventually, leaderboard, notices, startGame, title, win } from '../testing/play.ts';

const DATABASE = '.puzzle-tools/puzzle-tools.sqlite';

test('the game starts on mario, else the newest puzzle', async () => {
  const library = createLibrary();
  async function expectOpening(name) {
    const { tab } = await library.play();
    await startGame(tab);
    expect([title(tab), tab.window.location.hash]).toEqual([name, `#/play/${name}`]);
  }
  const age = (name) => utimesSync(join(library.folder, `puzzles/${name}.puz`), 1e9, 1e9);
  await Promise.all([library.make('apple', '--grid', '2'), library.make('pear', '--grid', '2')]);
  age('apple');
  await expectOpening('pear');
  await library.make('mario', '--grid', '2');
  age('mario');
  await expectOpening('mario');
});

test('a damaged leaderboard is shown, logged once, and replaced', async () => {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  writeFileSync(join(library.folder, DATABASE), 'not a database '.repeat(500));
  const { tab } = await library.play();
  await startGame(tab, { name: 'Ana', level: 'Warm-up' });
  await eventually(() => notices(tab)).toEqual([expect.stringContaining('is damaged. It is set aside')]);
  await win(tab);
  await eventually(() => leaderboard(tab)).toContain('Ana');
  expect(logOf(library.folder)).toEqual([[expect.any(String), expect.stringContaining('damaged'), DATABASE]]);
});

test('a leaderboard that cannot be opened is shown and logged, and play goes on', async () => {
  const library = createLibrary();
  await library.make('garden', '--grid', '3');
  mkdirSync(join(library.folder, DATABASE));
  const { tab } = await library.play();
  await startGame(tab, { level: 'Warm-up' });
  const cause = expect.stringContaining('cannot be opened');
  await eventually(() => notices(tab)).toEqual([cause]);
  expect(logOf(library.folder)).toEqual([[expect.any(String), cause, DATABASE]]);
  await win(tab);
});
