// The peer, in a process of its own: it passes on the same messages at the same pace, with no rules and no disk.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { MOTION_MILLISECONDS, SOCKET_PATH } from '../../../../schema/api/rooms.ts';

const TICK_MILLISECONDS = 25;

const [table] = await once(process, 'message');
const rooms = new Map<string, { number: number; sentAt: number; changes: unknown[]; motions: unknown[] }>();
const http = createServer();
const io = new Server(http, { path: `/${SOCKET_PATH}` }).on('connection', (socket) => {
  const id: string = socket.handshake.auth.room;
  const room = rooms.get(id) ?? { number: 0, sentAt: 0, changes: [], motions: [] };
  rooms.set(id, room);
  socket.join(id);
  socket.emit('snapshot', { number: room.number, table });
  socket.on('grab', (_, reply) => reply({ ok: true }));
  socket.on('point', ({ pointer: { x, y } }) => room.motions.push([0, [x, y], [x, y, 0]]));
  socket.on('drop', ({ pieces, pose }, reply) => {
    room.changes.push({ type: 'move', number: ++room.number, move: { type: 'drop', pieces, ...pose } });
    reply({ ok: true, number: room.number });
  });
});

setInterval(() => {
  for (const [id, room] of rooms) {
    const isDue = room.motions.length > 0 && performance.now() - room.sentAt >= MOTION_MILLISECONDS;
    if (room.changes.length === 0 && !isDue) continue;
    io.to(id).emit('update', { changes: room.changes.splice(0), motions: room.motions.splice(0) });
    room.sentAt = performance.now();
  }
}, TICK_MILLISECONDS);

http.listen(0, '127.0.0.1', () =>
  process.send?.(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`),
);
