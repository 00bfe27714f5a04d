import { expect, test } from 'vitest';
import { dropHome, WINDOW } from '../../../schema/kinds/jigsaw/testing/games.ts';
import { planTidy } from '../../../schema/kinds/jigsaw/tidy.ts';
import { planUndo } from '../../../schema/kinds/jigsaw/tidy-history.ts';
import { databaseOf } from '../testing/databases.ts';
import { logOf } from '../testing/log.ts';
import { addJigsaw } from '../testing/puzzles.ts';
import { startSite } from '../testing/servers.ts';
import { connect, endingOf, makeRoom, seated, siteWithRoom, until } from './testing/rooms.ts';

test('a room survives a restart, with its table, numbers, clock, seats and tallies', async () => {
  const { enter, stop, library, room } = await siteWithRoom();
  await enter('Ana');
  const ben = await enter('Ben');
  for (const piece of [0, 1, 2]) await ben.place(piece);
  await stop();

  const { url } = await startSite(library);
  const back = await seated(connect(url, { room, name: 'Ben', key: ben.key }));
  expect(back).toMatchObject({ seat: 1, number: 3, table: ben.table });
  expect(back.elapsed).toBeGreaterThanOrEqual(ben.table.at);
  expect(back.players).toEqual([
    { seat: 0, name: 'Ana', joins: 0, present: false },
    { seat: 1, name: 'Ben', joins: 2, present: true },
  ]);
  expect(await back.ask('grab', { pieces: [0], seen: 2 })).toMatchObject({ code: 'stale' });
  expect(await back.place(3)).toEqual({ ok: true, number: 4 });
  expect(logOf(library)).toEqual([]);
});

test.each(['a restart', 'a crash'])('a tidy can be undone by someone else after %s', async (how) => {
  const { enter, stop, library, room, table } = await siteWithRoom();
  await enter('Ana');
  const ben = await enter('Ben');
  const { pieces, spots } = planTidy(table, [0, 1, 2], WINDOW);
  await ben.ask('tidy', { pieces, spots, seen: 0 });
  // A second server finds what a crash would leave: the moves, and no checkpoint.
  if (how === 'a restart') await stop();

  const cy = await seated(connect((await startSite(library)).url, { room, name: 'Cy' }));
  const { of, move } = planUndo(cy.tidies, cy.table);
  expect(of.seat).toBe(ben.seat);
  await cy.ask('tidy', { pieces: move.pieces, spots: move.spots, seen: cy.number });
  expect(cy.table.groups).toEqual(table.groups);
});

test('namesakes are numbered, and each gets their own name back', async () => {
  const { enter } = await siteWithRoom();
  await enter('Player');
  const second = await enter('Player');
  await enter('player');
  const { players, seat } = await enter('Player', { key: second.key });
  expect([seat, players.map(({ name }) => name)]).toEqual([1, ['Player', 'Player 2', 'player 3']]);
});

test('a long game is kept as a table and a short list of moves', async () => {
  const { enter, library, table, room } = await siteWithRoom({ limits: { messagesPerSecond: 1000 } });
  const ana = await enter('Ana');
  const shove = (x) => Promise.all([ana.grab(0), ana.drop({ ...dropHome(table, 0), x })]);
  await Promise.all(Array.from({ length: 250 }, (_, x) => shove(x)));
  await shove(-7);
  expect(await databaseOf(library).count('room_log')).toBeLessThan(60);

  const { url } = await startSite(library);
  expect(await seated(connect(url, { room }))).toMatchObject({ number: 251, table: ana.table });
});

test('a move that cannot be saved is neither acknowledged nor shown', async () => {
  const { enter, library, table } = await siteWithRoom();
  const [ana, ben] = [await enter('Ana'), await enter('Ben')];
  const database = databaseOf(library);
  await database.run('alter table room_log rename to elsewhere');
  await expect(ana.place(0)).rejects.toThrow(/disconnected/);
  expect(await endingOf(ben)).toEqual({
    code: 'movesNotSaved',
    message: expect.stringMatching(/could not save/),
    final: false,
  });
  expect(ben.number).toBe(0);
  expect(logOf(library)).toEqual([[expect.any(String), expect.stringContaining('room_log'), 'rooms']]);

  await database.run('alter table elsewhere rename to room_log');
  expect(await enter('Ana')).toMatchObject({ number: 0, table });
});

test('a room that empties, or in which nobody plays, leaves memory to another', async () => {
  const { enter, guest, link, table, url } = await siteWithRoom({ limits: { roomsInUse: 1 } });
  const room = await makeRoom(guest, link, table);
  const ana = await enter('Ana');
  expect((await endingOf(connect(url, { room }))).message).toMatch(/1 rooms are in use/);
  ana.socket.disconnect();
  await until(() => enter('Ben', { room }));

  const sleepy = await siteWithRoom({ limits: { idleRoomSeconds: 0.5 } });
  expect(await endingOf(connect(sleepy.url, { room: sleepy.room }))).toMatchObject({
    message: expect.stringMatching(/resting/),
    final: false,
  });
  expect((await sleepy.guest.get(`api/rooms/${sleepy.room}`)).body.present).toEqual([]);
});

test('deleting a puzzle ends its rooms and leaves nothing of them', async () => {
  const { enter, owner, guest, link, room, library, url, table } = await siteWithRoom();
  await makeRoom(guest, link, table);
  const ana = await enter('Ana');
  await ana.place(0);
  await owner.delete(`api/puzzles/${link}`);
  expect(await endingOf(ana)).toEqual({
    code: 'roomDeleted',
    message: expect.stringMatching(/deleted/),
    final: true,
  });
  expect((await guest.get(`api/rooms/${room}`)).status).toBe(404);
  expect((await endingOf(connect(url, { room }))).final).toBe(true);
  expect(await Promise.all(['rooms', 'room_log', 'room_seats'].map(databaseOf(library).count))).toEqual([
    0, 0, 0,
  ]);
  expect(logOf(library)).toEqual([]);
});

test('a room does not go on with another picture under the same name', async () => {
  const { guest, library, room, url } = await siteWithRoom();
  await addJigsaw(library, 'lake', { rows: 5, columns: 2 });
  expect((await guest.get(`api/rooms/${room}`)).body.message).toMatch(/replaced/);
  expect((await endingOf(connect(url, { room }))).message).toMatch(/replaced/);
});

test('rooms that nobody has visited for long make way for new ones', async () => {
  const { guest, link, table, library, room } = await siteWithRoom({ limits: { rooms: 1 } });
  const refused = await guest.post(`api/puzzles/${link}/rooms`, { table });
  expect(refused).toMatchObject({
    status: 507,
    body: { message: expect.stringMatching(/limit of 1 rooms/) },
  });
  await databaseOf(library).run(`update rooms set visited = ${Date.now() - 91 * 24 * 3_600_000}`);
  await makeRoom(guest, link, table);
  expect((await guest.get(`api/rooms/${room}`)).status).toBe(404);
});
