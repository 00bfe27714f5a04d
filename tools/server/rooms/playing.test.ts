import { expect, onTestFinished, test } from 'vitest';
import { piecesOf } from '../../../schema/kinds/jigsaw/grid.ts';
import { isComplete, poseOf } from '../../../schema/kinds/jigsaw/state.ts';
import { dropBeside, dropHome, play, WINDOW } from '../../../schema/kinds/jigsaw/testing/games.ts';
import { planTidy } from '../../../schema/kinds/jigsaw/tidy.ts';
import { cableTo } from './testing/cable.ts';
import { connect, endingOf, makeRoom, seated, siteWithRoom, until } from './testing/rooms.ts';

/** No hold lapses by itself, however slow the machine. */
const PATIENT = { silentHoldSeconds: 600, stillHoldSeconds: 600 };

test('two people finish a jigsaw, see the same table, and are told who joined how many', async () => {
  const { enter, table } = await siteWithRoom({ limits: PATIENT });
  const [ana, ben] = [await enter('Ana'), await enter(' Ben\u202e\n B ')];
  for (const piece of piecesOf(table.grid)) {
    expect(await (piece < 4 ? ana : ben).place(piece)).toEqual({ ok: true, number: piece + 1 });
  }
  await until(() => expect(ana.table).toEqual(ben.table));
  expect(isComplete(ana.table)).toBe(true);
  expect(ana.players).toEqual([
    { seat: 0, name: 'Ana', joins: 3, present: true },
    { seat: 1, name: 'Ben B', joins: 8, present: true },
  ]);
  expect(await ana.grab(0)).toMatchObject({ code: 'rules' });
});

test('of all who grab one piece at once, exactly one gets it, and only that one can drop it', async () => {
  const { enter, table } = await siteWithRoom({ limits: PATIENT });
  const clients = await Promise.all(['A', 'B', 'C', 'D', 'E'].map((name) => enter(name)));
  const grabs = await Promise.all(clients.map((client) => client.grab(5)));
  expect(grabs.map(({ code }) => code ?? 'won').sort()).toEqual(['held', 'held', 'held', 'held', 'won']);
  const drops = await Promise.all(clients.map((client) => client.drop(dropHome(table, 5))));
  expect(drops.map(({ ok }) => ok)).toEqual(grabs.map(({ ok }) => ok));
});

test('a hold covers whole groups, and a grab of several is all or nothing', async () => {
  const { enter } = await siteWithRoom({ limits: PATIENT });
  const ana = await enter('Ana');
  await ana.place(0);
  await ana.place(1);
  await ana.grab(1);
  const ben = await enter('Ben');
  expect(await ben.grab(7, 0)).toMatchObject({ code: 'held' });
  expect(await ana.grab(7)).toEqual({ ok: true });
  expect(await ben.grab(0)).toEqual({ ok: true });
  expect(await ben.grab(12)).toMatchObject({ code: 'rules' });
});

test('a drop that joins a held group takes it from its holder, and leaves other hands alone', async () => {
  const { enter } = await siteWithRoom({ limits: PATIENT });
  const [ana, ben] = [await enter('Ana'), await enter('Ben')];
  await ana.place(0);
  await ana.place(1);
  await ben.grab(2);
  await ana.place(1, dropBeside(ana.table, 1, 2));
  await until(() => expect(ben.lost).toEqual([[2]]));
  expect(await ben.drop(dropHome(ben.table, 2))).toMatchObject({ code: 'stale' });

  await ana.grab(0);
  await until(() => expect(ben.number).toBe(3));
  expect((await ben.place(3, dropBeside(ben.table, 3, 2))).ok).toBe(true);
  await until(() => expect(ana.lost).toEqual([[0]]));

  await ana.grab(11);
  await ben.place(4, dropBeside(ben.table, 4, 0));
  expect(ben).toMatchObject({ table: { joins: 4 }, holds: { 0: [11] } });
});

test('a latecomer gets the table as it stands, with its hands and pointers', async () => {
  const { enter, guest, link, table, url } = await siteWithRoom({ limits: PATIENT });
  const begun = { ...play(play(table, dropHome(table, 0)), dropHome(table, 1)), at: 90_000 };
  const room = await makeRoom(guest, link, begun);
  const ana = await enter('Ana', { room });
  expect(ana.table).toEqual(begun);
  await ana.place(2);
  await ana.grab(9);
  await ana.ask('point', { pointer: { x: 1, y: 2 }, pose: { x: 3, y: 4, turn: 0 } });
  expect((await guest.get(`api/rooms/${room}`)).body).toMatchObject({
    address: link,
    pieces: 12,
    present: ['Ana'],
  });

  const ben = await seated(connect(url, { room, name: 'Ben' }));
  expect(ben).toMatchObject({
    table: ana.table,
    number: 1,
    holds: { 0: [9] },
    motions: {
      0: [
        [1, 2],
        [3, 4, 0],
      ],
    },
  });
  expect(ben.elapsed).toBeGreaterThanOrEqual(90_000);
});

test('those who arrive in the thick of play miss no move and get none twice', async () => {
  const { enter, table } = await siteWithRoom({ limits: PATIENT, rows: 6, columns: 6 });
  const ana = await enter('Ana');
  const arriving = [];
  for (const piece of piecesOf(table.grid)) {
    if (piece % 3 === 0) arriving.push(enter(`Guest ${piece}`));
    await ana.place(piece);
  }
  for (const guest of await Promise.all(arriving)) await until(() => expect(guest.table).toEqual(ana.table));
});

test('a burst of pointer movement reaches the others as its last position', async () => {
  const { enter } = await siteWithRoom();
  const [ana, ben] = [await enter('Ana'), await enter('Ben')];
  for (let x = 1; x <= 200; x++) ana.socket.emit('point', { pointer: { x, y: 0 } });
  await until(() => expect(ben.motions[0]).toEqual([[200, 0], null]));
  expect(ben.heard.length).toBeLessThan(100);
});

test('a tidy leaves out what others hold or have moved since', async () => {
  const { enter, table } = await siteWithRoom({ limits: PATIENT });
  const [ana, ben] = [await enter('Ana'), await enter('Ben')];
  const { pieces, spots } = planTidy(table, piecesOf(table.grid), WINDOW);
  await ben.place(0);
  await ben.grab(5);
  expect(await ana.ask('tidy', { pieces, spots, seen: 0 })).toEqual({ ok: true, number: 2 });
  expect(poseOf(ana.table, 5)).toEqual(poseOf(table, 5));
  expect(dropHome(table, 0)).toMatchObject(poseOf(ana.table, 0));
  expect(poseOf(ana.table, 7)).toMatchObject(spots[pieces.indexOf(7)]);
  expect(await ana.ask('tidy', { pieces: [5], spots: [spots[0]], seen: 2 })).toMatchObject({ code: 'stale' });
});

test('a closed connection frees its piece, and what it meant to do is stale when it returns', async () => {
  const { enter, table, url, room } = await siteWithRoom({ limits: PATIENT });
  const [ana, ben] = [await enter('Ana'), await enter('Ben')];
  await ana.grab(3);
  ana.socket.disconnect();
  await until(() => expect(ben.players[0].present).toBe(false));
  expect((await ben.place(3)).ok).toBe(true);

  // Socket.IO keeps what is sent while it is offline, and sends it on connecting.
  const back = connect(url, { room, name: 'Ana', key: ana.key });
  const early = back.ask('grab', { pieces: [4], seen: 0 });
  await seated(back);
  expect(back).toMatchObject({ seat: 0, number: 1, table: ben.table });
  expect(await early).toMatchObject({ code: 'stale' });
  expect(await back.drop({ ...dropHome(table, 3), x: 0 })).toMatchObject({ code: 'stale' });
  expect(await back.ask('grab', { pieces: [3], seen: 0 })).toMatchObject({ code: 'stale' });
  expect(await back.place(3)).toEqual({ ok: true, number: 2 });
});

test('the last piece comes free when the network of its holder dies without a word', async () => {
  const { enter, url, room } = await siteWithRoom({
    rows: 2,
    columns: 2,
    limits: { ...PATIENT, silentHoldSeconds: 2 },
  });
  const cable = await cableTo(url);
  onTestFinished(cable.close);
  const [ana, ben] = [await seated(connect(cable.url, { room })), await enter('Ben')];
  for (const piece of [0, 1, 2]) await ben.place(piece);
  await ana.grab(3);
  cable.cut();
  await until(() =>
    expect(ben.heard.flatMap(({ message }) => message.changes)).toContainEqual({
      type: 'hold',
      seat: 0,
      pieces: [],
    }),
  );
  expect(ben.players[0].present).toBe(true);
  await ben.place(3);
  expect(isComplete(ben.table)).toBe(true);
});

test('a piece that is held still for long comes free, though its holder is connected', async () => {
  const { enter } = await siteWithRoom({ limits: { ...PATIENT, stillHoldSeconds: 0.3 } });
  const ana = await enter('Ana');
  await ana.grab(3);
  await until(async () => {
    await ana.ask('point', { pose: { x: 1, y: 1, turn: 0 } });
    expect(ana.lost).toEqual([[3]]);
  });
});

test('a seat is taken only with its key, which nobody is ever sent', async () => {
  const { enter, guest, room } = await siteWithRoom({ limits: PATIENT });
  const ana = await enter('Ana');
  await ana.grab(3);
  const namesake = await enter('Ana');
  const sibling = await enter('Ben', { key: ana.key });
  expect([namesake.seat, sibling.seat]).toEqual([1, 2]);
  expect(await namesake.drop(dropHome(ana.table, 3))).toMatchObject({ code: 'stale' });
  expect(await namesake.ask('release', { seat: 0 })).toMatchObject({ code: 'invalid' });
  expect(JSON.stringify([namesake.heard, await guest.get(`api/rooms/${room}`)])).not.toContain(ana.key);

  const otherTab = await enter('Ana', { key: ana.key });
  expect(otherTab).toMatchObject({ seat: 0, holds: {} });
  expect(otherTab.players[0].present).toBe(true);
  expect((await endingOf(ana)).message).toMatch(/another tab/);
});

test('a page of an earlier protocol is told to reload', async () => {
  const { url, room } = await siteWithRoom();
  const old = connect(url, { room, version: 1 });
  expect(await endingOf(old)).toEqual({
    code: 'pageTooOld',
    message: expect.stringContaining('Reload the page'),
    final: true,
  });
  expect(old.table).toBeUndefined();
});

test.each(['hexagons', 'irregular'])('a room of the %s cut is finished', async (cut) => {
  const { enter, table } = await siteWithRoom({ limits: PATIENT, cut });
  const ana = await enter('Ana');
  for (const piece of piecesOf(table.grid)) await ana.place(piece);
  expect([isComplete(ana.table), ana.players.length]).toEqual([true, 1]);
});
