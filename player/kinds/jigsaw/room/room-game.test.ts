import { expect, onTestFinished, test, vi } from 'vitest';
import { poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { deal, dropHome } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { addJigsaw } from '../../../../tools/server/testing/puzzles.ts';
import { startSite } from '../../../../tools/server/testing/servers.ts';
import { emptyLibrary } from '../../../backend/testing/library.ts';
import { backendAt } from '../../../backend/testing/open-page.ts';
import { Connection } from './connection.ts';
import { createRoomGame } from './room-game.ts';

const until = (read) => expect.poll(read, { timeout: 20_000 });

async function twoPlayers() {
  const library = emptyLibrary();
  const start = deal(await addJigsaw(library, 'pond', { rows: 3, columns: 3 }));
  const { url, linkOf } = await startSite(library);
  const { rooms, openPuzzle } = await backendAt(url);
  const room = await rooms.find(await rooms.create(await openPuzzle(await linkOf('pond')), start));
  function join(name, digit) {
    const connection = new Connection(room.createSocket({ name, key: digit.repeat(32) }));
    onTestFinished(() => connection.close());
    connection.open();
    return new Promise((resolve) => {
      connection.socket.once('snapshot', (first) =>
        resolve({ connection, ...createRoomGame(room.opened, connection, first) }),
      );
    });
  }
  const hold = { pieces: [0], pose: poseOf(start, 0) };
  return { start, hold, ana: await join('Ana', 'a'), bo: await join('Bo', 'b') };
}

test('a drop shows at once, and then reaches the other player', async () => {
  const { start, hold, ana, bo } = await twoPlayers();
  ana.multiplayer.grab(hold, () => {});
  expect(ana.session.play(dropHome(start, 0))).toBe(true);
  expect(ana.session.state.value.drops).toBe(1);
  await until(() => bo.session.state.value.drops).toBe(1);
  expect(poseOf(bo.session.state.value, 0)).toEqual(poseOf(ana.session.state.value, 0));
});

test('a held piece is refused to others, and is let go when its player disconnects', async () => {
  const { start, hold, ana, bo } = await twoPlayers();
  const [anaLost, boLost] = [vi.fn(), vi.fn()];
  ana.multiplayer.grab(hold, anaLost);
  await until(() => bo.multiplayer.remotePlayers.value).toMatchObject([
    { name: 'Ana', hold: { pieces: [0] } },
  ]);
  bo.multiplayer.grab(hold, boLost);
  await until(() => boLost.mock.calls.length).toBe(1);
  ana.connection.close();
  expect(anaLost).toHaveBeenCalledOnce();
  expect(ana.session.play(dropHome(start, 0))).toBe(false);
  await until(() => bo.multiplayer.remotePlayers.value).toEqual([]);
});
