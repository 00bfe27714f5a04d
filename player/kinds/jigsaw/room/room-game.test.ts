import { expect, onTestFinished, test, vi } from 'vitest';
import { piecesOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import { poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { deal, dropBeside, dropHome, play, WINDOW } from '../../../../schema/kinds/jigsaw/testing/games.ts';
import { planTidy } from '../../../../schema/kinds/jigsaw/tidy.ts';
import { planUndo } from '../../../../schema/kinds/jigsaw/tidy-history.ts';
import { cableTo } from '../../../../tools/server/rooms/testing/cable.ts';
import { addJigsaw } from '../../../../tools/server/testing/puzzles.ts';
import { startSite } from '../../../../tools/server/testing/servers.ts';
import { emptyLibrary } from '../../../backend/testing/library.ts';
import { backendAt } from '../../../backend/testing/open-page.ts';
import { announcement } from '../../../ui/notices.tsx';
import { Connection } from './connection.ts';
import { createRoomGame, SharedTable } from './room-game.ts';

// The server and its sockets need Node's own globals, and the player's modules only need a page to load in.
await vi.hoisted(async () => {
  const { document, history, location } = new (await import('happy-dom')).Window();
  Object.assign(globalThis, { document, history, location, addEventListener() {} });
});

const until = (read) => expect.poll(read, { timeout: 20_000 });

async function twoPlayers() {
  const library = emptyLibrary();
  const start = deal(await addJigsaw(library, 'pond', { rows: 3, columns: 3 }));
  const { url, linkOf } = await startSite(library);
  const cable = await cableTo(url);
  onTestFinished(cable.close);
  const { rooms, openPuzzle } = await backendAt(cable.url);
  const room = await rooms.find(await rooms.create(await openPuzzle(await linkOf('pond')), start));
  function join(name, digit) {
    const connection = new Connection(room.createSocket({ name, key: digit.repeat(32) }));
    onTestFinished(() => connection.close());
    connection.open();
    return new Promise((resolve) => {
      connection.socket.once('snapshot', (first) =>
        resolve({ connection, ...createRoomGame(room, connection, first) }),
      );
    });
  }
  const hold = { pieces: [0], pose: poseOf(start, 0) };
  return { start, hold, cable, join, ana: await join('Ana', 'a'), bo: await join('Bo', 'b') };
}

test('a drop shows at once, and then reaches the other player', async () => {
  const { start, hold, ana, bo } = await twoPlayers();
  ana.multiplayer.grab(hold, () => {});
  expect(ana.session.play(dropHome(start, 0))).toBe(true);
  expect(ana.session.state.value.drops).toBe(1);
  await until(() => bo.session.state.value.drops).toBe(1);
  expect(poseOf(bo.session.state.value, 0)).toEqual(poseOf(ana.session.state.value, 0));
});

test('a drop that keeps a piece apart, and a placing, are the same for the other player', async () => {
  const { start, hold, ana, bo } = await twoPlayers();
  ana.multiplayer.grab(hold, () => {});
  ana.session.play({ ...dropBeside(start, 0, 1), apart: [1] });
  ana.session.play({ type: 'place', pieces: [2], spots: [{ x: 0, y: 0, turn: 0 }] });
  await until(() => bo.session.state.value).toMatchObject({ drops: 2, joins: 0 });
  expect([poseOf(bo.session.state.value, 2), bo.connection.notice.value]).toEqual([
    { x: 0, y: 0, turn: 0 },
    undefined,
  ]);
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

test('the others are told who tidied, also on arriving later, and any of them can undo it', async () => {
  const { start, join, ana, bo } = await twoPlayers();
  ana.session.play(planTidy(start, piecesOf(start.grid), WINDOW));
  const told = 'Ana tidied the loose pieces. You can take that back under Sort.';
  await until(() => bo.connection.notice.value).toBe(told);
  const { connection, session } = await join('Cy', 'c');
  expect(connection.notice.value).toBe(told);
  session.play(planUndo(session.tidies.value, session.state.value).move);
  await until(() => ana.connection.notice.value).toBe('Cy undid the tidy.');
  expect([ana.session.state.value.groups, ana.session.tidies.value]).toEqual([start.groups, []]);
});

test('on a silent line a tidy claims nothing, no more moves begin, and the loss is told', async () => {
  const { start, hold, cable, ana } = await twoPlayers();
  const tidy = planTidy(start, piecesOf(start.grid), WINDOW);
  announcement.value = '';
  cable.cut();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  expect(ana.session.play(tidy)).toBe(true);
  vi.advanceTimersByTime(1500).useRealTimers();
  const lost = vi.fn();
  ana.multiplayer.grab(hold, lost);
  expect([ana.connection.isStalled.value, lost.mock.calls.length, ana.session.play(tidy)]).toEqual([
    true,
    1,
    false,
  ]);
  expect(announcement.value).not.toContain('laid out');

  cable.drop();
  await until(() => ana.connection.hasLostMoves.value).toBe(true);
  expect([ana.session.state.value.groups, ana.connection.isAnswering]).toEqual([start.groups, true]);
});

test('a move that arrived, though its answer did not, is not called lost', () => {
  const start = deal({ rows: 3, columns: 3 });
  const snapshot = { table: start, number: 0, seat: 0, tidies: [] };
  const table = new SharedTable(snapshot);
  table.propose({ move: { ...dropHome(start, 0), at: 1 } });
  expect(table.reset({ ...snapshot, table: table.state.value })).toBe(false);
  table.propose({ move: { ...dropHome(start, 1), at: 2 } });
  expect(table.reset({ ...snapshot, table: play(start, dropHome(start, 0)) })).toBe(true);
});
