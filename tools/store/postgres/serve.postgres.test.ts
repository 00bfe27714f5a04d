import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { databaseOf, newDatabase, postgresUrlOf } from '../../server/testing/databases.ts';
import { addSlider, win } from '../../server/testing/puzzles.ts';
import { spawnSite, startSite } from '../../server/testing/servers.ts';
import { runCli, startServer } from '../../testing/cli.ts';
import { writeFiles } from '../../testing/files.ts';
import { tempFolder } from '../../testing/folders.ts';
import { STORE_LOCATION } from '../sqlite-store.ts';

const SERVE = ['serve', '--host', '127.0.0.1', '--port', '0'];

test('servers that start together on a new site agree on its tables, owner and links', async () => {
  const library = tempFolder();
  const puzzle = await addSlider(library, 'race');
  const sites = await Promise.all([1, 2, 3, 4].map(() => startSite(library)));
  expect(new Set(sites.map(({ secret }) => secret)).size).toBe(1);
  const links = await Promise.all(sites.map(({ linkOf }) => linkOf('race')));
  expect(new Set(links).size).toBe(1);
  expect(existsSync(join(library, STORE_LOCATION))).toBe(false);

  const answers = await Promise.all(sites.map(({ guest }) => win(guest, links[0], puzzle, 'Ana')));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(new Set(answers.map(({ body }) => body.entryId)).size).toBe(1);

  const database = await postgresUrlOf(library);
  const { stdout } = await runCli(['scores', '--format', 'json', '--database', database], { cwd: library });
  expect(JSON.parse(stdout).scores).toMatchObject([{ puzzle: 'race', player: 'Ana' }]);
  expect((await runCli(['scores'], { cwd: library })).stderr).toMatch(/site is in PostgreSQL/);
});

test('a NUL, which PostgreSQL cannot hold, is no fault', async () => {
  const { guest } = await startSite(tempFolder());
  expect((await guest.get('api/puzzles?search=a%00b')).body.cards).toEqual([]);
  for (const path of ['open?name=a%00', 'puzzles/%00/comments', 'rooms/%00'])
    expect((await guest.get(`api/${path}`)).status, path).toBe(404);
});

test('a database from a newer version is left alone', async () => {
  const library = tempFolder();
  await (await startSite(library)).stop();
  await databaseOf(library).run("insert into migrations values ('from the future')");
  await expect(startSite(library)).rejects.toThrow(/a newer version wrote it/);
});

test('no mistake prints the password', async () => {
  const wrong = Object.assign(new URL(await newDatabase()), { password: 'hunter2' }).href;
  const mistakes = [
    [
      [...SERVE, '--database', wrong],
      1,
      /PostgreSQL at 127.0.0.1:\d+\/test_\w+ cannot be used \(password authentication failed/,
    ],
    [['scores', '--database', wrong], 1, /cannot be read \(password authentication failed/],
    [[...SERVE, '--database', wrong.replace('hunter2', '12/hunter2')], 2, /%2F/],
    [[...SERVE, '--database', wrong.replace('postgres:', 'mysql:')], 2, /must be a URL such as/],
    [[...SERVE, `--databse=${wrong}`], 2, /unknown option/],
    [[...SERVE, wrong], 1, /puzzles:\*\*\*@/],
    [[...SERVE, '--database', ''], 2, /cannot be empty/],
  ];
  for (const [args, code, message] of mistakes) {
    const ended = await runCli(args, { cwd: tempFolder() });
    expect(ended).toEqual({ code, stdout: '', stderr: expect.stringMatching(message) });
    expect(ended.stderr).not.toContain('hunter2');
  }
});

test('a server that is told to stop refuses new connections, and finishes the request that it has', async () => {
  const library = tempFolder();
  const site = await spawnSite(library, await postgresUrlOf(library));
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const sending = request(`${site.url}api/feedback`, { method: 'POST', headers });
  await once(sending, 'continue');
  const stopped = site.stop();
  const isRefused = () =>
    site.guest.get('api/ready').then(
      () => false,
      ({ code }) => code === 'ECONNREFUSED',
    );
  await expect.poll(isRefused, { timeout: 60_000 }).toBe(true);
  const [response] = await once(sending.end('{"author":"Ana","text":"Just in time"}'), 'response');
  expect([response.statusCode, (await stopped).code]).toEqual([201, 0]);
  expect(await databaseOf(library).count('comments')).toBe(1);
});

test('a port that is in use ends the server, with nothing left open', async () => {
  const library = tempFolder();
  const { port } = new URL((await startSite(library)).url);
  await expect(spawnSite(library, await postgresUrlOf(library), port)).rejects.toThrow(/is in use/);
});

test('pg is loaded only for a site that uses it', async () => {
  const cwd = writeFiles(tempFolder(), {
    'report.cjs': "process.on('exit', () => console.log(Object.keys(require.cache).join()));",
  });
  async function loadsPg(...args) {
    const server = await startServer([...SERVE, ...args], {
      cwd,
      env: { NODE_OPTIONS: '--require ./report.cjs' },
    });
    return /node_modules.pg.lib/.test((await server.stop()).stdout);
  }
  expect([await loadsPg(), await loadsPg('--database', await newDatabase())]).toEqual([false, true]);
});
