import { expect, test } from 'vitest';
import { wonGame } from '../../../schema/kinds/slider/testing/games.ts';
import { rules, searchWordOf, wordMove } from '../../../schema/kinds/words/testing/games.ts';
import { tempFolder } from '../../testing/folders.ts';
import { addSlider, addWords, playersOf, scoresPath, win } from '../testing/puzzles.ts';
import { startHome, startSite } from '../testing/servers.ts';

async function garden() {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'garden');
  return { library, puzzle, home: await startHome(library), scores: scoresPath('garden', puzzle) };
}

test('wins rank by moves, then time, then who was first, and survive a restart', async () => {
  const { library, puzzle, home, scores } = await garden();
  expect((await home.get(scores)).body).toEqual({ leaderboard: [] });
  await win(home, 'garden', puzzle, 'Roundabout', { wasted: 2, pace: 10 });
  await win(home, 'garden', puzzle, 'Slow', { pace: 2000 });
  await win(home, 'garden', puzzle, 'Tied', { pace: 2000, seed: 2 });
  const { body } = await win(home, 'garden', puzzle, " Bobby'); -- <b>\0\n", { pace: 500 });
  expect(body.leaderboard[0]).toEqual({
    id: body.entryId,
    player: "Bobby'); -- <b>",
    score: { unit: 'moves', value: 4, milliseconds: 2000 },
  });

  await home.stop();
  const again = await startHome(library);
  expect(playersOf(await again.get(scores))).toEqual(["Bobby'); -- <b>", 'Slow', 'Tied', 'Roundabout']);
  expect((await again.get('api/puzzles')).body.cards[0].best).toMatchObject(body.leaderboard[0]);
});

test('the same game counts once, whoever sends it and however it is written', async () => {
  const { puzzle, home, scores } = await garden();
  const { start, moves } = wonGame(puzzle);
  const reordered = { moves: moves.map(({ at, ...action }) => ({ at, ...action })), start };
  const first = await win(home, 'garden', puzzle, 'Ana');
  const repeats = await Promise.all([
    win(home, 'garden', puzzle, 'Ana'),
    home.post('api/puzzles/garden/scores', { player: 'Copycat', game: reordered }),
  ]);
  expect(repeats.map(({ body }) => body.entryId)).toEqual([first.body.entryId, first.body.entryId]);
  expect(playersOf(await home.get(scores))).toEqual(['Ana']);
});

test('a game that does not replay to a win is refused', async () => {
  const { puzzle, home, scores } = await garden();
  const game = wonGame(puzzle);
  const send = (body) => home.post('api/puzzles/garden/scores', { player: 'Cheat', ...body });
  expect((await send({ game: { ...game, moves: game.moves.slice(0, -1) } })).body.message).toMatch(/ranked/);
  expect((await send({ game: { ...game, moves: game.moves.toReversed() } })).body.message).toMatch(
    /move \d is refused/,
  );
  expect((await send({ game: {} })).status).toBe(422);
  expect((await send({ game, score: 1 })).status).toBe(400);
  expect((await send({ game, id: 'another-puzzle' })).status).toBe(409);
  expect(playersOf(await home.get(scores))).toEqual([]);
});

test('scores follow the pictures, not the name', async () => {
  const { library, puzzle, home, scores } = await garden();
  await win(home, 'garden', puzzle, 'Ana');
  await addSlider(library, 'copy', { looks: 'garden' });
  await addSlider(library, 'garden', { looks: 'something else' });
  expect(playersOf(await home.get(scoresPath('copy', puzzle)))).toEqual(['Ana']);
  expect(playersOf(await home.get(scores))).toEqual([]);
});

test('a puzzle from disk is scored too, with its twin in the library', async () => {
  const { puzzle, home, scores } = await garden();
  const path = `api/disk-puzzles/${(await home.open('garden')).body.id}/scores`;
  const game = wonGame(puzzle);
  expect(playersOf(await home.post(path, { player: 'Ana', game, puzzle }))).toEqual(['Ana']);
  expect(playersOf(await home.get(`${path}?kind=slider&${scores.split('?')[1]}`))).toEqual(['Ana']);
  expect(playersOf(await home.get(scores))).toEqual(['Ana']);
  for (const bad of [{}, { ...puzzle, number: 16 }])
    expect((await home.post(path, { player: 'Ana', game, puzzle: bad })).status).toBe(400);
});

test('Wordless keeps the five best, and a tie does not displace an earlier one', async () => {
  const library = tempFolder();
  const start = rules.deal(addWords(library, 'class', { seed: 3 }), 0);
  const home = await startHome(library);
  const answers = [];
  for (const [index, player] of [...'ABCDEF'].entries()) {
    const moves = [wordMove(start, searchWordOf(start).word, 10), { type: 'end', at: 100 - index }];
    answers.push(await home.post('api/puzzles/class/scores', { player, game: { start, moves } }));
  }
  const answer = answers.at(-1);
  expect(playersOf(answer)).toEqual([...'ABCDE']);
  expect(answer.body.leaderboard[0].score.value).toBe(rules.pointsFor(start, searchWordOf(start).word));
});

test('replays past the limits of time and queue are refused', async () => {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'garden');
  const hurried = await startSite(library, { replaySeconds: 0.001 });
  const link = await hurried.linkOf('garden');
  expect((await win(hurried.guest, link, puzzle, 'Ana')).body.message).toMatch(/seconds to replay/);

  const { guest } = await startSite(library, { waitingReplays: 1 });
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, index) => win(guest, link, puzzle, 'Ana', { pace: index + 1 })),
  );
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 503]));
  expect((await win(guest, link, puzzle, 'Later')).status).toBe(200);
});
