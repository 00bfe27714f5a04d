import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import {
  allGroups,
  firstOf,
  groupOf,
  isLoose,
  type JigsawState,
  poseOf,
} from '../../../../schema/kinds/jigsaw/state.ts';
import { inReadingOrder } from '../../../../schema/kinds/jigsaw/tidy.ts';
import { t } from '../../../ui/language/messages.ts';
import type { JigsawSession } from '../game.ts';

/** Each has a digit key. */
export const MOST_TRAYS = 9;
const MOST_SORTS = 5;

/** A tray by its index, where the one after the last is a new tray, and the piece to go in front of. */
export interface TrayPlace {
  tray: number;
  before?: number;
}

/**
 * One player's trays. A tray only changes where this player sees a loose piece. In the game it still lies on the
 * table, so the rules and scores know nothing of trays, and the others in a room can always take it.
 */
export class Trays {
  readonly all: ReadonlySignal<readonly Tray[]> = computed(() => this.saved.value.trays);
  /** The pieces of all trays. */
  readonly stowed: ReadonlySignal<ReadonlySet<number>> = computed(
    () => new Set(this.all.value.flatMap(({ pieces }) => pieces)),
  );
  readonly lastSort: ReadonlySignal<PastSort | undefined> = computed(() => this.saved.value.sorts.at(-1));
  /** The tray whose pieces are shown. */
  readonly open: Signal<number> = signal(0);
  /** The tray that a drag is over. */
  readonly target: Signal<number | undefined> = signal();
  private readonly saved: Signal<SavedTrays>;
  private readonly session: JigsawSession;
  private isSaved = true;

  constructor(session: JigsawSession, startsFull: boolean) {
    const state = session.state.peek();
    const stored = readTrays(session.notes(), state);
    this.session = session;
    this.saved = signal(stored ?? (startsFull ? trayOfLoosePieces(state) : NO_TRAYS));
    // Until the player does something, this is not a game in progress.
    if (!stored && startsFull) this.isSaved = false;
  }

  nameOf(tray: number): string {
    return this.all.value[tray]?.name.trim() || t.jigsaw.tray({ tray: tray + 1 });
  }

  /** Whether pieces can go to this tray, which may be the next new one. */
  accepts(tray: number): boolean {
    return tray <= this.all.value.length && tray < MOST_TRAYS;
  }

  add(): void {
    this.put([], { tray: this.all.value.length });
  }

  rename(tray: number, name: string): void {
    this.change({ trays: this.all.value.map((each, index) => (index === tray ? { ...each, name } : each)) });
  }

  remove(tray: number): void {
    batch(() => {
      if (this.open.value >= tray) this.open.value = Math.max(0, this.open.value - 1);
      this.change({ trays: this.all.value.toSpliced(tray, 1) });
    });
  }

  /** Moves loose pieces to a tray, from the table or from any tray. */
  put(pieces: readonly number[], { tray, before }: TrayPlace): void {
    if (!this.accepts(tray)) return;
    const moving = new Set(pieces);
    const stays = (piece: number): boolean => !moving.has(piece);
    const { name, pieces: old } = this.all.value[tray] ?? { name: '', pieces: [] };
    const at = before !== undefined && old.includes(before) ? old.indexOf(before) : old.length;
    const filled = [...old.slice(0, at).filter(stays), ...moving, ...old.slice(at).filter(stays)];
    this.change({ trays: this.keeping(stays).toSpliced(tray, 1, { name, pieces: filled }) });
  }

  takeOut(pieces: readonly number[]): void {
    const leaving = new Set(pieces.filter((piece) => this.stowed.value.has(piece)));
    if (leaving.size > 0) this.change({ trays: this.keeping((piece) => !leaving.has(piece)) });
  }

  /** Puts each tray in order, as part of a tidy. */
  sort(sorted: (pieces: readonly number[]) => readonly number[], movedTable: boolean): void {
    const order = [...this.stowed.value];
    const trays = this.all.value.map(({ name, pieces }) => ({ name, pieces: sorted(pieces) }));
    const isSame = trays.flatMap(({ pieces }) => pieces).every((piece, index) => piece === order[index]);
    const { sorts } = this.saved.value;
    // Once there is a sort to undo, later tidies are listed too, so that Undo takes them in turn.
    if (isSame && !(movedTable && sorts.length > 0)) return;
    this.change({ trays, sorts: [...sorts, { order, movedTable }].slice(-MOST_SORTS) });
  }

  /** Takes back the last sort. Pieces that came since go last. */
  unsort(): void {
    const ranks = new Map(this.lastSort.value?.order.map((piece, rank) => [piece, rank]));
    const rankOf = (piece: number): number => ranks.get(piece) ?? ranks.size;
    const trays = this.all.value.map(({ name, pieces }) => ({
      name,
      pieces: pieces.toSorted((a, b) => rankOf(a) - rankOf(b)),
    }));
    this.change({ trays, sorts: this.saved.value.sorts.slice(0, -1) });
  }

  /** Until the returned function is called, a piece leaves its tray when anyone joins it or puts it down elsewhere. */
  followGame(): () => void {
    let before = this.session.state.peek();
    return this.session.state.subscribe((now) => {
      if (now === before) return;
      const taken = [...this.stowed.value].filter((piece) => wasTaken(before, now, piece));
      before = now;
      this.takeOut(taken);
      if (!this.isSaved) this.change({});
    });
  }

  private keeping(stays: (piece: number) => boolean): Tray[] {
    return this.all.value.map(({ name, pieces }) => ({ name, pieces: pieces.filter(stays) }));
  }

  private change(changes: Partial<SavedTrays>): void {
    this.isSaved = true;
    this.saved.value = { ...this.saved.value, ...changes };
    this.session.keepNotes(this.saved.value);
  }
}

/** A tidy leaves a piece in layer 0, and must not empty everyone else's trays. Nor does a turn take a piece. */
function wasTaken(before: JigsawState, now: JigsawState, piece: number): boolean {
  const group = groupOf(now, piece);
  if (!isLoose(group)) return true;
  if (group.layer === 0 || group === groupOf(before, piece)) return false;
  const [from, to] = [poseOf(before, piece), poseOf(now, piece)];
  return from.x !== to.x || from.y !== to.y;
}

export interface Tray {
  /** Empty until the player gives one. */
  name: string;
  pieces: readonly number[];
}

/** What Undo needs to take a tidy back in the trays. */
export interface PastSort {
  /** The pieces of all trays, as they came before it. */
  order: readonly number[];
  /** Whether the same tidy also moved pieces on the table. */
  movedTable: boolean;
}

export interface SavedTrays {
  version: 1;
  trays: readonly Tray[];
  /** Oldest first. */
  sorts: readonly PastSort[];
}

const NO_TRAYS: SavedTrays = { version: 1, trays: [], sorts: [] };

/** One tray with the loose pieces that nobody has placed. They come as they lay, which gives nothing away. */
function trayOfLoosePieces(state: JigsawState): SavedTrays {
  const pieces = allGroups(state)
    .filter((group) => isLoose(group) && group.layer === 0)
    .map((group) => ({ piece: firstOf(group), ...poseOf(state, firstOf(group)) }))
    .sort(inReadingOrder)
    .map(({ piece }) => piece);
  return { ...NO_TRAYS, trays: [{ name: '', pieces }] };
}

/** Stored trays, less the pieces that have been joined since. Without damaged ones, every piece is still on the table. */
function readTrays(stored: unknown, state: JigsawState): SavedTrays | undefined {
  if (!isSavedTrays(stored)) return undefined;
  const unclaimed = new Set(allGroups(state).filter(isLoose).map(firstOf));
  const trays = stored.trays.map(({ name, pieces }) => ({
    name,
    pieces: pieces.filter((piece) => unclaimed.delete(piece)),
  }));
  return { ...stored, trays };
}

function isSavedTrays(stored: unknown): stored is SavedTrays {
  const { version, trays, sorts } = (stored ?? {}) as Partial<SavedTrays>;
  return (
    version === 1 &&
    Array.isArray(trays) &&
    trays.every((tray) => typeof tray?.name === 'string' && Array.isArray(tray.pieces)) &&
    Array.isArray(sorts) &&
    sorts.every((sort) => Array.isArray(sort?.order))
  );
}
