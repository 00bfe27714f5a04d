import type { Socket } from 'socket.io';
import { refusal } from '../../../schema/api/referee.ts';
import type {
  ClientEvents,
  Messages,
  Motion,
  Reply,
  ServerEvents,
  Update,
} from '../../../schema/api/rooms.ts';
import type { Coded } from '../../../schema/messages/coded.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { Seat } from './queries.ts';

export type RoomSocket = Socket<ClientEvents, ServerEvents>;
export type BodyOf<Name extends keyof ServerEvents> = Parameters<ServerEvents[Name]>[0];

/** A player's connection, to this server or to one that relays it. */
export interface Client {
  readonly isConnected: boolean;
  /** Present on a relayed client, whom this server's broadcasts do not reach. */
  relay?(update: Update): void;
  /** From now on it gets this server's broadcasts to the room. */
  follow?(room: string): void;
  send<Name extends keyof ServerEvents>(name: Name, body: BodyOf<Name>): void;
  /** With an `ending`, the player is told why. Without one, their browser connects again by itself. */
  close(ending?: BodyOf<'ended'>): void;
  onClose(listener: () => void): void;
}

/** Takes a seated client's messages, once they have been checked, to the room's referee. */
export type Inlet = (
  name: keyof Messages,
  message: Messages[keyof Messages],
  reply?: (reply: Reply) => void,
) => void;

export function clientOf(socket: RoomSocket): Client {
  return {
    get isConnected(): boolean {
      return socket.connected;
    },
    follow: (room) => void socket.join(room),
    send: (name, body) => void (socket as Socket).emit<string>(name, body),
    close(ending): void {
      if (ending) {
        socket.emit('ended', ending);
        socket.disconnect(true);
      } else socket.conn.close(true);
    },
    onClose: (listener) => void socket.on('disconnect', listener),
  };
}

/** Tells a client why, and closes its connection. `final` says that connecting again would not help. */
export function dismiss(client: Client, reason: Coded, { final = false } = {}): void {
  client.close({ ...reason, final });
}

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
