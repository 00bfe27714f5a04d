import { batch, computed, signal } from '@preact/signals';
import type { Change, Snapshot, Update } from '../../../../schema/api/rooms.ts';
import type { JigsawAction } from '../../../../schema/kinds/jigsaw/state.ts';
import { planUndo, wasUndone } from '../../../../schema/kinds/jigsaw/tidy-history.ts';
import type { JigsawPuzzle } from '../../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle, Room } from '../../../backend/backend.ts';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import { announceTidy, type JigsawSession } from '../game.ts';
import type { Connection } from './connection.ts';
import { RoomMultiplayer } from './room-multiplayer.ts';
import { roomNotes } from './room-notes.ts';
import { SharedTable } from './shared-table.ts';

export interface RoomGame {
  session: JigsawSession;
  multiplayer: RoomMultiplayer;
}

/** What the jigsaw's view needs, from a room's first snapshot on. It lasts through reconnections. */
export function createRoomGame(room: Room, connection: Connection, first: Snapshot): RoomGame {
  const table = new SharedTable(first);
  const multiplayer = new RoomMultiplayer(connection, table, first.seat);
  const { state, status, tidies } = table;
  let clockStart = 0;

  function takeSnapshot(snapshot: Snapshot): void {
    clockStart = performance.now() - snapshot.elapsed;
    batch(() => {
      const known = JSON.stringify(tidies.peek().at(-1));
      if (table.reset(snapshot)) connection.hasLostMoves.value = true;
      multiplayer.receive(snapshot);
      const missed = planUndo(snapshot.tidies, snapshot.table)?.of;
      if (missed && missed.seat !== first.seat && JSON.stringify(missed) !== known) tellOfTidy(missed.seat);
    });
  }

  function takeMove(change: Change & { type: 'move' }): void {
    const before = tidies.peek();
    table.confirm(change);
    if (change.move.type !== 'tidy') return;
    if (change.seat === first.seat) announceTidy(before, tidies.peek());
    else if (wasUndone(before, tidies.peek()))
      connection.notify(t.room.undidTidy({ name: nameAt(change.seat) }));
    else if (before !== tidies.peek()) tellOfTidy(change.seat);
  }

  function tellOfTidy(seat: number): void {
    connection.notify(t.room.tidied({ name: nameAt(seat) }));
  }

  function nameAt(seat: number): string {
    return multiplayer.players.peek()[seat]?.name ?? t.shell.defaultName;
  }

  function takeUpdate(update: Update): void {
    batch(() => {
      for (const change of update.changes) {
        if (change.type === 'move') takeMove(change);
        if (change.type === 'player' && change.present !== multiplayer.players.peek()[change.seat]?.present) {
          announce(change.present ? t.room.arrived(change) : t.room.left(change));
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
    // A piece that is in the hand already may still be put down.
    const mayPlay = action.type === 'drop' ? connection.isLive : connection.isAnswering;
    if (!mayPlay || !table.propose(move)) return false;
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
      key: room.id,
      ...roomNotes(room.id),
      opened: room.opened as OpenedPuzzle<JigsawPuzzle>,
      tidies,
      state,
      status,
      play,
      clock: { elapsed, running, paused: signal(false), setPaused(): void {} },
    },
  };
}
