import { expect, test } from 'vitest';
import { addSlider } from '../../../tools/server/testing/puzzles.ts';
import { openBrowser } from '../../testing/browser.ts';
import { createLibrary } from '../../testing/library.ts';
import { eventually, follow, leaderboard, press, startGame, texts, title, win } from '../../testing/play.ts';

test.each([
  ['play', async (library) => (await library.play()).tab],
  ['a static site', async (library) => openBrowser().open(await library.hostExport())],
])('under %s, one page has the scores of every level', async (_, open) => {
  const library = createLibrary();
  await addSlider(library.folder, 'garden');
  const tab = await open(library);
  await startGame(tab, { name: 'Ana', level: 'Easy' });
  await win(tab);
  await eventually(() => leaderboard(tab)).toContain('Ana');
  await press(tab, 'New game');
  await startGame(tab, { level: 'Hard' });
  await eventually(() => leaderboard(tab)).toContain('other levels have some');

  await follow(tab, 'All leaderboards');
  await eventually(() => texts(tab, '.leaderboards section')).toEqual([
    'Warm-up · par 4No scores at this level yet.',
    expect.stringMatching(/^Easy · par 8Ana 8 moves/),
    'Medium · par 14No scores at this level yet.',
    'Hard · par 20No scores at this level yet.',
    'Expert · par 26No scores at this level yet.',
  ]);
  await follow(tab, 'Gallery');
  await eventually(() => title(tab)).toBe('Gallery');
  const link = await tab.findByRole('link', { name: 'Leaderboards', description: 'garden' });
  expect(link.getAttribute('href')).toBe('#/leaderboards/garden');
});
