import { io } from 'socket.io-client';
import { type Reply, type Snapshot, SOCKET_PATH } from '../../../../schema/api/rooms.ts';
import { randomToken } from '../../../system/random-token.ts';
import { type Postgres, queryPostgres } from '../../../testing/services.ts';
import type { Site } from './sites.ts';

const GIVE_UP_MS = 60_000;

/** Milliseconds from a signal to a room's referee until a player, who connects as the page does, has moved again. */
export async function timeFailover(site: Site, room: string, signal: NodeJS.Signals): Promise<number> {
  const socket = io(site.url, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    query: { room },
    auth: { version: 2, room, key: randomToken(), name: 'Bot' },
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
  });
  async function moveOnArrival(): Promise<number | undefined> {
    const { number } = await new Promise<Snapshot>((resolve, reject) => {
      socket.once('snapshot', resolve);
      setTimeout(reject, GIVE_UP_MS, new Error('The room did not come back.')).unref();
    });
    await socket.emitWithAck('grab', { pieces: [0], seen: number });
    const reply: Reply = await socket.emitWithAck('drop', { pieces: [0], pose: { x: 0, y: 0, turn: 0 } });
    if (!reply.ok) throw new Error(reply.message);
    return reply.number;
  }
  try {
    const before = await moveOnArrival();
    const referee = await refereeOf(site, room);
    const start = performance.now();
    referee?.child.kill(signal);
    if ((await moveOnArrival()) !== Number(before) + 1) throw new Error('An acknowledged move was lost.');
    const took = performance.now() - start;
    referee?.child.kill('SIGCONT');
    return took;
  } finally {
    socket.disconnect();
  }
}

async function refereeOf(
  { postgres, servers }: Site,
  room: string,
): Promise<Site['servers'][number] | undefined> {
  const [row] = await queryPostgres(
    (postgres as Postgres).url,
    `select application_name as name from rooms, pg_locks join pg_stat_activity using (pid)
    where rooms.id = '${room}' and locktype = 'advisory' and objid = referee`,
  );
  return servers[row?.name];
}
