import { randomBytes } from 'node:crypto';
import { io } from 'socket.io-client';
import { expect, onTestFinished, vi } from 'vitest';
import { jigsawRules } from '../../../../schema/kinds/jigsaw/rules.ts';
import { deal, dropHome } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { tempFolder } from '../../../testing/folders.ts';
import { addJigsaw } from '../../testing/puzzles.ts';
import { startSite } from '../../testing/servers.ts';

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** A site with the unlisted jigsaw "lake" and one room of it. `enter(name)` resolves to a seated client. */
export async function siteWithRoom({ limits, rows = 3, columns = 4, cut } = {}) {
  const library = tempFolder();
  const puzzle = await addJigsaw(library, 'lake', { rows, columns, cut });
  const site = await startSite(library, limits);
  const link = await site.linkOf('lake');
  const table = deal(puzzle);
  const room = await makeRoom(site.guest, link, table);
  const enter = (name, options) => seated(connect(site.url, { room, name, ...options }));
  return { ...site, library, puzzle, link, table, room, enter };
}

export async function makeRoom(who, link, table) {
  const { status, body } = await who.post(`api/puzzles/${link}/rooms`, { table });
  expect(status, body.message).toBe(201);
  return body.id;
}

export async function seated(client) {
  await until(() => expect(client.table ?? client.ending).toBeDefined());
  expect(client.ending).toBeUndefined();
  return client;
}

export async function endingOf(client) {
  await until(() => expect(client.ending && client.socket.disconnected).toBe(true));
  return client.ending;
}

/**
 * A client that follows the protocol as it is documented, and keeps all that it is told. It does
 * not name its room to a proxy, unless it is `likeBrowser`, when it also connects again by itself.
 */
export function connect(url, { headers, likeBrowser, ...given }) {
  const auth = { version: 2, key: randomBytes(16).toString('hex'), name: 'Ana', ...given };
  const socket = io(url, {
    path: '/api/socket',
    transports: ['websocket'],
    auth,
    extraHeaders: headers,
    forceNew: true,
    ...(likeBrowser
      ? { query: { room: auth.room }, reconnectionDelay: 500, reconnectionDelayMax: 3000 }
      : { reconnection: false }),
  });
  onTestFinished(() => void socket.disconnect());
  const client = {
    socket,
    key: auth.key,
    players: [],
    holds: {},
    motions: {},
    heard: [],
    lost: [],
    ask: (name, message) => socket.emitWithAck(name, message),
    grab: (...pieces) => client.ask('grab', { pieces, seen: client.number }),
    drop: ({ pieces, x, y, turn }) => client.ask('drop', { pieces, pose: { x, y, turn } }),
    /** Grabs a piece and drops it at its place in the picture, unless another drop is given. */
    async place(piece, drop = dropHome(client.table, piece)) {
      const reply = await client.grab(piece);
      return reply.ok ? client.drop(drop) : reply;
    },
  };

  function hear({ changes, motions }) {
    for (const { type, ...change } of changes) {
      if (type === 'player') client.players[change.seat] = change;
      else if (type === 'move') {
        expect(change.number).toBe(++client.number);
        client.table = jigsawRules.apply(client.table, change.move).state;
      } else if (change.pieces.length > 0) client.holds[change.seat] = change.pieces;
      else delete client.holds[change.seat];
    }
    for (const [seat, ...motion] of motions) client.motions[seat] = motion;
  }

  socket.onAny((name, message) => client.heard.push({ name, message }));
  socket.on('snapshot', ({ seat, number, table, elapsed, tidies, ...update }) => {
    Object.assign(client, { seat, number, table, elapsed, tidies });
    hear(update);
  });
  socket.on('update', hear);
  socket.on('lost', ({ pieces }) => client.lost.push(pieces));
  socket.on('ended', (ending) => Object.assign(client, { ending }));
  socket.on('connect_error', (failure) => Object.assign(client, { failure }));
  return client;
}
