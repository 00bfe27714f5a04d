import { expect, test } from 'vitest';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider, win } from '../testing/puzzles.ts';
import { startHome } from '../testing/servers.ts';

test("one answer has each of a puzzle's leaderboards, also for its copy on disk", async () => {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'garden');
  await addSlider(library, 'pond');
  const home = await startHome(library);
  await win(home, 'garden', puzzle, 'Ana', { wasted: 2 });
  await win(home, 'garden', puzzle, 'Ben');
  await win(home, 'garden', puzzle, 'Cy', { level: 'easy' });

  const { body } = await home.get('api/puzzles/garden/leaderboards');
  expect(body.leaderboards).toMatchObject([
    { division: 'Easy · par 8', leaderboard: [{ player: 'Cy' }] },
    { division: 'Warm-up · par 4', leaderboard: [{ player: 'Ben' }, { player: 'Ana' }] },
  ]);
  expect((await home.get('api/puzzles/pond/leaderboards')).body).toEqual({ leaderboards: [] });
  const fromDisk = `api/disk-puzzles/${(await home.open('garden')).body.id}/leaderboards`;
  expect((await home.get(`${fromDisk}?kind=slider`)).body).toEqual(body);
  expect((await home.get(fromDisk)).status).toBe(400);
});
