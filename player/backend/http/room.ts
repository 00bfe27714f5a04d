import { io } from 'socket.io-client';
import { ROOM_PROTOCOL, type RoomAnswer, SOCKET_PATH } from '../../../schema/api/rooms.ts';
import type { Room } from '../backend.ts';
import { request, toOpened } from './request.ts';

export async function findRoom(id: string): Promise<Room> {
  const { pieces, present, ...puzzle } = await request<RoomAnswer>(`api/rooms/${encodeURIComponent(id)}`);
  return {
    id,
    pieces,
    present,
    opened: toOpened(puzzle),
    createSocket: (player) =>
      io({
        path: new URL(SOCKET_PATH, location.href).pathname,
        transports: ['websocket'],
        // For a proxy, which can then send all of a room's players to one server.
        query: { room: id },
        auth: { version: ROOM_PROTOCOL, room: id, ...player },
        autoConnect: false,
        forceNew: true,
        reconnectionDelay: 500,
        reconnectionDelayMax: 3000,
      }),
  };
}
