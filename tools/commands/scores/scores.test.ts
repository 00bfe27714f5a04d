import { readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plantedWord } from '../../../schema/kinds/words/deal.ts';
import { puzzleWith, rules, wordMove } from '../../../schema/kinds/words/testing/games.ts';
import { writePuz } from '../../../schema/puz/write.ts';
import { openPuzzleFile } from '../../library/open.ts';
import { addSlider, win } from '../../server/testing/puzzles.ts';
import { startHome, startSite } from '../../server/testing/servers.ts';
import { runCli } from '../../testing/cli.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { copyStored } from '../../testing/released/stored.ts';
import { scores } from './scores.ts';

const DATABASE = '.puzzle-tools/puzzle-tools.sqlite';
const WORDS = ['brave', 'comet', 'orbit'];
const LIST = puzzleWith({ name: 'week', title: 'Week 1', words: WORDS });

const addList = (library, puzzle = LIST) => writeFiles(library, { 'puzzles/week.puz': writePuz(puzzle) });

/** Plays one word of the list. */
async function findOneWord(who, address, player) {
  const start = rules.deal(LIST, 1);
  const word = plantedWord(start);
  const game = { start, moves: [wordMove(start, word, 1000), { type: 'end', at: 2000 }] };
  expect((await who.post(`api/puzzles/${address}/scores`, { player, game })).status).toBe(200);
  return { found: [word], missed: WORDS.filter((other) => other !== word) };
}

test('shows the games under play while it runs, and keeps the words of a list that is replaced', async () => {
  const library = addList(tempFolder());
  const garden = await addSlider(library, 'garden');
  const home = await startHome(library);
  const words = await findOneWord(home, 'week', 'Bo');
  await win(home, 'garden', garden, 'Zoe', { pace: 500 });
  expect((await scores(library)).scores).toHaveLength(2);
  await win(home, 'garden', garden, 'Ana', { pace: 1000 });
  renameSync(join(library, 'puzzles/garden.puz'), join(library, 'puzzles/park.puz'));
  expect((await scores(library)).scores).toMatchObject([
    { puzzle: 'garden', file: 'puzzles/park.puz', player: 'Ana', value: 4, milliseconds: 4000, found: null },
    { player: 'Zoe', unit: 'moves' },
    { puzzle: 'Week 1', file: 'puzzles/week.puz', level: 'Against the clock', player: 'Bo', ...words },
  ]);
  expect((await scores(join(library, 'puzzles/week.puz'))).scores).toMatchObject([{ player: 'Bo' }]);

  addList(library, { ...LIST, title: 'Week 2', words: ['other'] });
  expect((await scores(library)).scores[2]).toMatchObject({ puzzle: 'Week 1', file: null, ...words });
});

test("the command prints a running site's scores, and only its owner downloads the same CSV", async () => {
  const cwd = addList(tempFolder());
  const { owner, guest, linkOf } = await startSite(cwd);
  const { found, missed } = await findOneWord(guest, await linkOf('Week 1'), '=王');
  const print = async (...args) => (await runCli(['scores', ...args], { cwd })).stdout;
  expect((await print()).split('\n')).toEqual([
    expect.stringMatching(/^Puzzle {2}Level {14}Player {2}Result +Time {2}Date$/),
    expect.stringMatching(
      /^Week 1 {2}Against the clock {2}=王 {5}\d+ points {2}0:02 {2}[\d-]{10} \d\d:\d\d$/,
    ),
    `    found 1: ${found}`,
    `    missed 2: ${missed.join(', ')}`,
    '',
  ]);
  expect(JSON.parse(await print('--format', 'json'))).toEqual(await scores(cwd));

  const download = await owner.get('api/scores.csv');
  expect(download.text).toBe(await print('--format', 'csv'));
  expect(download.text).toMatch(new RegExp(`,'=王,.*,${found},"${missed.join(', ')}"\r\n$`));
  expect(download.headers['content-disposition']).toContain('scores.csv');
  expect((await guest.get('api/scores.csv')).status).toBe(403);
});

test("a visitor's own file does not pass for the site's puzzle of the same identity", async () => {
  const library = addList(tempFolder());
  const { id } = await openPuzzleFile(join(library, 'puzzles/week.puz'));
  const { guest } = await startSite(library);
  const start = rules.deal(LIST, 1);
  const game = { start, moves: [wordMove(start, plantedWord(start), 1000), { type: 'end', at: 2000 }] };
  await guest.post(`api/disk-puzzles/${id}/scores`, { player: 'Bo', game, puzzle: LIST });
  expect((await scores(library)).scores).toMatchObject([
    { puzzle: "Week 1 (the player's own file)", file: null },
  ]);
});

test('shows the scores of the first release, before a server has migrated them and after', async () => {
  const library = copyStored('library', tempFolder());
  const before = (await scores(library)).scores;
  expect(new Set(before.map(({ unit }) => unit))).toEqual(new Set(['moves', 'points', 'time']));
  expect(before.map(({ file }) => file)).toContain('puzzles/space.puz');
  expect(before.every(({ found }) => found === null)).toBe(true);
  expect(readFileSync(join(library, DATABASE), 'latin1')).not.toContain('checklist');
  await (await startHome(library)).get('api/puzzles');
  expect((await scores(library)).scores).toEqual(before);

  rmSync(join(library, 'puzzles/space.puz'));
  const orphans = (await scores(library)).scores.filter(({ unit }) => unit === 'points');
  expect(orphans[0]).toMatchObject({ puzzle: expect.stringMatching(/^Unknown puzzle \w{8}$/), file: null });
});

test('starts no database, and leaves a damaged one where it is', async () => {
  const library = tempFolder();
  expect(await scores(library)).toEqual({ scores: [] });
  expect(readdirSync(library)).toEqual([]);
  writeFiles(library, { [DATABASE]: 'damaged'.repeat(99) });
  await expect(scores(library)).rejects.toThrow(/puzzle-tools.sqlite cannot be read/);
  expect(readFileSync(join(library, DATABASE), 'utf8')).toBe('damaged'.repeat(99));
});
