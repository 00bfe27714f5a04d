import type { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import { type ClientEvents, type ServerEvents, SOCKET_PATH } from '../../../schema/api/rooms.ts';
import { isSameOrigin } from '../http/guards.ts';
import type { SiteContext } from '../site/site.ts';
import { converse } from './connection.ts';
import { dismiss, type RoomSocket } from './member.ts';

const LOOPBACK = /^(::1|(::ffff:)?127\..*)$/;

/** Puts Socket.IO on the app's server. Fastify's guards never see these connections, so they have their own. */
export function acceptSockets(app: FastifyInstance, context: SiteContext): void {
  const { limits, rooms } = context;
  const io = new Server<ClientEvents, ServerEvents>(app.server, {
    path: `/${SOCKET_PATH}`,
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: limits.messageBytes,
    // Patient enough for a large table on a slow line. Holds lapse much sooner.
    pingInterval: 4000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest: ({ headers }, answer) =>
      answer('Requests from other sites are refused.', isSameOrigin(headers)),
  });

  const joinsThisMinute = new Map<string, number>();
  const minutes = setInterval(() => joinsThisMinute.clear(), 60_000).unref();

  function excess(socket: RoomSocket): string | undefined {
    const address = addressOf(socket);
    const joins = (joinsThisMinute.get(address) ?? 0) + 1;
    joinsThisMinute.set(address, joins);
    if (joins > limits.joinsPerMinute)
      return `Your network has joined rooms more than ${limits.joinsPerMinute} times in a minute. Try again shortly.`;
    return io.sockets.sockets.size > limits.players
      ? `This site is busy: ${limits.players} people are in its rooms, which is its limit.`
      : undefined;
  }

  io.on('connection', (socket) => {
    const reason = excess(socket);
    if (reason) dismiss(socket, reason, { final: false });
    else void converse(socket, rooms, context);
  });

  // Cut rather than closed, so that a dead peer cannot hold up a restart, and live ones come back by themselves.
  const lines = new Set<Duplex>();
  app.server.on('upgrade', (_request, line) => {
    lines.add(line);
    line.on('close', () => lines.delete(line));
  });
  app.addHook('preClose', async () => {
    clearInterval(minutes);
    app.server.removeAllListeners('upgrade');
    for (const line of lines) line.destroy();
    await rooms.close();
  });
}

/** As for HTTP, only a proxy on this machine is believed. */
function addressOf({ handshake: { address, headers } }: RoomSocket): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)
    ?.trim();
  return (LOOPBACK.test(address) && forwarded) || address;
}
