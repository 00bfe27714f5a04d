import type { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import requests from '../../../schema/api/room-requests.schema.json' with { type: 'json' };
import type { NewRoomAnswer, RoomAnswer } from '../../../schema/api/rooms.ts';
import { type ClientEvents, type ServerEvents, SOCKET_PATH } from '../../../schema/api/rooms.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import type { RoomRequests } from '../../../schema/generated/room-requests.js';
import { type Coded, coded } from '../../../schema/messages/coded.ts';
import type { Context } from '../context.ts';
import { isSameOrigin } from '../http/guards.ts';
import { schemaOf } from '../http/requests.ts';
import { type TrustProxy, visitorAddress } from '../http/visitors.ts';
import { perMinute } from '../limits.ts';
import { clientOf, dismiss, type RoomSocket } from './client.ts';
import { handleConnection } from './connection.ts';
import type { Rooms } from './rooms.ts';

const UNAVAILABLE = 'HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\n\r\n';

export function roomRoutes(
  app: FastifyInstance,
  context: Context,
  rooms: Rooms,
  trustProxy: TrustProxy,
): void {
  const { limits } = context;
  acceptSockets(app, context, rooms, trustProxy);

  app.post<{ Params: Requests['puzzlePath']; Body: RoomRequests['newRoom'] }>(
    '/api/puzzles/:address/rooms',
    {
      config: perMinute(limits.roomsPerMinute),
      bodyLimit: limits.tableBytes,
      schema: { params: schemaOf('puzzlePath'), body: requests.properties.newRoom },
    },
    async ({ params, body }, reply): Promise<NewRoomAnswer> => {
      const id = await rooms.create(params.address, body.table);
      reply.code(201);
      return { id };
    },
  );

  app.get<{ Params: RoomRequests['roomPath'] }>(
    '/api/rooms/:id',
    { schema: { params: requests.properties.roomPath } },
    ({ params }): Promise<RoomAnswer> => rooms.describe(params.id),
  );
}

/** Puts Socket.IO on the app's server. Fastify's guards never see these connections, so they have their own. */
function acceptSockets(
  app: FastifyInstance,
  { limits, store: { cluster } }: Context,
  rooms: Rooms,
  trustProxy: TrustProxy,
): void {
  const io = new Server<ClientEvents, ServerEvents>(app.server, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    // Patient enough for a large table on a slow network. Holds lapse much sooner.
    pingInterval: 4000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest({ headers, socket }, answer) {
      // Socket.IO can refuse only with a 400, on which a proxy would not try another server.
      if (cluster && cluster.server === undefined) socket.end(UNAVAILABLE, () => socket.destroy());
      else answer(coded('otherSite').message, isSameOrigin(headers));
    },
  });
  rooms.broadcast = (room, update) => io.to(room).emit('update', update);

  const joinsThisMinute = new Map<string, number>();
  const minutes = setInterval(() => joinsThisMinute.clear(), 60_000).unref();

  function limitPassed({ handshake }: RoomSocket): Coded | undefined {
    const address = visitorAddress(
      handshake.address,
      String(handshake.headers['x-forwarded-for'] ?? ''),
      trustProxy,
    );
    const joins = (joinsThisMinute.get(address) ?? 0) + 1;
    joinsThisMinute.set(address, joins);
    if (joins > limits.joinsPerMinute) return coded('joiningTooOften', { limit: limits.joinsPerMinute });
    return io.sockets.sockets.size > limits.players
      ? coded('peopleBusy', { limit: limits.players })
      : undefined;
  }

  io.on('connection', (socket) => {
    const reason = limitPassed(socket);
    if (reason) dismiss(clientOf(socket), reason);
    else void handleConnection(socket, rooms, limits);
  });

  // Cut rather than closed, so that a dead peer cannot hold up a restart, and live ones come back by themselves.
  const connections = new Set<Duplex>();
  app.server.on('upgrade', (_request, connection) => {
    connections.add(connection);
    connection.on('close', () => connections.delete(connection)).on('error', () => {});
  });
  app.addHook('preClose', async () => {
    clearInterval(minutes);
    app.server.removeAllListeners('upgrade');
    for (const connection of connections) connection.destroy();
    await rooms.close();
  });
}
