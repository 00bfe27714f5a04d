import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { MOTION_MILLISECONDS, type RoomPlayer, type Update } from '../../../../schema/api/rooms.ts';
import type { Point } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { type JigsawState, type Pose, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { t } from '../../../ui/language/messages.ts';
import type { Hold, Multiplayer, RemotePlayer } from '../game.ts';
import type { Connection } from './connection.ts';

interface KnownTable {
  readonly state: ReadonlySignal<JigsawState>;
  /** The number of the last move received. */
  readonly seen: number;
}

/** A hold lapses when its player falls silent, so a hand that is still says so this often. */
const KEEP_HOLD_MILLISECONDS = 1000;

/** The others' hands and pointers as the server tells of them, and this player's as the server is told. */
export class RoomMultiplayer implements Multiplayer {
  readonly remotePlayers: Signal<readonly RemotePlayer[]> = signal([]);
  /** Everyone who has ever been here, by seat. */
  readonly players: Signal<readonly RoomPlayer[]> = signal([]);
  readonly seat: number;
  private readonly others = new Map<number, RemotePlayer>();
  private readonly connection: Connection;
  private readonly table: KnownTable;
  private hand: (Hold & { onLost(): void }) | undefined;
  private pointer: Point | undefined;
  private sent = 0;
  private next: { timer: number; due: number } | undefined;

  constructor(connection: Connection, table: KnownTable, seat: number) {
    this.connection = connection;
    this.table = table;
    this.seat = seat;
    connection.socket.on('lost', ({ pieces }) => {
      if (this.hand?.pieces[0] !== pieces[0]) return;
      connection.notify(t.jigsaw.wentBack);
      this.lose();
    });
    connection.socket.on('disconnect', () => {
      this.lose();
      this.others.clear();
      this.remotePlayers.value = [];
    });
  }

  /** Call it once the update's moves are on the table. */
  receive({ changes, motions }: Update): void {
    const { others } = this;
    for (const change of changes) {
      const remote = others.get(change.seat);
      if (change.type === 'player') this.updatePlayer(change);
      if (change.type !== 'hold' || !remote) continue;
      const { pieces } = change;
      const hold =
        pieces[0] === undefined ? undefined : { pieces, pose: poseOf(this.table.state.peek(), pieces[0]) };
      others.set(change.seat, { ...remote, hold });
    }
    for (const [seat, pointer, pose] of motions) {
      const remote = others.get(seat);
      if (!remote) continue;
      const hold =
        remote.hold && pose
          ? { ...remote.hold, pose: { x: pose[0], y: pose[1], turn: pose[2] } }
          : remote.hold;
      others.set(seat, { ...remote, hold, pointer: pointer ? { x: pointer[0], y: pointer[1] } : undefined });
    }
    if (
      [...changes.map(({ seat }) => seat), ...motions.map(([seat]) => seat)].some(
        (seat) => seat !== this.seat,
      )
    ) {
      this.remotePlayers.value = [...others.values()];
    }
  }

  grab(hold: Hold, onLost: () => void): void {
    if (!this.connection.isAnswering) {
      onLost();
      return;
    }
    const hand = { ...hold, onLost };
    this.hand = hand;
    this.connection.request('grab', { pieces: [...hold.pieces], seen: this.table.seen }, () => {
      if (this.hand === hand) this.lose();
    });
    this.sendAfter(MOTION_MILLISECONDS);
  }

  drag(pose: Pose): void {
    if (this.hand) this.hand.pose = pose;
    this.sendAfter(MOTION_MILLISECONDS);
  }

  release(): void {
    this.hand = undefined;
    this.connection.send('release', {});
  }

  point(at: Point | undefined): void {
    this.pointer = at && { x: Math.round(at.x), y: Math.round(at.y) };
    this.sendAfter(MOTION_MILLISECONDS);
  }

  private updatePlayer({ seat, name, joins, present }: RoomPlayer): void {
    const players = [...this.players.peek()];
    players[seat] = { seat, name, joins, present };
    this.players.value = players;
    if (!present) this.others.delete(seat);
    else if (seat !== this.seat && !this.others.has(seat))
      this.others.set(seat, { id: String(seat), name, colour: colourOf(seat) });
  }

  private lose(): void {
    const { hand } = this;
    if (!hand) return;
    // The server may have meant an earlier hold of the same piece, and have granted this one since.
    this.release();
    hand.onLost();
  }

  /** Sends the latest pointer and pose, once this long has passed since they were last sent. */
  private sendAfter(gap: number): void {
    const due = this.sent + gap;
    if (this.next && this.next.due <= due) return;
    clearTimeout(this.next?.timer);
    this.next = { due, timer: setTimeout(() => this.send(), due - performance.now()) };
  }

  private send(): void {
    this.next = undefined;
    this.sent = performance.now();
    this.connection.send('point', { pointer: this.pointer, pose: this.hand?.pose });
    if (this.hand) this.sendAfter(KEEP_HOLD_MILLISECONDS);
  }
}

/** Each carries white text. */
const COLOURS = [
  '#5b3fd1',
  '#c2410c',
  '#0f766e',
  '#be185d',
  '#1d4ed8',
  '#4d7c0f',
  '#a21caf',
  '#92400e',
  '#0e7490',
  '#b91c1c',
];

export function colourOf(seat: number): string {
  return COLOURS[seat % COLOURS.length] as string;
}
