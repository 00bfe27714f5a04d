import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deal, dropHome } from '../../schema/kinds/jigsaw/testing/games.ts';
import { tempFolder } from '../testing/folders.ts';
import { startNginx } from '../testing/nginx.ts';
import { freePort, queryPostgres, startPostgres } from '../testing/services.ts';
import { cableTo } from './rooms/testing/cable.ts';
import { connect, makeRoom, seated } from './rooms/testing/rooms.ts';
import { ACTIVITIES } from './testing/activities.ts';
import { logOf } from './testing/log.ts';
import { addJigsaw } from './testing/puzzles.ts';
import { spawnSite } from './testing/servers.ts';
import { linkFinder, ownerOf, visitor } from './testing/visitor.ts';

/** Longer than a paused server's claim on the library lasts. */
const until = (check) => vi.waitFor(check, { timeout: 120_000, interval: 50 });

/** Two servers behind nginx, on a PostgreSQL of their own that each reaches through a cable. */
async function startCluster(library) {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const servers = await Promise.all(
    [0, 1].map(async (index) => {
      const [cable, port] = [await cableTo(postgres.url), await freePort()];
      onTestFinished(cable.close);
      const database = new URL(`?application_name=${index}`, postgres.url);
      database.port = new URL(cable.url).port;
      const server = {
        cable,
        port,
        start: async () => Object.assign(server, await spawnSite(library, database.href, port)),
      };
      return server.start();
    }),
  );
  const nginx = await startNginx(servers.map(({ port }) => port));
  onTestFinished(nginx.stop);
  const owner = ownerOf({ ...servers[0], url: nginx.url });
  return {
    postgres,
    servers,
    site: { url: nginx.url, owner, guest: visitor(nginx.url), linkOf: linkFinder(owner) },
    refereeOf: (room) =>
      until(async () => {
        const [{ name }] = await queryPostgres(
          postgres.url,
          `select application_name as name from rooms, pg_locks join pg_stat_activity using (pid)
          where rooms.id = '${room}' and locktype = 'advisory' and mode = 'ExclusiveLock' and objid = referee`,
        );
        return servers[name];
      }),
  };
}

/** Visitors who comment, score, upload and move pieces without rest, and shrug off every refusal. */
function startCrowd(activities, site) {
  const work = activities.map((activity) => ({ ...activity, started: 0, acknowledged: [] }));
  let isOver = false;
  onTestFinished(() => {
    isOver = true;
  });
  async function keepBusy(activity) {
    while (!isOver) {
      await activity.act(site, activity.started++).then(
        (result) => activity.acknowledged.push(result),
        () => {},
      );
      await sleep(150);
    }
  }
  const busy = [...work, ...work].map(keepBusy);
  return {
    async getsOn() {
      const before = work.map(({ acknowledged }) => acknowledged.length);
      await until(() =>
        expect(work.filter(({ acknowledged }, index) => acknowledged.length < before[index] + 3)).toEqual([]),
      );
    },
    async verify() {
      isOver = true;
      await Promise.all(busy);
      for (const { verify, acknowledged } of work) await verify(site, acknowledged);
    },
  };
}

test('nothing acknowledged is lost or doubled as servers die, pause, are cut off and stop, and PostgreSQL crashes', async () => {
  const library = tempFolder();
  const activities = [];
  for (const prepare of Object.values(ACTIVITIES)) activities.push(await prepare(library));
  const table = deal(await addJigsaw(library, 'lake', { rows: 10, columns: 10 }));
  const { postgres, servers, site, refereeOf } = await startCluster(library);
  const room = await makeRoom(site.guest, await site.linkOf('lake'), table);
  const ana = await seated(connect(site.url, { room, likeBrowser: true }));
  const crowd = startCrowd(activities, site);

  let [piece, acknowledged] = [0, 0];
  /** Ana's browser has connected again by itself, to a table that has her last move, and she makes another. */
  async function playOn() {
    const reply = await until(async () => {
      expect([ana.socket.connected, ana.ending]).toEqual([true, undefined]);
      const placed = await ana.place(piece++ % 90);
      expect(placed.ok).toBe(true);
      return placed;
    });
    expect(reply.number).toBeGreaterThan(acknowledged);
    acknowledged = reply.number;
  }
  const statusOf = async (who, path) => (await who.get(`api/${path}`)).status;
  const allReady = () =>
    until(async () => {
      for (const { guest } of servers) expect(await statusOf(guest, 'ready')).toBe(200);
    });
  async function recovered() {
    await allReady();
    await Promise.all([playOn(), crowd.getsOn()]);
  }
  await recovered();

  const killed = await refereeOf(room);
  await killed.stop('SIGKILL');
  await Promise.all([playOn(), crowd.getsOn()]);
  await killed.start();
  await recovered();

  const paused = await refereeOf(room);
  const ben = await seated(connect(paused.url, { room, name: 'Ben' }));
  paused.child.kill('SIGSTOP');
  // These wait in the paused referee's socket, and reach it after its successor has played on.
  const late = Promise.allSettled([ben.grab(99), ben.drop(dropHome(table, 99))]);
  await playOn();
  paused.child.kill('SIGCONT');
  expect((await late)[1].value?.ok).not.toBe(true);
  await recovered();
  expect(ana.table.groups[99]).toEqual(table.groups[99]);

  const cutOff = await refereeOf(room);
  cutOff.cable.cut();
  await playOn();
  expect([await statusOf(cutOff.guest, 'health'), await statusOf(cutOff.guest, 'ready')]).toEqual([200, 503]);
  cutOff.cable.drop();
  await recovered();

  await postgres.crash();
  const refused = await site.guest.post('api/feedback', { author: 'Cy', text: 'Anyone there?' });
  expect(refused).toMatchObject({
    status: 503,
    headers: { 'retry-after': '5' },
    body: { message: expect.stringMatching(/cannot reach its database/) },
  });
  expect([await statusOf(site.guest, 'health'), await statusOf(site.guest, 'ready')]).toEqual([200, 503]);
  await postgres.restart();
  await recovered();
  expect((await site.owner.get('api/feedback')).body.items).toEqual([]);

  // The servers have found each other again: one of these two is relayed.
  for (const { url } of servers) await until(() => seated(connect(url, { room, name: 'Di' })));
  const stopped = await refereeOf(room);
  expect((await stopped.stop()).code).toBe(0);
  await playOn();

  await crowd.verify();
  expect(await seated(connect(site.url, { room, name: 'Ed' }))).toMatchObject({
    number: acknowledged,
    table: ana.table,
  });
  const log = logOf(library);
  expect([...new Set(log.map(([, , location]) => location))], log.join('\n')).toEqual(['database']);
  expect(JSON.stringify([log, servers.map(({ output }) => output)])).not.toContain(
    new URL(postgres.url).password,
  );
}, 600_000);
