import type { FastifyInstance } from 'fastify';
import requests from '../../../schema/api/room-requests.schema.json' with { type: 'json' };
import type { NewRoomAnswer, RoomAnswer } from '../../../schema/api/rooms.ts';
import type { Requests } from '../../../schema/generated/requests.js';
import type { RoomRequests } from '../../../schema/generated/room-requests.js';
import type { Context } from '../context.ts';
import { schemaOf } from '../http/request-schemas.ts';
import { perMinute } from '../limits.ts';
import type { Rooms } from './rooms.ts';
import { acceptSockets } from './sockets.ts';

export function roomRoutes(app: FastifyInstance, context: Context, rooms: Rooms): void {
  const { limits } = context;
  acceptSockets(app, context, rooms);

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
