import { expect, test } from 'vitest';
import { reversed } from '../../../schema/kinds/slider/position.ts';
import { addSlider } from '../../../tools/server/testing/puzzles.ts';
import { openBrowser } from '../../testing/browser.ts';
import { createLibrary } from '../../testing/library.ts';
import {
  clickAlong,
  eventually,
  gameNotice,
  moveTwice,
  press,
  result,
  routeHome,
  setupDialog,
  startGame,
  stat,
  win,
} from '../../testing/play.ts';

async function gardenGame(setup) {
  const library = createLibrary();
  await addSlider(library.folder, 'garden');
  const { tab, url } = await library.play();
  await startGame(tab, { level: 'Warm-up', ...setup });
  return { tab, url, folder: library.folder };
}

async function challengeFrom(tab) {
  await win(tab);
  await press(tab, 'Challenge a friend');
  return (await tab.findByLabelText('Challenge link')).value;
}

test('a hint says when the limit leaves too few moves, and Undo then wins the game', async () => {
  const { tab } = await gardenGame({ limit: 5 });
  const [step] = await routeHome(tab);
  await press(tab, 'Hint');
  await eventually(() => stat(tab, 'To go')).toBe('4');
  expect(gameNotice(tab)).toBeUndefined();
  await clickAlong(tab, step + reversed(step));
  await press(tab, 'Hint');
  await eventually(() => gameNotice(tab)).toBe(
    'At least 4 moves to go, and only 3 left. Undo gives moves back.',
  );
  await press(tab, 'Undo');
  await eventually(() => gameNotice(tab)).toBeUndefined();
  await win(tab);
});

test('a win with a hint offers no challenge link', async () => {
  const { tab } = await gardenGame();
  await press(tab, 'Hint');
  await eventually(() => stat(tab, 'To go')).toBe('4');
  await win(tab);
  await eventually(() => result(tab)).toContain('You took 1 hint.');
  expect(tab.queryByRole('button', { name: 'Challenge a friend' })).toBeNull();
});

test('a link is refused once its picture has been replaced, and a new deal is offered', async () => {
  const { tab, folder } = await gardenGame();
  const link = await challengeFrom(tab);
  await addSlider(folder, 'garden', { looks: 'pond' });
  const friend = await openBrowser().open(link);
  expect((await friend.findByRole('alertdialog')).textContent).toContain('picture has been replaced');
  await press(friend, 'OK');
  await startGame(friend, { level: 'Easy' });
  expect([stat(friend, 'Par'), stat(friend, 'To beat')]).toEqual(['8', undefined]);
});

test.each(['no', 'a'])(
  "closing a challenge's dialog keeps the challenge, with %s game saved",
  async (saved) => {
    const { tab, url } = await gardenGame();
    const link = await challengeFrom(tab);
    const browser = openBrowser();
    if (saved === 'a') {
      const earlier = await browser.open(url);
      await startGame(earlier);
      await moveTwice(earlier);
      await earlier.close();
    }
    const friend = await browser.open(link);
    await setupDialog(friend);
    await press(friend, 'Close');
    await press(friend, 'Start a game');
    await friend.findByText(/You are challenged to beat/);
    await startGame(friend);
    await eventually(() => stat(friend, 'To beat')).toBe('4');
  },
);
