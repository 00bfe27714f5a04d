import { expect, test } from 'vitest';
import { tempFolder } from '../testing/folders.ts';
import { makeRoom, siteWithRoom, until } from './rooms/testing/rooms.ts';
import { addJigsaw, addSlider, finishedJigsaw, win } from './testing/puzzles.ts';
import { startHome, startSite } from './testing/servers.ts';
import { visitor } from './testing/visitor.ts';

test('a class of 40 behind one address loads, wins and comments at once', async () => {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'garden');
  const { url, owner, linkOf } = await startSite(library);
  const link = await linkOf('garden');
  const path = `api/puzzles/${link}`;
  const lessons = Array.from({ length: 40 }, async (_, index) => {
    const pupil = visitor(url);
    const reads = ['', 'api/launch', 'api/puzzles', ...puzzle.tiles.map((tile) => `${path}/images/${tile}`)];
    const answers = [];
    for (const read of reads) answers.push(await pupil.get(read));
    answers.push(
      await win(pupil, link, puzzle, `Pupil ${index}`, { pace: index + 1 }),
      await pupil.post(`${path}/comments`, { author: 'Ana', text: 'Hello' }),
    );
    return answers.filter(({ status }) => status >= 400).map(({ text }) => text);
  });
  expect((await Promise.all(lessons)).flat()).toEqual([]);
  expect((await owner.get('api/scores')).body.items[0].id).toBe(40);
});

test('a class of 100 behind one address can each make a room, and all play in one', async () => {
  const { enter, guest, link, table } = await siteWithRoom({
    rows: 10,
    columns: 11,
    limits: { silentHoldSeconds: 60 },
  });
  const pupils = await Promise.all(
    Array.from({ length: 100 }, async (_, pupil) => {
      await makeRoom(guest, link, table);
      return enter(`Pupil ${pupil}`);
    }),
  );
  const replies = await Promise.all(pupils.map((pupil, piece) => pupil.place(piece)));
  expect(replies.filter(({ ok }) => !ok)).toEqual([]);
  await until(() => expect(pupils.map(({ table }) => table.joins)).toEqual(pupils.map(() => 99)));
});

test('a 5,000-piece jigsaw is scored', async () => {
  const library = tempFolder();
  const game = finishedJigsaw(await addJigsaw(library, 'lake', { rows: 50, columns: 100 }));
  const { body } = await (await startHome(library)).post('api/puzzles/lake/scores', { player: 'Ana', game });
  expect(body).toMatchObject({ leaderboard: [{ player: 'Ana', score: { unit: 'time', value: 5_000_000 } }] });
});
