import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Change, RoomMove, Snapshot } from '../../../../schema/api/rooms.ts';
import type { Status } from '../../../../schema/game/rules.ts';
import { jigsawRules } from '../../../../schema/kinds/jigsaw/rules.ts';
import { groupOf, type JigsawState, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { noteTidy, type TidyHistory } from '../../../../schema/kinds/jigsaw/tidy-history.ts';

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
  private readonly pending = signal<readonly RoomMove[]>([]);
  private readonly seat: number;

  constructor({ table, number, seat }: Snapshot) {
    this.confirmed = signal(table);
    this.seen = number;
    this.seat = seat;
    this.state = computed(() => this.pending.value.reduce(after, this.confirmed.value));
    this.status = computed(() => jigsawRules.status(this.confirmed.value));
  }

  /** A move that was on its way when the line dropped is either in the snapshot or lost. Returns whether any was lost. */
  reset({ table, number, tidies }: Snapshot): boolean {
    const [confirmed, shown] = [this.confirmed.peek(), this.state.peek()];
    const hasGoneBack = (piece: number): boolean =>
      groupOf(table, piece).pieces.length < groupOf(shown, piece).pieces.length ||
      (liesAlike(table, confirmed, piece) && !liesAlike(table, shown, piece));
    const hasLost = this.pending.peek().some(({ pieces }) => pieces.some(hasGoneBack));
    this.confirmed.value = table;
    this.tidies.value = tidies;
    this.pending.value = [];
    this.seen = number;
    return hasLost;
  }

  /** Shows a move at once. False when the rules refuse it. */
  propose(move: RoomMove): boolean {
    if (!jigsawRules.apply(this.state.peek(), move).ok) return false;
    this.pending.value = [...this.pending.peek(), move];
    return true;
  }

  withdraw(move: RoomMove): void {
    this.pending.value = this.pending.peek().filter((other) => other !== move);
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
