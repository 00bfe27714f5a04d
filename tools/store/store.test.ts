import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, test } from 'vitest';
import { logOf } from '../server/testing/log.ts';
import { addSlider, playersOf, scoresPath, win } from '../server/testing/puzzles.ts';
import { startHome } from '../server/testing/servers.ts';
import { tempFolder } from '../testing/folders.ts';

/** A library whose leaderboard holds one score, with `play` running on it. */
async function played() {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'garden');
  const home = await startHome(library);
  expect(playersOf(await win(home, 'garden', puzzle, 'Ana'))).toEqual(['Ana']);
  const folder = join(library, '.puzzle-tools');
  return {
    library,
    puzzle,
    home,
    folder,
    file: join(folder, 'puzzle-tools.sqlite'),
    scores: scoresPath('garden', puzzle),
  };
}

const LOSSES = {
  deleted: [/vanished/, (file) => rmSync(file)],
  overwritten: [/damaged/, (file) => writeFileSync(file, 'not a database '.repeat(500))],
  emptied: [/damaged/, (file) => writeFileSync(file, '')],
  'cut short': [/damaged/, (file) => writeFileSync(file, readFileSync(file).subarray(0, 9000))],
  'scrambled inside': [/damaged/, (file) => writeFileSync(file, readFileSync(file).fill(7, 8192))],
};

describe.each(['between runs', 'while running'])('%s', (when) => {
  test.each(Object.keys(LOSSES))(
    'a database that is %s is reported once, kept, and replaced',
    async (loss) => {
      const [wording, spoil] = LOSSES[loss];
      const { library, puzzle, folder, file, scores, home: first } = await played();
      if (when === 'between runs') await first.stop();
      spoil(file);
      const remains = loss === 'deleted' ? [] : [readFileSync(file)];
      const home = when === 'between runs' ? await startHome(library) : first;

      expect((await home.get('api/puzzles')).body.cards).toHaveLength(1);
      expect((await home.get(scores)).body).toMatchObject({
        leaderboard: [],
        loss: { cause: expect.stringMatching(wording) },
      });
      expect((await win(home, 'garden', puzzle, 'Ben')).body).toEqual({
        entryId: '1',
        leaderboard: [expect.objectContaining({ player: 'Ben' })],
      });
      expect(logOf(library)).toEqual([
        [expect.any(String), expect.stringMatching(wording), '.puzzle-tools/puzzle-tools.sqlite'],
      ]);
      const aside = readdirSync(folder).filter((name) => name.includes('damaged'));
      expect(aside.map((name) => readFileSync(join(folder, name)).equals(remains[0]))).toEqual(
        remains.map(() => true),
      );
    },
  );
});

test('a score sent just after the whole state folder is deleted is kept', async () => {
  const { puzzle, home, folder } = await played();
  rmSync(folder, { recursive: true });
  const answer = await win(home, 'garden', puzzle, 'Ben');
  expect(playersOf(answer)).toEqual(['Ben']);
  expect(answer.body.loss.cause).toMatch(/vanished/);
});

test('a database that cannot be opened is reported and logged, and works again once it can', async () => {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'garden');
  const file = join(library, '.puzzle-tools/puzzle-tools.sqlite');
  mkdirSync(file, { recursive: true });
  const home = await startHome(library);
  expect(await home.get(scoresPath('garden', puzzle))).toMatchObject({
    status: 503,
    body: { message: expect.stringMatching(/cannot be opened/), logged: true },
  });
  expect(logOf(library)).toHaveLength(1);
  expect((await home.get('api/puzzles')).body.cards).toHaveLength(1);
  expect((await home.open('garden')).status).toBe(200);

  rmSync(file, { recursive: true });
  expect(playersOf(await win(home, 'garden', puzzle, 'Ana'))).toEqual(['Ana']);
});

test('a write that is locked out fails aloud, and later ones really are saved', async () => {
  const { library, puzzle, home, file } = await played();
  const other = new Sqlite(file);
  other.exec('begin immediate');
  expect((await win(home, 'garden', puzzle, 'Ben', { seed: 2, pace: 5 })).body.message).toMatch(
    /cannot be written.*locked/,
  );
  expect(logOf(library)).toHaveLength(1);
  other.exec('commit');

  await win(home, 'garden', puzzle, 'Cy', { seed: 3, pace: 6 });
  expect(other.prepare('select player from scores').all()).toEqual([{ player: 'Ana' }, { player: 'Cy' }]);
  other.close();
});

test("a newer version's database is left as it is", async () => {
  const { library, home, file, scores } = await played();
  await home.stop();
  new Sqlite(file).exec("insert into migrations values ('from the future')");
  const before = readFileSync(file);
  expect((await (await startHome(library)).get(scores)).body.message).toMatch(/update puzzle-tools/);
  expect(readFileSync(file).equals(before)).toBe(true);
});
