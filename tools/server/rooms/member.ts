import type { Socket } from 'socket.io';
import type { ClientEvents, Messages, Motion, ServerEvents } from '../../../schema/api/rooms.ts';
import type { Seat } from './queries.ts';

export type RoomSocket = Socket<ClientEvents, ServerEvents>;

/** One connection to a room. A seat outlives it; a hold does not. */
export interface Member {
  socket: RoomSocket;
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

/** Tells a client why, and closes its connection. `final` says that connecting again would not help. */
export function dismiss(socket: RoomSocket, message: string, { final = false } = {}): void {
  socket.emit('ended', { message, final });
  socket.disconnect(true);
}
