import { expect } from 'vitest';
import { roomRules } from '../../../../schema/kinds/jigsaw/room.ts';
import { deal } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { addJigsaw } from '../../testing/puzzles.ts';
import { connect, makeRoom, seated } from './rooms.ts';

/** Moving pieces in a room, as one of the things that visitors are doing when the server is killed. */
export async function moving(library) {
  const puzzle = await addJigsaw(library, 'together', { rows: 30, columns: 40 });
  const count = puzzle.rows * puzzle.columns;
  const free = new Map();
  const witnessed = [];
  let room: Promise<string> | undefined;
  return {
    async act({ url, guest, linkOf }, index) {
      room ??= linkOf('together').then((link) => makeRoom(guest, link, deal(puzzle)));
      if (!free.has(url)) free.set(url, []);
      const client = free.get(url).pop() ?? (await join(url, await room, witnessed));
      // The last pieces are left alone, so that the game never ends.
      const piece = index % (count - 100);
      // A message to a socket that has just closed would wait for ever.
      if (client.socket.disconnected) throw new Error('The server has gone.');
      const reply = await client.place(piece);
      free.get(url).push(client);
      return reply;
    },
    async verify({ url }, replies) {
      const { table, number, players, socket } = await seated(connect(url, { room: await room }));
      socket.disconnect();
      free.clear();
      const numbers = replies.filter(({ ok }) => ok).map((reply) => reply.number);
      expect(numbers.length).toBeGreaterThan(0);
      expect(new Set(numbers).size).toBe(numbers.length);
      expect(number).toBeGreaterThanOrEqual(Math.max(...numbers));
      // Whole moves, and each of them with its tally.
      const { checkTable } = roomRules;
      expect(checkTable(puzzle, table)).toMatchObject({ ok: true, state: { drops: number } });
      expect(players.reduce((sum, { joins }) => sum + joins, 0)).toBe(table.joins);
      for (const client of witnessed.splice(0)) {
        expect(client.number).toBeLessThanOrEqual(number);
        if (client.number === number) expect(table).toEqual(client.table);
        expect(table.joins).toBeGreaterThanOrEqual(client.table.joins);
      }
    },
  };
}

function join(url, room, witnessed) {
  const client = connect(url, { room });
  return new Promise((resolve, reject) => {
    client.socket.on('connect_error', reject).on('disconnect', reject);
    client.socket.on('snapshot', () => {
      witnessed.push(client);
      resolve(client);
    });
  });
}
