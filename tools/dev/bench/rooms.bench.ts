import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '../../../schema/game/random.ts';
import { packagePath } from '../../package-path.ts';
import { inScratchFolder } from './processes.ts';
import { type Figure, median, ms, percentile, ratio } from './report.ts';
import { Bot, delaysIn } from './rooms/bot.ts';
import { addSample, makeRooms, tableOf } from './rooms/setup.ts';
import { withServer } from './running.ts';

/** The longest wait that still feels like none. */
const PROMPT_MILLISECONDS = 100;
const CATCH_UP_MILLISECONDS = 20_000;
/** Rooms of 100, until drops are no longer prompt. The last is the site's limit of players. */
const STEPS = [2, 4, 6, 10, 15, 19];

interface Load {
  rooms: number;
  players: number;
  seconds: number;
}

interface Result {
  p99: number;
  details: string;
  agree(): boolean;
}

/** Bots in this process play on a real `serve` in another, so both compete for the machine. */
export async function run(): Promise<Figure[]> {
  const figures = [
    await besideRelay('100 players in one room', { rooms: 1, players: 100, seconds: 8 }),
    await besideRelay('100 rooms of 4', { rooms: 100, players: 4, seconds: 8 }),
  ];
  for (const rooms of STEPS) {
    const { p99, details } = await measure({ rooms, players: 100, seconds: 5 });
    figures.push({ what: `${rooms} rooms of 100`, measured: `p99 ${ms(p99)}; ${details}` });
    if (p99 >= PROMPT_MILLISECONDS) break;
  }
  return figures;
}

async function besideRelay(what: string, load: Load): Promise<Figure> {
  const { p99, details } = await measure(load);
  const relay = fork(packagePath('tools/dev/bench/rooms/relay.ts'), { execArgv: ['--import', 'tsx'] });
  relay.send(tableOf(1));
  const [url] = await once(relay, 'message');
  const ids = Array.from({ length: load.rooms }, (_, room) => String(room));
  const peer = await play(url, ids, load).finally(() => relay.kill());
  const figure = ratio(`Drop to everyone, p99: ${what}`, p99, { name: 'a bare relay', time: peer.p99 }, 2.6);
  return { ...figure, measured: `${figure.measured}; ${details}` };
}

function measure(load: Load): Promise<Result> {
  return inScratchFolder(async (library) => {
    addSample(library);
    return withServer('serve', library, async ({ url, authorization }) => {
      const result = await play(url, await makeRooms(url, authorization, load.rooms), load);
      if (!result.agree()) throw new Error('The players of a room ended with different tables.');
      return result;
    });
  });
}

async function play(url: string, ids: string[], { players, seconds }: Load): Promise<Result> {
  const rooms: Bot[][] = [];
  for (const id of ids)
    rooms.push(await Promise.all(Array.from({ length: players }, () => Bot.join(url, id))));
  const everyone = rooms.flat();
  const start = performance.now();
  const ownBefore = performance.eventLoopUtilization();
  await Promise.all(everyone.map((bot, index) => bot.play(start + seconds * 1000, createRandom(index))));
  const { utilization } = performance.eventLoopUtilization(ownBefore);
  const took = (performance.now() - start) / 1000;

  // A latecomer's snapshot is the server's own table.
  const witnesses = await Promise.all(ids.map((id) => Bot.join(url, id)));
  const isCaughtUp = (): boolean =>
    rooms.every((bots, room) => bots.every(({ seen }) => seen === witnesses[room]?.seen));
  const deadline = performance.now() + CATCH_UP_MILLISECONDS;
  while (!isCaughtUp() && performance.now() < deadline) await sleep(20);
  for (const bot of [...everyone, ...witnesses]) bot.leave();

  const agree = (): boolean =>
    rooms.every((bots, room) => {
      const table = JSON.stringify(witnesses[room]?.table());
      return bots.every((bot) => JSON.stringify(bot.table()) === table);
    });
  const delays = rooms.flatMap(delaysIn);
  const load = `${(delays.length / took).toFixed(0)} drops a second, the bots ${(100 * utilization).toFixed(0)}% busy`;
  return { agree, p99: percentile(delays, 0.99), details: `median ${ms(median(delays))}, ${load}` };
}
