import { rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deal } from '../../../schema/kinds/jigsaw/testing/games.ts';
import { connect, makeRoom, seated, until } from '../../server/rooms/testing/rooms.ts';
import { databaseOf, newDatabase, postgresUrlOf } from '../../server/testing/databases.ts';
import { addJigsaw, addWords } from '../../server/testing/puzzles.ts';
import { startSite } from '../../server/testing/servers.ts';
import { tempFolder } from '../../testing/folders.ts';
import { queryPostgres, startPgBouncer, startPostgres } from '../../testing/services.ts';
import { parseAddress } from './address.ts';
import { PostgresChannel } from './channel.ts';
import { configOf } from './connections.ts';

const siteOn = (url, library = tempFolder(), limits = {}) =>
  startSite(library, limits, { database: parseAddress(url) });
const OURS = "application_name = 'puzzle-tools' and datname = current_database()";

test('a database serves no other library, and a library no other database', async () => {
  const [first, second] = [tempFolder(), tempFolder()];
  for (const library of [first, second]) addWords(library, 'photo');
  const site = await startSite(first);
  const link = await site.linkOf('photo', { listed: true });
  const url = await postgresUrlOf(first);
  await expect(siteOn(url, second)).rejects.toThrow(/holds the site of another library/);
  await expect(startSite(first, {}, { database: undefined })).rejects.toThrow(/is in PostgreSQL at/);
  await expect(siteOn(await newDatabase(), first)).rejects.toThrow(/does not hold it/);
  // Being refused has not tied the second to anything.
  await (await startSite(second, {}, { database: undefined })).stop();
  await site.stop();

  // A library that has lost its state folder follows the advice.
  rmSync(join(first, '.puzzle-tools'), { recursive: true });
  const { message } = await startSite(first).catch((error) => error);
  await queryPostgres(url, message.split('psql: ')[1]);
  expect((await (await startSite(first)).guest.open('photo')).body.address).toBe(link);
});

test("an earlier release's database is tied to the library that has its puzzles", async () => {
  const [first, second] = [tempFolder(), tempFolder()];
  addWords(first, 'photo');
  addWords(second, 'other');
  const site = await startSite(first);
  await site.linkOf('photo');
  await site.stop();
  await databaseOf(first).run('delete from settings');
  rmSync(join(first, '.puzzle-tools/postgres.json'));
  await expect(siteOn(await postgresUrlOf(first), second)).rejects.toThrow(/another library/);
  expect((await (await startSite(first)).guest.get('api/ready')).status).toBe(200);
});

test('TLS is used as psql uses it', async () => {
  const postgres = await startPostgres({ tls: true });
  onTestFinished(postgres.remove);

  const library = tempFolder();
  async function encryptionAt(url) {
    const site = await siteOn(url, library);
    const rows = await queryPostgres(
      postgres.url,
      `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid) where ${OURS}`,
    );
    await site.stop();
    await until(async () =>
      expect(await queryPostgres(postgres.url, `select 1 from pg_stat_activity where ${OURS}`)).toEqual([]),
    );
    return rows.map(({ ssl }) => ssl);
  }
  const verified = `?sslmode=verify-full&sslrootcert=${postgres.certificate}`;
  expect(await encryptionAt(postgres.url)).toEqual([true]);
  expect(await encryptionAt(`${postgres.url}?sslmode=require`)).toEqual([true]);
  expect(await encryptionAt(postgres.url.replace('127.0.0.1', 'localhost') + verified)).toEqual([true]);
  expect(await encryptionAt(`${postgres.url}?sslmode=disable`)).toEqual([false]);
  await expect(siteOn(postgres.url + verified, library)).rejects.toThrow(/does not match certificate/);
  await expect(siteOn(`${await newDatabase()}?sslmode=require`)).rejects.toThrow(/does not support SSL/);
  vi.stubEnv('PGSSLMODE', 'verify-full');
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(siteOn(postgres.url, library)).rejects.toThrow(/self.signed certificate/);
});

test('two servers share a room through PgBouncer in session mode', async () => {
  const pooler = await startPgBouncer(await newDatabase(), 'session');
  onTestFinished(pooler.stop);
  const library = tempFolder();
  const table = deal(await addJigsaw(library, 'lake', { rows: 2, columns: 2 }));
  const [one, two] = [await siteOn(pooler.url, library), await siteOn(pooler.url, library)];
  const room = await makeRoom(one.guest, await one.linkOf('lake'), table);
  const ana = await seated(connect(one.url, { room }));
  const ben = await until(() => seated(connect(two.url, { room })));
  expect(await ben.place(0)).toEqual({ ok: true, number: 1 });
  await until(() => expect(ana.number).toBe(1));
});

test('a pooler that shares sessions is refused', async () => {
  const pooler = await startPgBouncer(await newDatabase(), 'transaction');
  onTestFinished(pooler.stop);
  await expect(siteOn(pooler.url)).rejects.toThrow(/pool_mode to session/);
});

test('a query that times out leaves no connection behind', async () => {
  const url = await newDatabase();
  const { guest } = await siteOn(url, tempFolder(), { silentServerSeconds: 2 });
  const blocker = new pg.Client(url);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query('begin; lock table comments');
  expect((await guest.post('api/feedback', { author: 'Ana', text: 'Hi' })).status).toBe(503);
  const waiting = `select 1 from pg_stat_activity where ${OURS} and wait_event_type = 'Lock'`;
  await until(async () => expect(await queryPostgres(url, waiting)).toEqual([]));
});

test('a message of any length reaches the other servers', async () => {
  const url = await newDatabase();
  await (await siteOn(url)).stop();
  const config = await configOf(parseAddress(url));
  const [sender, receiver] = [await PostgresChannel.open(config), await PostgresChannel.open(config)];
  onTestFinished(() => Promise.all([sender.close(), receiver.close()]));
  const heard = new Set();
  receiver.on('text', (text) => heard.add(text.length));
  await until(() => {
    sender.emit('text', '');
    expect(heard.has(0)).toBe(true);
  });
  // With its envelope, one of these is exactly 8,000 bytes long.
  for (let length = 7800; length < 8000; length++) sender.emit('text', 'a'.repeat(length));
  await until(() => expect(heard.size).toBe(201));
});
