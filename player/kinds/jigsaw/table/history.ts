import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { PastTidy } from '../../../../schema/api/rooms.ts';
import { after } from '../../../../schema/kinds/jigsaw/rules.ts';
import {
  allGroups,
  firstOf,
  groupOf,
  isLoose,
  type JigsawAction,
  type JigsawState,
  liesAt,
  type Place,
  type Pose,
  poseOf,
} from '../../../../schema/kinds/jigsaw/state.ts';
import { asPlace, heapedAmong, planNear } from '../../../../schema/kinds/jigsaw/tidy.ts';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import type { JigsawSession } from '../game.ts';
import { type Notes, type Step, stepOfTidy, type WayBack } from './notes.ts';
import {
  homesBefore,
  MOST_TRAYS,
  ON_TABLE,
  piecesIn,
  type Tray,
  type Trays,
  wasTaken,
  withHomes,
} from './trays.ts';

const MOST_STEPS = 100;
/** The steps are stored with every move, so old ones go once they hold this many pieces in all. */
const MOST_PIECES = 10_000;

/** Something that the player is doing, or has done. */
interface Deed {
  state: JigsawState;
  trays: readonly Tray[];
  step?: Step;
}

interface Manner {
  isTidy?: boolean;
  /** Deeds in a row with the same name, such as the letters of a word, are one step. */
  name?: string;
}

/**
 * Undo and redo. All that a player does to the table or the trays goes through `record`, which notes how to take it
 * back. Undo does that with a new move, so the game's own list of moves only ever grows. A piece that has joined
 * another since, or that someone else has moved, stays where it is.
 */
export class History {
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.lastOf(this.past) >= 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => this.lastOf(this.future) >= 0);
  /** The last Undo came to a join, and so moved nothing. */
  readonly isAtJoin: Signal<boolean> = signal(false);
  private readonly past: Signal<readonly Step[]>;
  private readonly future = signal<readonly Step[]>([]);
  private readonly session: JigsawSession;
  private readonly trays: Trays;
  private readonly isShared: boolean;
  private deed: Deed | undefined;
  private lastName: string | undefined;

  /** At a shared table the others see the pieces of these trays, so those take up room. */
  constructor(session: JigsawSession, trays: Trays, steps: readonly Step[], isShared: boolean) {
    this.session = session;
    this.trays = trays;
    this.past = signal(steps);
    this.isShared = isShared;
  }

  /** Has the trays follow the game, and saves them with the steps, until the returned function is called. */
  keep(): () => void {
    const notes = computed(
      (): Notes => ({ version: 2, trays: this.trays.all.value, steps: this.past.value }),
    );
    // Until something changes, this is not a game in progress.
    const untouched = notes.peek();
    const stops = [
      this.session.state.subscribe((state) => this.trays.follow(state)),
      notes.subscribe((now) => now !== untouched && this.session.keepNotes(now)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Makes one step of all that `work` changes. Within other such work, it is part of that. */
  record(work: () => void, { isTidy, name }: Manner = {}): void {
    if (this.deed) {
      work();
      return;
    }
    batch(() => {
      const step = this.watch(work, isTidy);
      if (!step) return;
      const past = this.past.value;
      const repeatsJoin = isOnlyJoin(step) && isOnlyJoin(past.at(-1));
      if (!name || name !== this.lastName)
        this.past.value = trimmed([...(repeatsJoin ? past.slice(0, -1) : past), step]);
      this.lastName = name;
      this.future.value = [];
      this.isAtJoin.value = false;
    });
  }

  /** Plays a move as part of the work that is being recorded. */
  play(action: JigsawAction): boolean {
    const deed = this.deed as Deed;
    const isPlayed = this.session.play(action, () => this.lose(deed, action.pieces));
    if (isPlayed) this.trays.follow(this.state);
    else announce(t.jigsaw.roomSilent);
    return isPlayed;
  }

  /** Returns what it took back. */
  undo(): Step | undefined {
    return this.travel(this.past, this.future);
  }

  redo(): Step | undefined {
    return this.travel(this.future, this.past);
  }

  /** Takes back anyone's tidy, as a step of this player's own. */
  takeBack(tidy: PastTidy): void {
    this.record(() => this.apply(this.whatIsLeftOf(stepOfTidy(this.state, tidy))), { isTidy: true });
  }

  private get state(): JigsawState {
    return this.session.state.value;
  }

  private lastOf(steps: Signal<readonly Step[]>): number {
    return steps.value.findLastIndex((step) => step.hasJoined || hasEffect(this.whatIsLeftOf(step)));
  }

  private travel(from: Signal<readonly Step[]>, to: Signal<readonly Step[]>): Step | undefined {
    const index = this.lastOf(from);
    if (index < 0) return undefined;
    const step = this.whatIsLeftOf(from.value[index] as Step);
    return batch(() => {
      let isDone = false;
      const reverse = this.watch(() => {
        isDone = this.apply(step);
      }, step.isTidy);
      if (!isDone) return undefined;
      from.value = from.value.slice(0, index);
      if (reverse) to.value = [...to.value, reverse];
      this.lastName = undefined;
      // Going straight on to an earlier step would undo something that the player did not have in mind.
      this.isAtJoin.value = !hasEffect(step);
      return step;
    });
  }

  /** Does some work, and returns the step that takes it back, unless it changed nothing. */
  private watch(work: () => void, isTidy: boolean | undefined): Step | undefined {
    this.trays.follow(this.state);
    const deed: Deed = { state: this.state, trays: this.trays.all.value };
    this.deed = deed;
    try {
      work();
    } finally {
      this.deed = undefined;
    }
    const trays = this.trays.all.value;
    const moves = waysBack(deed.state, this.state);
    const homes = homesBefore(deed.trays, trays);
    const left = [...moves, ...homes.filter(([, tray]) => tray === ON_TABLE)].map(([piece]) => piece);
    const heaped = heapedAmong(deed.state, left, [...left, ...piecesIn(deed.trays)]);
    const names = deed.trays.map(({ name }) => name);
    const isRenamed = names.length !== trays.length || trays.some(({ name }, tray) => name !== names[tray]);
    const hasJoined = this.state.joins > deed.state.joins;
    deed.step = {
      moves,
      homes,
      heaped,
      ...(isRenamed && { names }),
      ...(isTidy && { isTidy }),
      ...(hasJoined && { hasJoined }),
    };
    return hasJoined || hasEffect(deed.step) ? deed.step : undefined;
  }

  private whatIsLeftOf(step: Step): Step {
    const { state } = this;
    const stowed = this.trays.stowed.value;
    const stuck = new Set<number>();
    const moves = step.moves.filter(([piece, size, , , , x, y]) => {
      const isAsLeft = groupOf(state, piece).pieces.length === size && liesAt(state, piece, { x, y });
      if (!isAsLeft) stuck.add(piece);
      return isAsLeft;
    });
    const homes = step.homes.filter(
      ([piece, tray]) =>
        isLoose(groupOf(state, piece)) && !stuck.has(piece) && (tray !== ON_TABLE || stowed.has(piece)),
    );
    return { ...step, moves, homes };
  }

  /** False if the room does not take the move, and then nothing has changed. */
  private apply(step: Step): boolean {
    const trays = withHomes(this.trays.all.value, step.homes, step.names);
    const move = this.moveFor(step, piecesIn(trays));
    if (move.pieces.length > 0) {
      const spots = move.spots.map(({ x, y }) => ({ x, y }));
      if (!this.play(step.isTidy ? { type: 'tidy', pieces: move.pieces, spots } : move)) return false;
    }
    const filled = step.isTidy ? undefined : step.homes.find(([, tray]) => tray !== ON_TABLE);
    this.trays.show(trays, filled?.[1]);
    return true;
  }

  /** Each piece goes back to where it lay or, if another has taken that place, to a free one near it. */
  private moveFor({ moves, heaped }: Step, stowed: ReadonlySet<number>): Place {
    const poses = new Map<number, Pose>(moves.map(([piece, , x, y, turn]) => [piece, { x, y, turn }]));
    const move = (): Place => ({ type: 'place', pieces: [...poses.keys()], spots: [...poses.values()] });
    const next = after(this.state, move());
    const unstowed = [...this.trays.stowed.value].filter((piece) => !stowed.has(piece));
    const arriving = [...poses.keys(), ...unstowed].filter((piece) => this.isShared || !stowed.has(piece));
    const absent = this.isShared ? [] : [...stowed];
    const mayHeap = new Set(heaped);
    const blocked = heapedAmong(
      next,
      arriving.filter((piece) => !mayHeap.has(piece)),
      [...arriving, ...absent],
    );
    const aside = blocked[0] !== undefined && planNear(next, blocked, poseOf(next, blocked[0]), absent);
    if (aside) {
      const { pieces, spots } = asPlace(next, aside);
      for (const [index, piece] of pieces.entries()) poses.set(piece, spots[index] as Pose);
    }
    return move();
  }

  /** A room has lost or refused a move. Its pieces return to their trays too, unless someone else has taken them. */
  private lose({ state: before, step }: Deed, pieces: readonly number[]): void {
    const back = new Set(pieces.filter((piece) => !wasTaken(before, this.state, piece)));
    batch(() => {
      this.trays.follow(this.state);
      if (!step) return;
      const { trays } = this;
      const homes = step.homes.filter(([piece]) => back.has(piece));
      const stowed = homes.filter(([, tray]) => tray !== ON_TABLE).map(([piece]) => piece);
      if (!step.names) trays.show(withHomes(trays.all.value, homes));
      // Their own tray has been removed.
      else if (stowed.length > 0)
        trays.put(stowed, { tray: Math.min(trays.all.value.length, MOST_TRAYS - 1) });
      if (step.hasJoined) this.past.value = this.past.value.filter((other) => other !== step);
    });
  }
}

/** A way back for each group that has moved without joining. */
function waysBack(before: JigsawState, now: JigsawState): WayBack[] {
  if (before === now) return [];
  return allGroups(now).flatMap((group): WayBack[] => {
    const piece = firstOf(group);
    const old = groupOf(before, piece);
    const hasMoved = old.x !== group.x || old.y !== group.y || old.turn !== group.turn;
    if (!hasMoved || old.pieces.length !== group.pieces.length) return [];
    const [from, to] = [poseOf(before, piece), poseOf(now, piece)];
    return [[piece, group.pieces.length, from.x, from.y, from.turn, to.x, to.y]];
  });
}

function hasEffect({ moves, homes, names }: Step): boolean {
  return moves.length + homes.length > 0 || names !== undefined;
}

function isOnlyJoin(step: Step | undefined): boolean {
  return step?.hasJoined === true && step.moves.length === 0;
}

function trimmed(steps: readonly Step[]): Step[] {
  let pieces = 0;
  const tooOld = steps.findLastIndex(({ moves, homes }) => {
    pieces += moves.length + homes.length;
    return pieces > MOST_PIECES;
  });
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-MOST_STEPS);
}
