import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import {
  MOTION_MILLISECONDS,
  type Reply,
  type RoomMove,
  type Snapshot,
  SOCKET_PATH,
  type Update,
} from '../../../../schema/api/rooms.ts';
import type { Random } from '../../../../schema/game/random.ts';
import { replay } from '../../../../schema/game/replay.ts';
import { middleOf } from '../../../../schema/kinds/jigsaw/cut.ts';
import { plus } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { jigsawRules } from '../../../../schema/kinds/jigsaw/rules.ts';
import { type JigsawState, type Pose, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { workAreaOf } from '../../../../schema/kinds/jigsaw/table.ts';
import { randomToken } from '../../../system/random-token.ts';

/** A drag is this many steps, and up to as many again: about a second. */
const STEPS = 10;
/** One drag in this many takes a piece to its place. The rest shift it about. */
const DRAGS_PER_PLACING = 8;

/** A player who never rests. It only notes moves as they come, so that its own work stays out of the timings. */
export class Bot {
  /** When this bot sent each of its drops, and when it heard of every move, by the move's number. */
  readonly sent = new Map<number, number>();
  readonly heard: number[] = [];
  private readonly moves: RoomMove[] = [];
  private readonly socket: Socket;
  private readonly first: Snapshot;

  private constructor(socket: Socket, first: Snapshot) {
    this.socket = socket;
    this.first = first;
    socket.on('update', ({ changes }: Update) => {
      for (const change of changes) {
        if (change.type !== 'move') continue;
        this.moves.push(change.move);
        this.heard[change.number] = performance.now();
      }
    });
  }

  /** Unless `isRouted`, it does not name its room to a proxy. */
  static join(url: string, room: string, isRouted = true): Promise<Bot> {
    const auth = { version: 2, room, key: randomToken(), name: 'Bot' };
    const socket = io(url, {
      path: `/${SOCKET_PATH}`,
      transports: ['websocket'],
      auth,
      query: isRouted ? { room } : {},
      forceNew: true,
      reconnection: false,
    });
    return new Promise((resolve, reject) => {
      socket.on('snapshot', (first: Snapshot) => resolve(new Bot(socket, first)));
      socket.on('connect_error', reject).on('ended', ({ message }) => reject(new Error(message)));
    });
  }

  get seen(): number {
    return this.first.number + this.moves.length;
  }

  /** Drags and drops pieces chosen at random, which others may want too, until the given time. */
  async play(until: number, random: Random): Promise<void> {
    const { table } = this.first;
    const { left, top } = workAreaOf(table.grid);
    await sleep(random.below(STEPS * MOTION_MILLISECONDS));
    while (performance.now() < until) {
      const piece = random.below(table.groups.length);
      const pieces = [piece];
      const grab: Reply = await this.socket.emitWithAck('grab', { pieces, seen: this.seen });
      if (!grab.ok) {
        await sleep(MOTION_MILLISECONDS);
        continue;
      }
      const from = poseOf(table, piece);
      const to =
        random.below(DRAGS_PER_PLACING) === 0
          ? plus({ x: left, y: top }, middleOf(table.grid, piece))
          : plus(from, { x: random.below(500), y: random.below(500) });
      await this.drag(from, { ...to, turn: 0 }, STEPS + random.below(STEPS));
      const sent = performance.now();
      const drop: Reply = await this.socket.emitWithAck('drop', { pieces, pose: { ...to, turn: 0 } });
      if (drop.ok) this.sent.set(drop.number as number, sent);
    }
  }

  /** The table as this bot was told it. */
  table(): JigsawState {
    const outcome = replay(jigsawRules, { start: this.first.table, moves: this.moves });
    if (!outcome.ok) throw new Error(outcome.reason);
    return outcome.state;
  }

  leave(): void {
    this.socket.disconnect();
  }

  private async drag(from: Pose, to: Pose, steps: number): Promise<void> {
    for (let step = 1; step <= steps; step++) {
      await sleep(MOTION_MILLISECONDS);
      const along = (axis: 'x' | 'y'): number =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      const pointer = { x: along('x'), y: along('y') };
      this.socket.emit('point', { pointer, pose: { ...pointer, turn: 0 } });
    }
  }
}

/** For each drop, the time from sending it until the last of the room had heard of it. */
export function delaysIn(bots: Bot[]): number[] {
  return bots.flatMap(({ sent }) =>
    [...sent].map(([number, at]) => Math.max(...bots.map(({ heard }) => heard[number] ?? Infinity)) - at),
  );
}
