import type { Signal } from '@preact/signals';
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Change, RoomMove, Snapshot, Update } from '../../../../schema/api/rooms.ts';
import type { Status } from '../../../../schema/game/rules.ts';
import { jigsawRules } from '../../../../schema/kinds/jigsaw/rules.ts';
import type { JigsawAction } from '../../../../schema/kinds/jigsaw/state.ts';
import { groupOf, type JigsawState, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import {
  noteTidy,
  planUndo,
  type TidyHistory,
  wasUndone,
} from '../../../../schema/kinds/jigsaw/tidy-history.ts';
import type { JigsawPuzzle } from '../../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle, Room } from '../../../backend/backend.ts';
import { setting } from '../../../storage/settings.ts';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import type { JigsawSession } from '../game.ts';
import type { Connection } from './connection.ts';
import { RoomMultiplayer } from './room-multiplayer.ts';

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
    const isUndone = wasUndone(before, tidies.peek());
    if (change.seat === first.seat) announce(isUndone ? t.jigsaw.tidyUndone : t.jigsaw.tidied);
    else if (isUndone) connection.notify(t.room.undidTidy({ name: nameAt(change.seat) }));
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

  function play(action: JigsawAction, onLost?: () => void): boolean {
    const proposal = { move: { ...action, at: elapsed() }, onLost };
    // A piece that is in the hand already may still be put down.
    const mayPlay = action.type === 'drop' ? connection.isLive : connection.isAnswering;
    if (!mayPlay || !table.propose(proposal)) return false;
    const onRefused = (): void => table.withdraw(proposal);
    if (action.type === 'drop') {
      const { pieces, x, y, turn, apart } = action;
      connection.request('drop', { pieces, pose: { x, y, turn }, apart }, onRefused);
    } else {
      const { type, ...plan } = action;
      connection.request(type, { ...plan, seen: table.seen }, onRefused);
    }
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
      ownTidies: () => tidies.peek().filter(({ seat }) => seat === first.seat),
      state,
      status,
      play,
      clock: { elapsed, running, paused: signal(false), setPaused(): void {} },
    },
  };
}

interface Proposal {
  move: RoomMove;
  onLost?(): void;
}

/** The server's table, with this player's moves laid over it until the server has ruled on them. */
export class SharedTable {
  readonly state: ReadonlySignal<JigsawState>;
  /** The server's word alone, so that nobody cheers a move that is then refused. */
  readonly status: ReadonlySignal<Status>;
  /** Also the server's word alone. */
  readonly tidies: Signal<TidyHistory> = signal([]);
  /** The number of the last move received. */
  seen: number;
  private readonly confirmed: Signal<JigsawState>;
  private readonly pending = signal<readonly Proposal[]>([]);
  private readonly seat: number;

  constructor({ table, number, seat }: Snapshot) {
    this.confirmed = signal(table);
    this.seen = number;
    this.seat = seat;
    this.state = computed(() =>
      this.pending.value.map(({ move }) => move).reduce(after, this.confirmed.value),
    );
    this.status = computed(() => jigsawRules.status(this.confirmed.value));
  }

  /** A move that was on its way when the line dropped is either in the snapshot or lost. Returns whether any was lost. */
  reset({ table, number, tidies }: Snapshot): boolean {
    const [confirmed, shown] = [this.confirmed.peek(), this.state.peek()];
    const hasGoneBack = (piece: number): boolean =>
      groupOf(table, piece).pieces.length < groupOf(shown, piece).pieces.length ||
      (liesAlike(table, confirmed, piece) && !liesAlike(table, shown, piece));
    const lost = this.pending.peek().filter(({ move }) => move.pieces.some(hasGoneBack));
    this.confirmed.value = table;
    this.tidies.value = tidies;
    this.pending.value = [];
    this.seen = number;
    for (const { onLost } of lost.toReversed()) onLost?.();
    return lost.length > 0;
  }

  /** Shows a move at once. False when the rules refuse it. */
  propose(proposal: Proposal): boolean {
    if (!jigsawRules.apply(this.state.peek(), proposal.move).ok) return false;
    this.pending.value = [...this.pending.peek(), proposal];
    return true;
  }

  withdraw(proposal: Proposal): void {
    this.pending.value = this.pending.peek().filter((other) => other !== proposal);
    proposal.onLost?.();
  }

  /** A refusal arrives before any later move of ours, so one of ours is always the oldest pending. */
  confirm({ seat, number, move }: Change & { type: 'move' }): void {
    const before = this.confirmed.peek();
    this.confirmed.value = after(before, move);
    if (move.type === 'tidy')
      this.tidies.value = noteTidy(this.tidies.peek(), before, this.confirmed.peek(), seat);
    this.seen = number;
    if (seat === this.seat) this.pending.value = this.pending.peek().slice(1);
  }
}

function liesAlike(one: JigsawState, other: JigsawState, piece: number): boolean {
  const [a, b] = [poseOf(one, piece), poseOf(other, piece)];
  return a.x === b.x && a.y === b.y && a.turn === b.turn;
}

function after(state: JigsawState, move: RoomMove): JigsawState {
  const outcome = jigsawRules.apply(state, move);
  return outcome.ok ? outcome.state : state;
}

const MOST_ROOMS = 10;

interface Remembered {
  room: string;
  notes: unknown;
}

/** Read afresh each time, since another tab may have added a room. */
function stored(): Signal<(Remembered | null)[]> {
  return setting<(Remembered | null)[]>('jigsaw/rooms', [], Array.isArray);
}

/** A room has no save, and a player's trays are their own, so this browser keeps them. */
function roomNotes(room: string): Pick<JigsawSession, 'notes' | 'keepNotes'> {
  return {
    notes: () =>
      stored()
        .peek()
        .find((entry) => entry?.room === room)?.notes,
    keepNotes(notes): void {
      const rooms = stored();
      const others = rooms.peek().filter((entry) => entry?.room !== room);
      rooms.value = [{ room, notes }, ...others].slice(0, MOST_ROOMS);
    },
  };
}
