import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf } from '../../../schema/kinds/jigsaw/grid.ts';
import { deal, dropHome, play, WINDOW } from '../../../schema/kinds/jigsaw/testing/games.ts';
import { planTidy } from '../../../schema/kinds/jigsaw/tidy.ts';
import { logOf } from '../testing/log.ts';
import { addWords } from '../testing/puzzles.ts';
import { connect, endingOf, makeRoom, siteWithRoom, until } from './testing/rooms.ts';

test('no room route reveals an unlisted puzzle without a link', async () => {
  const { guest, link, room, table, url } = await siteWithRoom();
  const { id } = (await guest.open(link)).body;
  const answersTo = async (guess) => {
    const path = encodeURIComponent(guess);
    const answers = [
      await guest.post(`api/puzzles/${path}/rooms`, { table }),
      await guest.get(`api/rooms/${path}`),
    ];
    const client = connect(url, { room: guess });
    await endingOf(client);
    return [...answers.map(({ status, text }) => ({ status, text })), client.heard];
  };
  const never = await answersTo('never-was');
  expect(never).toMatchObject([{ status: 404 }, { status: 404 }, [{ name: 'ended' }]]);
  for (const guess of ['lake', 'puzzles/lake.puz', id, link.slice(0, -1), room.slice(0, -1), '%', '1'])
    expect(await answersTo(guess), guess).toEqual(never);

  expect((await guest.get('api/rooms')).status).toBe(404);
  expect((await guest.get(`api/rooms/${link}`)).status).toBe(404);
  expect((await guest.get('api/puzzles')).body.cards).toEqual([]);
  expect(room).toMatch(/^[0-9a-f]{32}$/);
});

test('what happens in one room is not told to another', async () => {
  const { enter, guest, link, table } = await siteWithRoom();
  const [ana, ben] = [await enter('Ana'), await enter('Ben', { room: await makeRoom(guest, link, table) })];
  await ana.place(0);
  expect(await ben.place(0)).toEqual({ ok: true, number: 1 });
  expect(JSON.stringify(ben.heard)).not.toContain('Ana');
});

test('a page of another origin can neither make a room nor join one', async () => {
  const { guest, link, table, url, room, enter } = await siteWithRoom();
  const headers = { origin: 'http://elsewhere.example' };
  expect((await guest.post(`api/puzzles/${link}/rooms`, { table }, headers)).status).toBe(403);
  const stranger = connect(url, { room, headers });
  await until(() => expect(stranger.failure).toBeDefined());
  expect(stranger.heard).toEqual([]);
  await enter('Ana', { headers: { origin: new URL(url).origin } });
});

test('a room starts only from a table of that jigsaw which can be finished', async () => {
  const { guest, link, table, puzzle, library, linkOf } = await siteWithRoom();
  const withFirst = (change) => ({
    ...table,
    groups: table.groups.with(0, { ...table.groups[0], ...change }),
  });
  const finished = piecesOf(table.grid).reduce((state, piece) => play(state, dropHome(state, piece)), table);
  for (const [given, reason] of [
    [{}, /not a jigsaw/],
    [deal({ ...puzzle, seed: 8 }), /not a cut/],
    [{ ...table, grid: { ...table.grid, rows: 5000, columns: 5000 } }, /4 to 5000 pieces/],
    [{ ...table, joins: 1 }, /do not add up/],
    [{ ...table, groupOf: table.groupOf.with(0, 1) }, /do not add up/],
    [withFirst({ pieces: [1] }), /do not add up/],
    [withFirst({ x: 1e9 }), /off the table/],
    [withFirst({ x: 0, y: 0, turn: 1 }), /turned/],
    [finished, /finished/],
  ]) {
    const { status, body } = await guest.post(`api/puzzles/${link}/rooms`, { table: given });
    expect([status, body.message]).toEqual([422, expect.stringMatching(reason)]);
  }
  expect((await guest.post(`api/puzzles/${link}/rooms`, { table, more: 1 })).status).toBe(400);
  expect((await guest.post(`api/puzzles/${link}/rooms`, { table: { a: 'a'.repeat(1e6) } })).status).toBe(413);
  addWords(library, 'letters');
  expect((await guest.post(`api/puzzles/${await linkOf('letters')}/rooms`, { table })).body.message).toMatch(
    /Only a jigsaw/,
  );
});

test.each([
  [{ name: 'n'.repeat(41) }, /name must NOT have more than 40/],
  [{ key: 'short' }, /key must match/],
  [{ version: 3 }, /version/],
  [{ seat: 0 }, /additional/],
  [{ room: { id: 1 } }, /room must be string/],
])('the handshake %j is refused with its reason', async (fields, reason) => {
  const { url, room } = await siteWithRoom();
  expect((await endingOf(connect(url, { room, ...fields }))).message).toMatch(reason);
});

test('messages that do not fit their schema are refused, and change nothing', async () => {
  const { enter, library, table } = await siteWithRoom();
  const ana = await enter('Ana');
  const names = fc.constantFrom(
    'grab',
    'drop',
    'tidy',
    'point',
    'release',
    'handshake',
    'close',
    'constructor',
    7,
  );
  const junk = fc.oneof(
    fc.string(),
    fc.constant(null),
    fc.array(fc.jsonValue()),
    fc.record({ pieces: fc.jsonValue(), other: fc.nat() }),
  );
  await fc.assert(
    fc.asyncProperty(names, junk, async (name, message) => {
      expect(await ana.ask(name, message)).toMatchObject({ ok: false, code: 'invalid' });
    }),
  );
  ana.socket.emit('grab');
  await ana.grab(0);
  expect((await ana.drop({ ...dropHome(table, 0), x: 0.5 })).message).toMatch(/pose\/x must be integer/);
  expect((await ana.drop({ ...dropHome(table, 0), turn: 1 })).message).toMatch(/do not turn/);
  expect(await enter('Ben')).toMatchObject({ number: 0, table });
  expect(logOf(library)).toEqual([]);
});

test('the largest jigsaw fits the limits, and a larger message closes only its own connection', async () => {
  const { enter, guest, link } = await siteWithRoom();
  const table = deal({ rows: 50, columns: 100, rotation: true });
  const room = await makeRoom(guest, link, table);
  const [ana, ben] = [await enter('Ana', { room }), await enter('Ben', { room })];
  const closed = new Promise((resolve) =>
    ben.socket.on('disconnect', (_, details) => resolve(details.context.code)),
  );
  ben.socket.emit('point', { pointer: 'x'.repeat(256_000) });
  expect(await closed).toBe(1009);
  const { pieces, spots } = planTidy(table, piecesOf(table.grid), WINDOW);
  expect(await ana.ask('tidy', { pieces, spots, seen: 0 })).toEqual({ ok: true, number: 1 });
});

test('too many messages are refused with the reason, but letting go is always heard', async () => {
  const { enter } = await siteWithRoom({ limits: { messagesPerSecond: 1 } });
  const [ana, ben] = [await enter('Ana'), await enter('Ben')];
  await ana.grab(0);
  const replies = await Promise.all(Array.from({ length: 100 }, () => ana.ask('point', {})));
  expect(replies).toContainEqual({
    ok: false,
    code: 'rate',
    message: expect.stringMatching(/1 messages a second/),
    reason: expect.objectContaining({ code: expect.any(String) }),
  });
  expect(await ana.ask('release', {})).toEqual({ ok: true });
  expect(await ben.grab(0)).toEqual({ ok: true });
});

test.each([
  [{ playersPerRoom: 2 }, /full: it takes 2/],
  [{ seatsPerRoom: 2 }, /2 different players/],
  [{ players: 2 }, /2 people are in its rooms/],
  [{ joinsPerMinute: 2 }, /more than 2 times in a minute/],
])('past %j a newcomer is refused with the reason, and the others play on', async (limits, reason) => {
  const { enter, url, room } = await siteWithRoom({ limits });
  const [ana] = [await enter('Ana'), await enter('Ben')];
  expect(await endingOf(connect(url, { room }))).toMatchObject({
    code: expect.any(String),
    message: expect.stringMatching(reason),
    final: false,
  });
  expect((await ana.place(0)).ok).toBe(true);
});

test('making rooms has a rate', async () => {
  const { guest, link, table } = await siteWithRoom({ limits: { roomsPerMinute: 1 } });
  expect((await guest.post(`api/puzzles/${link}/rooms`, { table })).status).toBe(429);
});
