import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { snapshot, writeFiles } from '../files.ts';
import { tempFolder } from '../folders.ts';
import { cli, expectAnswers, start } from './running.ts';
import { copyStored, readStored, storedPath } from './stored.ts';

const play = readStored('play.json');
const site = readStored('serve.json');
const room = readStored('room.json');

const copyLibrary = () => copyStored('library', tempFolder());

function expectNothingLogged({ library }) {
  const log = join(library, '5001_puzzle.err');
  expect(existsSync(log) ? readFileSync(log, 'utf8') : '').toBe('');
}

describe('a released library', () => {
  test('validates to the same puzzles', async () => {
    const { stdout } = await cli(copyLibrary(), 'validate', '--strict', '--format', 'json');
    const { files } = JSON.parse(stdout);
    for (const file of play.validated.files) {
      expect(files.find(({ path }) => path === file.path)).toMatchObject(file);
    }
  });

  test('has the same identities and scores under play', async () => {
    const server = await start('play', copyLibrary());
    await expectAnswers(server, play.answers);
    expectNothingLogged(server);
  });

  test('make --force knows the files that the release wrote, and replaces only those', async () => {
    const library = writeFiles(copyLibrary(), { 'Images/garden/notes.txt': 'mine' });
    await cli(library, 'make', storedPath('sources/garden.png'), '--grid', '2', '--force');
    expect(readdirSync(join(library, 'Images/garden')).sort().join(' ')).toBe(
      '1.gif 2.gif 3.gif 4.gif blank.gif garden_thumbnail.gif notes.txt',
    );
    expect(existsSync(join(library, '.puzzle-tools/replaced'))).toBe(false);
  });

  test('a word puzzle that is made again from its list keeps its identity and scores', async () => {
    const library = copyLibrary();
    await cli(library, 'make', storedPath('sources/space.txt'), '--kind', 'words', '--seed', '42', '--force');
    await expectAnswers(await start('play', library), play.answers);
  });
});

describe('a released site', () => {
  test('has the same links, listings, scores, comments, feedback, maker and owner', async () => {
    const server = await start('serve', copyLibrary());
    await expectAnswers(server, site.visitor);
    await expectAnswers(server, site.maker, { cookie: site.makerCookie });
    await expectAnswers(server, site.owner, { cookie: site.ownerCookie });
    await expectAnswers(server, site.owner, { authorization: `Bearer ${site.secret}` });
    const { cards } = await server.ask('api/puzzles');
    const { garden, lake, uploaded } = site.links;
    expect(cards.map(({ address }) => address).sort()).toEqual([garden, lake, uploaded].sort());
    expect(server.output.stdout).toContain(site.secret);
    expectNothingLogged(server);
  });

  test('accepts the games that the released page posted, and knows that it has them already', async () => {
    const server = await start('serve', copyLibrary());
    for (const { path, body } of site.games) {
      expect((await server.ask(path, { body })).leaderboard).toMatchObject([{ player: body.player }]);
    }
    await expectAnswers(server, site.owner, { cookie: site.ownerCookie });
  });

  test('makes the upload that was waiting, for its maker', async () => {
    const { ask, library } = await start('serve', copyLibrary());
    const status = () => ask(`api/uploads/${site.waiting.ticket}`);
    await expect.poll(status, { timeout: 60_000 }).toMatchObject({ state: 'done' });
    const { address } = await status();
    const { puzzle } = await ask(`api/open?name=${address}`);
    expect(puzzle).toMatchObject({ kind: 'jigsaw', title: 'Waiting', rows: 2, columns: 2, seed: 3 });
    const listing = await ask(`api/puzzles/${address}/listing`, { cookie: site.makerCookie });
    expect(listing).toMatchObject({ listed: false, mayManage: true });
    await expect.poll(() => readdirSync(join(library, '.puzzle-tools/uploads'))).toEqual([]);
  });

  test("resumes its room, where the released page's messages finish the jigsaw", async () => {
    const { url } = await start('serve', copyLibrary());
    function enter() {
      const options = {
        path: '/api/socket',
        transports: ['websocket'],
        auth: { ...room.auth, version: 2 },
        forceNew: true,
      };
      const socket = io(url, options);
      onTestFinished(() => void socket.disconnect());
      return new Promise((resolve, reject) => {
        socket.on('snapshot', (seen) => resolve({ socket, seen }));
        socket.on('connect_error', reject).on('ended', reject);
      });
    }
    const timeless = ({ elapsed: _, table: { at: _at, ...table }, ...rest }) => ({ ...rest, table });

    const { socket, seen } = await enter();
    expect(seen).toMatchObject({ ...timeless(room.before), table: room.before.table });
    expect(seen.elapsed).toBeGreaterThanOrEqual(room.before.table.at);

    const moves = [];
    socket.on('update', ({ changes }) => moves.push(...changes.filter(({ type }) => type === 'move')));
    for (const [name, body] of room.sent) {
      expect(await socket.emitWithAck(name, body), name).toMatchObject({ ok: true });
    }
    expect(moves.map(({ number, move }) => `${number} ${move.type}`)).toEqual([
      '3 tidy',
      '4 drop',
      '5 drop',
      '6 drop',
    ]);
    expect((await enter()).seen).toMatchObject(timeless(room.after));
  });
});

describe('released output', () => {
  test('a cut is replaced by the same map and lines', async () => {
    const out = writeFiles(copyStored('cut', tempFolder()), { 'notes.txt': 'mine' });
    const before = snapshot(out);
    await cli(copyLibrary(), 'cut', 'puzzles/lake.puz', '--out', out);
    const after = snapshot(out);
    expect(Object.keys(after)).toEqual(Object.keys(before));
    expect(JSON.parse(after['pieces.json'])).toMatchObject(readStored('cut/pieces.json'));
    expect(after['lines.svg']).toBe(before['lines.svg']);
  });

  test('an export over a static site replaces every file on its list, and no other', async () => {
    const list = 'puzzle-tools-export.json';
    const old = readStored(`site/${list}`).files.map((path) => [path, 'released']);
    const out = copyStored('site', writeFiles(tempFolder(), { ...Object.fromEntries(old), CNAME: 'mine' }));
    await cli(copyLibrary(), 'export', '--out', out);
    const after = snapshot(out);
    expect(Object.keys(after).filter((path) => after[path] === 'released')).toEqual([]);
    expect(after.CNAME).toBe('mine');
    expect(after['index.html']).toContain('<script');
  });
});
