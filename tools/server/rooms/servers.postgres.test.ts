import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { piecesOf } from '../../../schema/kinds/jigsaw/grid.ts';
import { dropHome, WINDOW } from '../../../schema/kinds/jigsaw/testing/games.ts';
import { planTidy } from '../../../schema/kinds/jigsaw/tidy.ts';
import { databaseOf, postgresUrlOf } from '../testing/databases.ts';
import { logOf } from '../testing/log.ts';
import { startSite } from '../testing/servers.ts';
import { connect, endingOf, seated, siteWithRoom, until } from './testing/rooms.ts';

/** A room, and a second server of its site, `other`, at which `enterThere` joins it. */
async function twoServers(options = {}) {
  const site = await siteWithRoom(options);
  const other = await startSite(site.library, options.limits);
  const enterThere = (name, more) => seated(connect(other.url, { room: site.room, name, ...more }));
  return { ...site, other, enterThere };
}

const refereeOf = async (library) => (await databaseOf(library).run('select referee from rooms'))[0].referee;
const snapshotsOf = ({ heard }) => heard.filter(({ name }) => name === 'snapshot').length;

test('players on two servers share one table, its holds, pointers and names', async () => {
  const { enter, enterThere, other, room, table, library } = await twoServers({
    rows: 20,
    columns: 30,
    limits: { silentHoldSeconds: 60 },
  });
  const everyone = [await enter('Ana'), await enterThere('Ben'), await enterThere('Cy')];
  const [ana, ben, cy] = everyone;
  expect((await other.guest.get(`api/rooms/${room}`)).body.present).toEqual(['Ana', 'Ben', 'Cy']);

  const grabs = await Promise.all(everyone.map((player) => player.grab(5)));
  expect(grabs.map(({ code }) => code).sort()).toEqual(['held', 'held', undefined]);
  await Promise.all(everyone.map((player) => player.ask('release', {})));
  ben.socket.emit('point', { pointer: { x: 3, y: 4 } });
  await until(() =>
    expect([ana, cy].map(({ motions }) => motions[ben.seat]?.[0])).toEqual([
      [3, 4],
      [3, 4],
    ]),
  );

  // Too long for one notification, so the adapter carries it more slowly than the short messages behind it.
  const { pieces, spots } = planTidy(table, piecesOf(table.grid), WINDOW);
  const replies = await Promise.all([
    ben.ask('tidy', { pieces, spots, seen: 0 }),
    ben.grab(0),
    ben.drop(dropHome(table, 0)),
  ]);
  expect(replies).toEqual([{ ok: true, number: 1 }, { ok: true }, { ok: true, number: 2 }]);
  expect(ben.number).toBe(2);
  await until(() => expect([ana.table, cy.table]).toEqual([ben.table, ben.table]));

  await cy.grab(7);
  cy.socket.disconnect();
  await until(() => expect(ana.players[cy.seat].present).toBe(false));
  expect(await ana.grab(7)).toEqual({ ok: true });
  expect((await other.guest.get(`api/rooms/${room}`)).body.present).toEqual(['Ana', 'Ben']);
  expect(logOf(library)).toEqual([]);
});

test('players who come to both servers at once get one referee', async () => {
  const { enter, enterThere } = await twoServers();
  const players = await Promise.all([enter('Ana'), enterThere('Ben'), enter('Cy'), enterThere('Di')]);
  expect(players.map(({ seat }) => seat).sort()).toEqual([0, 1, 2, 3]);
  const replies = await Promise.all(players.map((player, piece) => player.place(3 * piece)));
  expect(replies.map(({ number }) => number).sort()).toEqual([1, 2, 3, 4]);
});

test('a room whose players are all at its referee sends nothing between servers', async () => {
  const { enter, enterThere, library } = await twoServers();
  const listener = new pg.Client(await postgresUrlOf(library));
  await listener.connect();
  onTestFinished(() => listener.end());
  const relayed = [];
  listener.on('notification', ({ payload }) => /toReferee|toGateway/.test(payload) && relayed.push(payload));
  await listener.query('listen "socket.io#/"');

  await enter('Ana');
  await (await enter('Ben')).place(0);
  await listener.query('select 1');
  expect(relayed).toEqual([]);
  await enterThere('Cy');
  await until(() => expect(relayed).not.toEqual([]));
});

test('a second tab, a full room and a deleted puzzle reach players through the other server', async () => {
  const { enter, enterThere, other, room, link } = await twoServers({ limits: { playersPerRoom: 2 } });
  const [ana, ben] = [await enter('Ana'), await enterThere('Ben')];
  expect((await endingOf(connect(other.url, { room, name: 'Cy' }))).message).toMatch(/room is full/);
  const again = await enterThere('Ben', { key: ben.key });
  expect((await endingOf(ben)).message).toMatch(/another tab/);
  await other.owner.delete(`api/puzzles/${link}`);
  for (const player of [ana, again])
    expect(await endingOf(player)).toMatchObject({ code: 'roomDeleted', final: true });
});

test('a room that empties is free for any server', async () => {
  const { enter, enterThere, library, guest, room } = await twoServers();
  const ana = await enter('Ana');
  const first = await refereeOf(library);
  ana.socket.disconnect();
  await until(async () => expect(await refereeOf(library)).toBe(0));
  await enterThere('Ben');
  expect([0, first]).not.toContain(await refereeOf(library));
  expect((await guest.get(`api/rooms/${room}`)).body.present).toEqual(['Ben']);
});

test('a referee that has been replaced, and does not know it, writes and acknowledges nothing', async () => {
  const { enter, library, table } = await siteWithRoom();
  const ana = await enter('Ana', { likeBrowser: true });
  // The successor has made no move yet, so only its number tells.
  await databaseOf(library).run('update rooms set referee = 12345');
  await expect(ana.place(0)).rejects.toThrow(/disconnected/);
  await until(() => expect(snapshotsOf(ana)).toBe(2));
  expect(ana).toMatchObject({ number: 0, table });
  expect(ana.ending).toBeUndefined();
});

test('when its referee stops, a relayed player carries on at their own server', async () => {
  const { enter, enterThere, stop } = await twoServers({ limits: { silentServerSeconds: 10 } });
  await enter('Ana');
  const ben = await enterThere('Ben', { likeBrowser: true });
  await ben.place(0);
  await stop();
  await until(() => expect(snapshotsOf(ben)).toBe(2));
  expect(await ben.place(1)).toEqual({ ok: true, number: 2 });
});
