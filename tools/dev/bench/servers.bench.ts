import pLimit from 'p-limit';
import type { RoomAnswer } from '../../../schema/api/rooms.ts';
import { createRandom } from '../../../schema/game/random.ts';
import type { JigsawPuzzle } from '../../../schema/puz/puzzle.ts';
import { findNginx, findPostgres } from '../setup/services.js';
import { finishedJigsaw } from './games.ts';
import { type Figure, median, ms, ratio } from './report.ts';
import { Bot, delaysIn } from './rooms/bot.ts';
import { makeRooms } from './rooms/setup.ts';
import { timeFailover } from './servers/failover.ts';
import { type Site, type Usage, withSite } from './servers/sites.ts';

const ROOMS = 75;
const PLAYERS = 4;
/** Until then, compiling the server's code is much of its work. */
const WARM_UP_SECONDS = 12;
const ROUNDS = 3;
const ROUND_SECONDS = 3;
/** Twice this many stay within one address's rate. */
const SCORES = 250;
const FAILOVER_SECONDS = 15;

/** What a site used for `count` pieces of work. */
interface Cost extends Usage {
  count: number;
}

interface Played extends Cost {
  /** From each drop until its whole room had heard of it. */
  delays: number[];
}

/** The figures are CPU time, which other work on the machine changes far less than it does a wait. */
export async function run(): Promise<Figure[]> {
  if (process.platform !== 'linux' || !findPostgres() || !findNginx())
    return [{ what: 'Several servers', measured: 'Not run: it needs Linux, PostgreSQL and nginx' }];
  return withSite(1, (single) =>
    withSite(2, async (shared) => {
      const [alone, routed] = (await playInTurns([single, shared], true)) as [Played, Played];
      const [relayed] = (await playInTurns([shared], false)) as [Played];
      const peer = { name: 'one server on SQLite', time: alone.servers / alone.count };
      const [room = ''] = await makeRooms(shared.url, shared.authorization, 1);
      return [
        ratio('Server CPU for a move: two servers, rooms routed', routed.servers / routed.count, peer, 1.3),
        { what: 'Beside it, for a move', measured: describe(routed) },
        ratio('Server CPU for a move: two servers, rooms not routed', relayed.servers / relayed.count, peer),
        { what: 'Beside it, for a move', measured: describe(relayed) },
        {
          what: 'Drop to everyone, median',
          measured: Object.entries({ SQLite: alone, routed, 'not routed': relayed })
            .map(([name, { delays }]) => `${name} ${ms(median(delays))}`)
            .join('; '),
        },
        await scoreFigure(shared, room),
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

/** The sites take turns, so that a busy spell falls on both. */
async function playInTurns(sites: Site[], isRouted: boolean): Promise<Played[]> {
  const runs: { site: Site; rooms: Bot[][]; costs: Cost[] }[] = [];
  for (const site of sites) {
    const rooms: Bot[][] = [];
    for (const id of await makeRooms(site.url, site.authorization, ROOMS))
      rooms.push(await Promise.all(Array.from({ length: PLAYERS }, () => Bot.join(site.url, id, isRouted))));
    await play(rooms.flat(), isRouted ? WARM_UP_SECONDS : ROUND_SECONDS, 0);
    for (const bot of rooms.flat()) bot.sent.clear();
    runs.push({ site, rooms, costs: [] });
  }
  for (let round = 1; round <= (isRouted ? ROUNDS : 1); round++) {
    for (const { site, rooms, costs } of runs)
      costs.push(await costOf(site, () => play(rooms.flat(), ROUND_SECONDS, round)));
  }
  return runs.map(({ rooms, costs }) => {
    for (const bot of rooms.flat()) bot.leave();
    const total = costs.reduce((a, b) => ({ ...combine(a, b, 1), count: a.count + b.count }));
    return { ...total, delays: rooms.flatMap(delaysIn) };
  });
}

/** Returns the number of moves that were acknowledged. */
async function play(bots: Bot[], seconds: number, round: number): Promise<number> {
  const moves = (): number => bots.reduce((sum, { sent }) => sum + sent.size, 0);
  const [before, until] = [moves(), performance.now() + seconds * 1000];
  await Promise.all(bots.map((bot, index) => bot.play(until, createRandom(round * bots.length + index))));
  return moves() - before;
}

async function scoreFigure(site: Site, room: string): Promise<Figure> {
  const { address, puzzle } = (await (await fetch(`${site.url}api/rooms/${room}`)).json()) as RoomAnswer;
  let at = 1000;
  async function sendScore(): Promise<void> {
    const response = await fetch(`${site.url}api/puzzles/${address}/scores`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ player: 'Bot', game: finishedJigsaw(puzzle as JigsawPuzzle, at++) }),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
  }
  const sendAll = async (): Promise<number> =>
    (await pLimit(4).map(Array.from({ length: SCORES }), sendScore)).length;
  await sendAll();
  const cost = await costOf(site, sendAll);
  return { what: 'Server CPU for a score', measured: `${ms(cost.servers / cost.count)}; ${describe(cost)}` };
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
