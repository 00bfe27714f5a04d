import type { RoomAnswer } from '../../../schema/api/rooms.ts';
import { createRandom } from '../../../schema/game/random.ts';
import { findNginx, findPostgres } from '../setup/services.js';
import { type Figure, ms, ratio } from './report.ts';
import { Bot } from './rooms/bot.ts';
import { makeRooms } from './rooms/setup.ts';
import { timeFailover } from './servers/failover.ts';
import { type Site, type Usage, withSite } from './servers/sites.ts';

const ROOMS = 75;
const PLAYERS = 4;
const ROUNDS = 3;
const ROUND_SECONDS = 3;
const REQUESTS = 1000;
const FAILOVER_SECONDS = 15;

/** What a site used for `count` pieces of work. */
interface Cost extends Usage {
  count: number;
}

/** The figures are CPU time, which other work on the machine changes far less than it does a wait. */
export async function run(): Promise<Figure[]> {
  if (process.platform !== 'linux' || !findPostgres() || !findNginx())
    return [{ what: 'Several servers', measured: 'Not run: it needs Linux, PostgreSQL and nginx' }];
  return withSite(1, (single) =>
    withSite(2, async (shared) => {
      const [alone, routed] = (await playInTurns([single, shared], true)) as [Cost, Cost];
      const [relayed] = (await playInTurns([shared], false)) as [Cost];
      const peer = { name: 'one server on SQLite', time: alone.servers / alone.count };
      const [room = ''] = await makeRooms(shared.url, shared.authorization, 1);
      return [
        ratio('Server CPU for a move: two servers, rooms routed', routed.servers / routed.count, peer, 1.3),
        { what: 'Beside it, for a move', measured: describe(routed) },
        ratio('Server CPU for a move: two servers, rooms not routed', relayed.servers / relayed.count, peer),
        { what: 'Beside it, for a move', measured: describe(relayed) },
        await requestFigure(shared, room),
        await failoverFigure('paused', timeFailover(shared, room, 'SIGSTOP')),
        await failoverFigure('killed', timeFailover(shared, room, 'SIGKILL')),
      ];
    }),
  );
}

function describe({ servers, postgres, nginx, logBytes, count }: Cost): string {
  const share = ((100 * postgres) / (servers + postgres)).toFixed(0);
  const log = `${(logBytes / count).toFixed(0)} bytes of its log`;
  return `PostgreSQL ${ms(postgres / count)}, ${share}% of its and the servers' CPU, and ${log}; nginx ${ms(nginx / count)}`;
}

/** `work` resolves to how many things it did. */
async function costOf(site: Site, work: () => Promise<number>): Promise<Cost> {
  const before = await site.usage();
  const count = await work();
  return { ...combine(await site.usage(), before, -1), count };
}

function combine(a: Usage, b: Usage, sign: 1 | -1): Usage {
  const of = (key: keyof Usage): number => a[key] + sign * b[key];
  return { servers: of('servers'), postgres: of('postgres'), nginx: of('nginx'), logBytes: of('logBytes') };
}

/** The sites take turns, so that a busy spell falls on both, after a round that only warms them up. */
async function playInTurns(sites: Site[], isRouted: boolean): Promise<Cost[]> {
  const tables: { site: Site; bots: Bot[]; costs: Cost[] }[] = [];
  for (const site of sites) {
    const bots: Bot[] = [];
    for (const room of await makeRooms(site.url, site.authorization, ROOMS))
      bots.push(
        ...(await Promise.all(Array.from({ length: PLAYERS }, () => Bot.join(site.url, room, isRouted)))),
      );
    tables.push({ site, bots, costs: [] });
  }
  for (let round = 0; round <= (isRouted ? ROUNDS : 1); round++) {
    for (const { site, bots, costs } of tables) {
      const cost = await costOf(site, () => play(bots, round));
      if (round > 0) costs.push(cost);
    }
  }
  for (const { bots } of tables) for (const bot of bots) bot.leave();
  return tables.map(({ costs }) =>
    costs.reduce((a, b) => ({ ...combine(a, b, 1), count: a.count + b.count })),
  );
}

/** Returns the number of moves that were acknowledged. */
async function play(bots: Bot[], round: number): Promise<number> {
  const moves = (): number => bots.reduce((sum, { sent }) => sum + sent.size, 0);
  const [before, until] = [moves(), performance.now() + ROUND_SECONDS * 1000];
  await Promise.all(bots.map((bot, index) => bot.play(until, createRandom(round * bots.length + index))));
  return moves() - before;
}

async function requestFigure(site: Site, room: string): Promise<Figure> {
  const { address } = (await (await fetch(`${site.url}api/rooms/${room}`)).json()) as RoomAnswer;
  async function askAll(): Promise<number> {
    let left = REQUESTS;
    const askOn = async (): Promise<void> => {
      while (left-- > 0) {
        const response = await fetch(`${site.url}api/puzzles/${address}/scores?division=any`);
        const text = await response.text();
        if (!response.ok) throw new Error(text);
      }
    };
    await Promise.all(Array.from({ length: 10 }, askOn));
    return REQUESTS;
  }
  await askAll();
  const { servers, postgres, nginx, count } = await costOf(site, askAll);
  return {
    what: 'CPU for a request with two queries, a leaderboard',
    measured: `server ${ms(servers / count)}; PostgreSQL ${ms(postgres / count)}; nginx ${ms(nginx / count)}`,
  };
}

/** Time limits decide these waits, not the machine's speed, so the target is in seconds. */
async function failoverFigure(how: string, timing: Promise<number>): Promise<Figure> {
  const time = await timing;
  return {
    what: `The next move after a room's server is ${how}`,
    measured: ms(time),
    target: { text: `at most ${FAILOVER_SECONDS} s`, met: time <= FAILOVER_SECONDS * 1000 },
  };
}
