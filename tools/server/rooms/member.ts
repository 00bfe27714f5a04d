import type { Messages, Motion } from '../../../schema/api/rooms.ts';
import { refusal } from '../../../schema/game/room.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { Client } from './client.ts';
import type { Seat } from './queries.ts';

export const TOO_EARLY = refusal('stale', coded('tableNotArrived'));

/** One connection to a room. A seat outlives it; a hold does not. */
export interface Member {
  client: Client;
  seat: Seat;
  /** Until its snapshot is sent, whatever it says was meant for an older table. */
  hasSnapshot: boolean;
  motion: Messages['point'];
  /** When it last sent anything, and when it last moved what it holds, by `performance.now()`. */
  heard: number;
  dragged: number;
}

export function motionOf({ seat: { seat }, motion: { pointer, pose } }: Member): Motion {
  return [seat, pointer ? [pointer.x, pointer.y] : null, pose ? [pose.x, pose.y, pose.turn] : null];
}
