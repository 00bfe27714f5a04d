import type { Messages, Reply, ServerEvents } from '../../../../schema/api/rooms.ts';
import type { RoomRequests } from '../../../../schema/generated/room-requests.js';
import type { BodyOf } from '../client.ts';
import type { Parcel } from './link.ts';

/** `client` and `request` count up within a link. */
export type ToReferee = { client: number } & (
  | { type: 'join'; handshake: RoomRequests['handshake'] }
  | { type: 'message'; name: keyof Messages; message: Messages[keyof Messages]; request?: number }
  | { type: 'leave' }
);

export type ToGateway =
  | { type: 'send'; clients: number[]; name: keyof ServerEvents; body: BodyOf<keyof ServerEvents> }
  | { type: 'reply'; request: number; reply: Reply }
  | { type: 'close'; client: number; ending?: BodyOf<'ended'> };

/** What servers tell each other. A gateway is a server with players in a room that another referees. */
export interface ServerMessages {
  toReferee: Parcel<ToReferee> & { referee: number };
  toGateway: Parcel<ToGateway>;
  puzzleDeleted: { link: string };
}
