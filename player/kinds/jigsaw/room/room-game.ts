import { batch, computed, signal } from '@preact/signals';
import type { Snapshot, Update } from '../../../../schema/api/rooms.ts';
import type { JigsawAction } from '../../../../schema/kinds/jigsaw/state.ts';
import type { JigsawPuzzle } from '../../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../../backend/backend.ts';
import { announce } from '../../../ui/announce.ts';
import type { JigsawSession } from '../table/table.ts';
import type { Connection } from './connection.ts';
import { RoomMultiplayer } from './room-multiplayer.ts';
import { SharedTable } from './shared-table.ts';

export interface RoomGame {
  session: JigsawSession;
  multiplayer: RoomMultiplayer;
}

/** What the jigsaw's view needs, from a room's first snapshot on. It lasts through reconnections. */
export function createRoomGame(
  opened: OpenedPuzzle<JigsawPuzzle>,
  connection: Connection,
  first: Snapshot,
): RoomGame {
  const table = new SharedTable(first);
  const multiplayer = new RoomMultiplayer(connection, table, first.seat);
  const { state, status } = table;
  let clockStart = 0;

  function takeSnapshot(snapshot: Snapshot): void {
    clockStart = performance.now() - snapshot.elapsed;
    batch(() => {
      table.reset(snapshot);
      multiplayer.receive(snapshot);
    });
  }

  function takeUpdate(update: Update): void {
    batch(() => {
      for (const change of update.changes) {
        if (change.type === 'move') table.confirm(change);
        if (change.type === 'player' && change.present !== multiplayer.players.peek()[change.seat]?.present) {
          announce(`${change.name} ${change.present ? 'is here' : 'has left'}.`);
        }
      }
      multiplayer.receive(update);
    });
  }

  function elapsed(): number {
    return status.peek() === 'playing' ? Math.floor(performance.now() - clockStart) : state.peek().at;
  }

  function play(action: JigsawAction): boolean {
    const move = { ...action, at: elapsed() };
    if (!connection.isLive || !table.propose(move)) return false;
    const undo = (): void => table.withdraw(move);
    const { pieces } = action;
    if (action.type === 'tidy')
      connection.request('tidy', { pieces, spots: action.spots, seen: table.seen }, undo);
    else connection.request('drop', { pieces, pose: { x: action.x, y: action.y, turn: action.turn } }, undo);
    return true;
  }

  takeSnapshot(first);
  connection.socket.on('snapshot', takeSnapshot).on('update', takeUpdate);
  const running = computed(() => status.value === 'playing' && connection.phase.value.step === 'live');
  return {
    multiplayer,
    session: {
      opened,
      state,
      status,
      play,
      clock: { elapsed, running, paused: signal(false), setPaused(): void {} },
    },
  };
}
