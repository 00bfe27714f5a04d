import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import {
  allGroups,
  firstOf,
  groupOf,
  isLoose,
  type JigsawState,
  liesAt,
  poseOf,
} from '../../../../schema/kinds/jigsaw/state.ts';
import { inReadingOrder } from '../../../../schema/kinds/jigsaw/tidy.ts';
import { t } from '../../../ui/language/messages.ts';

/** Each has a digit key. */
export const MOST_TRAYS = 9;

export interface Tray {
  /** Empty until the player gives one. */
  name: string;
  pieces: readonly number[];
}

/** A tray by its index, where the one after the last is a new tray, and the piece to go in front of. */
export interface TrayPlace {
  tray: number;
  before?: number;
}

/** Where a piece is kept: its tray, or `ON_TABLE`, and its place in that. */
export type Home = [piece: number, tray: number, index: number];

export const ON_TABLE = -1;

/**
 * One player's trays. In the game a piece in a tray still has a place on the table, so scores know nothing of trays,
 * and the others in a room can always take it. For this player it is not there: their drops keep it `apart`, and it
 * comes back to that place only if the place is free.
 */
export class Trays {
  readonly all: Signal<readonly Tray[]>;
  /** The pieces of all trays. */
  readonly stowed: ReadonlySignal<ReadonlySet<number>> = computed(() => piecesIn(this.all.value));
  /** The tray whose pieces are shown. */
  readonly open: Signal<number> = signal(0);
  /** The tray that a drag is over. */
  readonly target: Signal<number | undefined> = signal();
  /** How often they have been sorted. */
  readonly sortings: Signal<number> = signal(0);
  private known: JigsawState;

  constructor(trays: readonly Tray[], state: JigsawState) {
    // Stored trays may be damaged, or hold pieces that others have joined since.
    const unclaimed = new Set(allGroups(state).filter(isLoose).map(firstOf));
    this.all = signal(keeping(trays, (piece) => unclaimed.delete(piece)));
    this.known = state;
  }

  nameOf(tray: number): string {
    return this.all.value[tray]?.name.trim() || t.jigsaw.tray({ tray: tray + 1 });
  }

  /** Whether pieces can go to this tray, which may be the next new one. */
  accepts(tray: number): boolean {
    return tray <= this.all.value.length && tray < MOST_TRAYS;
  }

  rename(tray: number, name: string): void {
    this.all.value = this.all.value.map((each, index) => (index === tray ? { ...each, name } : each));
  }

  remove(tray: number): void {
    this.show(this.all.value.toSpliced(tray, 1), this.open.value - Number(this.open.value >= tray));
  }

  /** Moves loose pieces to a tray, from the table or from any tray. */
  put(pieces: readonly number[], { tray, before }: TrayPlace): void {
    if (!this.accepts(tray)) return;
    const moving = new Set(pieces);
    const stays = (piece: number): boolean => !moving.has(piece);
    const { name, pieces: old } = this.all.value[tray] ?? { name: '', pieces: [] };
    const at = before !== undefined && old.includes(before) ? old.indexOf(before) : old.length;
    const filled = [...old.slice(0, at).filter(stays), ...moving, ...old.slice(at).filter(stays)];
    this.all.value = keeping(this.all.value, stays).toSpliced(tray, 1, { name, pieces: filled });
  }

  takeOut(pieces: readonly number[]): void {
    const leaving = new Set(pieces.filter((piece) => this.stowed.value.has(piece)));
    if (leaving.size > 0) this.all.value = keeping(this.all.value, (piece) => !leaving.has(piece));
  }

  sort(sorted: (pieces: readonly number[]) => readonly number[]): void {
    this.all.value = this.all.value.map(({ name, pieces }) => ({ name, pieces: sorted(pieces) }));
    this.sortings.value++;
  }

  /** Replaces all the trays, and opens the one nearest to `open`. */
  show(trays: readonly Tray[], open: number = this.open.value): void {
    batch(() => {
      this.all.value = trays;
      this.open.value = Math.max(0, Math.min(open, trays.length - 1));
    });
  }

  /** Gives up each piece that anyone has joined, or put down elsewhere, since the last call. */
  follow(now: JigsawState): void {
    const before = this.known;
    this.known = now;
    if (now !== before) this.takeOut([...this.stowed.value].filter((piece) => wasTaken(before, now, piece)));
  }
}

/** A tidy leaves a piece in layer 0, and must not empty everyone else's trays. Nor does a turn take a piece. */
export function wasTaken(before: JigsawState, now: JigsawState, piece: number): boolean {
  const group = groupOf(now, piece);
  if (!isLoose(group)) return true;
  return group.layer > 0 && group !== groupOf(before, piece) && !liesAt(now, piece, poseOf(before, piece));
}

/** A tray with the loose pieces that nobody has placed. They come as they lay, which gives nothing away. */
export function trayOfLoosePieces(state: JigsawState): Tray {
  const pieces = allGroups(state)
    .filter((group) => isLoose(group) && group.layer === 0)
    .map((group) => ({ piece: firstOf(group), ...poseOf(state, firstOf(group)) }))
    .sort(inReadingOrder)
    .map(({ piece }) => piece);
  return { name: '', pieces };
}

export function piecesIn(trays: readonly Tray[]): Set<number> {
  return new Set(trays.flatMap(({ pieces }) => pieces));
}

/** The former homes of the pieces that a change has moved, in order. Those that only closed ranks are left out. */
export function homesBefore(before: readonly Tray[], after: readonly Tray[]): Home[] {
  if (before === after) return [];
  const homes = before.flatMap(({ pieces }, tray) => {
    const later = after[tray]?.pieces ?? [];
    const [wasHere, isHere] = [new Set(pieces), new Set(later)];
    const [was, is] = [
      pieces.filter((piece) => isHere.has(piece)),
      later.filter((piece) => wasHere.has(piece)),
    ];
    const stayed = new Set(was.filter((piece, index) => piece === is[index]));
    return pieces.flatMap((piece, index): Home[] => (stayed.has(piece) ? [] : [[piece, tray, index]]));
  });
  const known = piecesIn(before);
  const newcomers = [...piecesIn(after)].filter((piece) => !known.has(piece));
  return [...homes, ...newcomers.map((piece): Home => [piece, ON_TABLE, 0])];
}

/** The trays with these pieces back in their homes. With `names`, there is a tray for each of those. */
export function withHomes(
  trays: readonly Tray[],
  homes: readonly Home[],
  names: readonly string[] = trays.map(({ name }) => name),
): Tray[] {
  const moving = new Set(homes.map(([piece]) => piece));
  const result = names.map((name, tray) => ({
    name,
    pieces: trays[tray]?.pieces.filter((piece) => !moving.has(piece)) ?? [],
  }));
  for (const [piece, tray, index] of homes) result[tray]?.pieces.splice(index, 0, piece);
  return result;
}

function keeping(trays: readonly Tray[], stays: (piece: number) => boolean): Tray[] {
  return trays.map(({ name, pieces }) => ({ name, pieces: pieces.filter(stays) }));
}
