import { join } from 'node:path';
import { expect, test } from 'vitest';
import { wonGame } from '../../../schema/kinds/slider/testing/games.ts';
import { plantedWord } from '../../../schema/kinds/words/deal.ts';
import { rules, wordMove } from '../../../schema/kinds/words/testing/games.ts';
import { runHere } from '../../cli/testing/run.ts';
import { build } from '../../manifest/build.ts';
import { grain } from '../../picture/testing/pictures.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { postgresUrlOf } from '../testing/databases.ts';
import { addSlider, win } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';

async function startClass() {
  const library = writeFiles(tempFolder(), {
    'puzzles.yaml':
      'puzzles:\n  - { source: oak.png, grid: 3, title: Oak }\n  - { source: sky.txt, kind: words, title: Sky }\n',
    'sky.txt': 'brave\ncomet\norbit\n',
    'names.csv': 'First name,Last name\nAna,López\nBen,Ito\nCy,Young\n=Di,Ng\n',
  });
  await grain(240, 240, 1).toFile(join(library, 'oak.png'));
  await build(join(library, 'puzzles.yaml'));
  const site = await startSite(library);
  async function open(title) {
    const opened = (await site.guest.get(`api/open?name=${await site.linkOf(title)}`)).body;
    const send = async (player, gameId, game, id = opened.id) =>
      (await site.guest.post(`api/puzzles/${opened.address}/games`, { id, gameId, player, game })).status;
    return { ...opened, send };
  }
  const database = await postgresUrlOf(library);
  const scores = (...args) =>
    runHere(['scores', ...args, ...(database ? ['--database', database] : [])], { cwd: library });
  const games = async () => (await site.owner.get('api/games')).body.games;
  return { ...site, library, open, scores, games };
}

test('helped, lost and left games reach the class table, and no leaderboard', async () => {
  const { guest, open, scores } = await startClass();
  const [oak, sky] = [await open('Oak'), await open('Sky')];
  expect(oak.isRecorded).toBe(true);
  const { start, moves } = wonGame(oak.puzzle);
  expect(await oak.send('ANA  lópez', 'a', { start, moves: [{ type: 'hint', at: 0 }, ...moves] })).toBe(204);
  await oak.send('Ben', 'b', { start, moves: moves.slice(0, -1) });
  await oak.send('Batman', 'c', { start, moves });
  const letters = rules.deal(sky.puzzle, 1);
  const word = plantedWord(letters);
  await sky.send('ana lópez', 'd', {
    start: letters,
    moves: [wordMove(letters, word, 1000), { type: 'end', at: 2000 }],
  });
  expect((await guest.get(`api/puzzles/${oak.address}/leaderboards`)).body.leaderboards).toEqual([]);
  expect((await scores()).stdout).toContain('There are no scores');

  const missed = ['brave', 'comet', 'orbit'].filter((other) => other !== word);
  expect((await scores('--class', 'names.csv')).stdout.split('\n')).toEqual([
    'Pupil             Oak          Sky',
    'Ana López         helped 100%  lost 33%',
    'Ben Ito (as Ben)  left 87%     -',
    'Cy Young          -            -',
    '=Di Ng            -            -',
    '',
    'Not started (2 of 4): Cy Young, =Di Ng',
    '',
    'Not on the list  Oak     Sky',
    'Batman           solved  -',
    '',
    'Missed most  By      Puzzle',
    ...missed.map((other) => `${other}        1 of 1  Sky`),
    '',
  ]);
  const csv = (await scores('sky', '--class', 'names.csv', '--format', 'csv')).stdout;
  expect(csv).toContain('Pupil,On the list,Played as,Sky,Sky (%)\r\nAna López,yes,,lost,33\r\n');
  expect(csv).toContain("'=Di Ng,yes,,not started,\r\n");
  expect((await scores('--class', 'sky.txt')).stderr).toContain("would publish your pupils' names");
});

test('a game only moves forward, is checked, and is for the owner to read and delete', async () => {
  const { library, guest, owner, open, games } = await startClass();
  const oak = await open('Oak');
  const { start, moves } = wonGame(oak.puzzle);
  const standing = async () => (await games()).map(({ player, outcome }) => `${player} ${outcome}`);
  await oak.send('Anna', 'a', { start, moves: moves.slice(0, 1) });
  expect(await standing()).toEqual(['Anna left']);
  await oak.send('Ana', 'a', { start, moves });
  await oak.send('Anna', 'a', { start, moves: moves.slice(0, -1) });
  await win(guest, oak.address, oak.puzzle, 'ANA');
  await win(guest, oak.address, oak.puzzle, 'Bo', { pace: 700 });
  expect(await standing()).toEqual(['Ana solved', 'Bo solved']);

  expect(await oak.send('Cy', 'c', { start, moves: moves.slice(1) })).toBe(422);
  expect(await oak.send('Cy', 'c', { start, moves }, 'other')).toBe(409);
  const puzzle = await addSlider(library, 'loose');
  const loose = await open('loose');
  expect([loose.isRecorded, await loose.send('Cy', 'c', wonGame(puzzle))]).toEqual([undefined, 404]);

  expect((await guest.get('api/games')).status).toBe(403);
  expect((await guest.delete('api/games?player=Ana')).status).toBe(403);
  await owner.delete('api/games?player=ana');
  expect(await standing()).toEqual(['Bo solved']);
});
