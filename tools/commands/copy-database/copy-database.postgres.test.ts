import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { findPostgres } from '../../dev/setup/services.js';
import { connect, seated } from '../../server/rooms/testing/rooms.ts';
import { newDatabase, postgresUrlOf } from '../../server/testing/databases.ts';
import { logOf } from '../../server/testing/log.ts';
import { startSite } from '../../server/testing/servers.ts';
import { outcomeOf } from '../../server/uploads/testing/uploads.ts';
import { STORE_LOCATION } from '../../store/sqlite-store.ts';
import { runCli } from '../../testing/cli.ts';
import { snapshot, writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { copyStored, readStored } from '../../testing/released/stored.ts';
import { queryPostgres } from '../../testing/services.ts';
import { copyDatabase } from './copy-database.ts';

const site = readStored('serve.json');
const room = readStored('room.json');

/** The first release's site, as a killed server left it: its last changes are in the write-ahead log. */
const releasedLibrary = () => copyStored('library', tempFolder());
const tablesIn = (url) => queryPostgres(url, "select tablename from pg_tables where schemaname = 'public'");

function runInSqlite(library, sql) {
  const database = new Sqlite(join(library, STORE_LOCATION));
  onTestFinished(() => void database.close());
  database.exec(sql);
}

async function expectReleasedSite(library) {
  const { guest, url } = await startSite(library);
  expect(await outcomeOf(guest, site.waiting.ticket)).toMatchObject({ state: 'done' });
  for (const [path, answer] of Object.entries(site.visitor))
    expect((await guest.get(path)).body, path).toMatchObject(answer);
  const { number, table, seat } = room.before;
  expect(await seated(connect(url, { ...room.auth, version: 2 }))).toMatchObject({ number, table, seat });
  expect(logOf(library)).toEqual([]);
  return guest;
}

test('a released site moves whole, its files untouched, and only once', async () => {
  const library = releasedLibrary();
  const [before, to] = [snapshot(library), await postgresUrlOf(library)];
  const copied = await runCli(['copy-database', '--to', to], { cwd: library });
  expect(copied).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Copied 5 links, \d+ scores, \d+ comments and 1 room to PostgreSQL/),
  });
  expect(JSON.stringify(copied)).not.toContain(new URL(to).password);
  // Every command gives an old state folder its .gitignore.
  expect(snapshot(library)).toEqual({
    ...before,
    '.puzzle-tools/.gitignore': '*\n',
    '.puzzle-tools/postgres.json': expect.not.stringContaining(new URL(to).password),
  });
  await expect(startSite(library, {}, { database: undefined })).rejects.toThrow(
    /site is in PostgreSQL at .* --database/,
  );
  await expect(copyDatabase(library, { to: await newDatabase() })).rejects.toThrow(/was last in PostgreSQL/);

  const guest = await expectReleasedSite(library);
  for (const { path, body } of site.games)
    expect((await guest.post(path, body)).body.leaderboard).toMatchObject([{ player: body.player }]);
  await expect(copyDatabase(library, { to })).rejects.toThrow(/already has data/);
});

test('a site is restored from pg_dump and its folder', async () => {
  const [library, first, dump] = [releasedLibrary(), await newDatabase(), join(tempFolder(), 'puzzles.dump')];
  await copyDatabase(library, { to: first });
  const run = (program, ...args) => execFileSync(join(findPostgres(), program), args);
  run('pg_dump', '--format=custom', `--file=${dump}`, first);
  run('pg_restore', '--no-owner', '--single-transaction', `--dbname=${await postgresUrlOf(library)}`, dump);
  await expectReleasedSite(library);
});

test('a large site is copied into tables that serve has made, and its ids go on from the highest ever given', async () => {
  const library = releasedLibrary();
  runInSqlite(
    library,
    `delete from comments;
    with recursive counted (id) as (select 1001 union all select id + 1 from counted where id < 1450)
    insert into comments select id, null, 'Zoë 🧩', 'It''s ' || id, 1700000000000 + id from counted;
    delete from comments where id = 1450`,
  );
  await (
    await startSite(tempFolder(), {}, { database: { url: await postgresUrlOf(library), label: 'it' } })
  ).stop();
  const progress = [];
  const { rows } = await copyDatabase(library, {
    to: await postgresUrlOf(library),
    onProgress: (step) => progress.push(step),
  });
  expect(rows).toMatchObject({ comments: 449, puzzles: 5, rooms: 1 });
  expect(progress.at(-1).done).toBe(progress.at(-1).total);

  const { guest, owner } = await startSite(library);
  await guest.post('api/feedback', { author: 'Ana', text: 'Hello' });
  expect((await owner.get('api/feedback')).body.items.slice(0, 2)).toMatchObject([
    { id: 1451, author: 'Ana' },
    { id: 1449, author: 'Zoë 🧩', text: "It's 1449", created: 1_700_000_001_449 },
  ]);
});

test("a class's games are copied", async () => {
  const library = releasedLibrary();
  await (await startSite(library, {}, { database: undefined })).stop();
  runInSqlite(
    library,
    `insert into games values (7, 'link', 'id', 'game', 'Zoë', 'left', 40, null, 9000, 1700000000000)`,
  );
  const to = await postgresUrlOf(library);
  expect((await copyDatabase(library, { to })).rows.games).toBe(1);
  expect(await queryPostgres(to, 'select player, progress from games')).toEqual([
    { player: 'Zoë', progress: 40 },
  ]);
});

test("a target with anyone's data is refused, and gains no table", async () => {
  const to = await newDatabase();
  await queryPostgres(to, 'create table "Payroll" as select 1 as id');
  await expect(copyDatabase(releasedLibrary(), { to })).rejects.toThrow(
    /already has data, in the table "Payroll"/,
  );
  expect(await tablesIn(to)).toHaveLength(1);
});

test('a copy that differs from the original is not kept', async () => {
  const library = tempFolder();
  await (await startSite(library)).stop();
  const to = await postgresUrlOf(library);
  await queryPostgres(
    to,
    `create function shout() returns trigger as 'begin new.text = upper(new.text); return new; end' language plpgsql;
    create trigger shout before insert on comments for each row execute function shout()`,
  );
  await expect(copyDatabase(releasedLibrary(), { to })).rejects.toThrow(/the table comments differs/);
  expect(await queryPostgres(to, 'select * from puzzles')).toEqual([]);
});

test('nothing is copied from a site that is in use, missing or damaged, or after a stop', async () => {
  const [library, to] = [releasedLibrary(), await newDatabase()];
  const controller = new AbortController();
  const stopping = {
    to,
    signal: controller.signal,
    onProgress: () => controller.abort(new Error('Stopped')),
  };
  await expect(copyDatabase(library, stopping)).rejects.toThrow('Stopped');
  const onProgress = () => runInSqlite(library, 'update comments set created = created + 1');
  await expect(copyDatabase(library, { to, onProgress })).rejects.toThrow(/Stop its server/);

  await expect(copyDatabase(tempFolder(), { to })).rejects.toThrow(/There is no .* to copy/);
  const damaged = writeFiles(tempFolder(), { [STORE_LOCATION]: 'Not a database. '.repeat(100) });
  await expect(copyDatabase(damaged, { to })).rejects.toThrow(/cannot be read/);
  expect(await tablesIn(to)).toEqual([]);
});
