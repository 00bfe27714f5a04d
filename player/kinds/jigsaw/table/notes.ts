// What a game keeps beside its moves: the player's trays, and the steps that Undo can take back.
import type { PastTidy } from '../../../../schema/api/rooms.ts';
import { groupOf, type JigsawState } from '../../../../schema/kinds/jigsaw/state.ts';
import type { JigsawSession } from '../game.ts';
import { type Home, homesBefore, type Tray, trayOfLoosePieces } from './trays.ts';

/** A group of `size` goes back to where its `piece` lay, if it has not grown and that piece is still at `nowX`, `nowY`. */
export type WayBack = [
  piece: number,
  size: number,
  x: number,
  y: number,
  turn: number,
  nowX: number,
  nowY: number,
];

/** How to take back one thing that the player did. */
export interface Step {
  moves: WayBack[];
  homes: Home[];
  /** The pieces that the player had left in a heap, and so may return to one. */
  heaped: number[];
  /** The names of all trays, if it added, named or removed one. */
  names?: string[];
  isTidy?: boolean;
  hasJoined?: boolean;
}

export interface Notes {
  version: 2;
  trays: readonly Tray[];
  /** Oldest first. */
  steps: readonly Step[];
}

/** In version 1 only tidies could be undone. The moves told what they did to the table, and these the rest. */
interface PastSort {
  /** The pieces of all trays, as they came before it. */
  order: number[];
  movedTable: boolean;
}

/** If the notes are damaged, every piece is still on the table. */
export function readNotes(session: JigsawSession, startsInTray: boolean): Notes {
  const state = session.state.peek();
  const stored = (session.notes() ?? {}) as Record<string, unknown>;
  const trays = listOf<Tray>(
    stored.trays,
    ({ name, pieces }) => typeof name === 'string' && Array.isArray(pieces),
  );
  if (trays && stored.version === 2) {
    return { version: 2, trays, steps: listOf<Step>(stored.steps, (step) => isStep(step, state)) ?? [] };
  }
  const sorts = listOf<PastSort>(stored.sorts, ({ order }) => Array.isArray(order)) ?? [];
  const steps = stepsOfVersion1(state, session.ownTidies(), trays ?? [], trays ? sorts : []);
  return { version: 2, trays: trays ?? (startsInTray ? [trayOfLoosePieces(state)] : []), steps };
}

export function stepOfTidy(state: JigsawState, tidy: PastTidy | undefined): Step {
  const moves = (tidy?.moved ?? []).map(
    ([piece, x, y, nowX, nowY]): WayBack => [piece, 1, x, y, groupOf(state, piece).turn, nowX, nowY],
  );
  return { moves, homes: [], heaped: [], isTidy: true };
}

function stepsOfVersion1(
  state: JigsawState,
  tidies: readonly PastTidy[],
  trays: readonly Tray[],
  sorts: PastSort[],
): Step[] {
  const earlier = [...tidies];
  let later = trays;
  const steps = sorts.toReversed().map(({ order, movedTable }) => {
    const ranks = new Map(order.map((piece, rank) => [piece, rank]));
    const rankOf = (piece: number): number => ranks.get(piece) ?? ranks.size;
    const unsorted = later.map(({ name, pieces }) => ({
      name,
      pieces: pieces.toSorted((a, b) => rankOf(a) - rankOf(b)),
    }));
    const homes = homesBefore(unsorted, later);
    later = unsorted;
    return { ...stepOfTidy(state, movedTable ? earlier.pop() : undefined), homes };
  });
  return [...earlier.map((tidy) => stepOfTidy(state, tidy)), ...steps.reverse()].filter((step) =>
    isStep(step, state),
  );
}

function isStep({ moves, homes, heaped, names = [] }: Step, state: JigsawState): boolean {
  const isRow = (length: number) => (row: number[]) =>
    Array.isArray(row) &&
    row.length === length &&
    row.every(Number.isInteger) &&
    (row[0] as number) in state.groupOf;
  return (
    Boolean(listOf(moves, isRow(7)) && listOf(homes, isRow(3))) &&
    Array.isArray(heaped) &&
    Array.isArray(names) &&
    names.every((name) => typeof name === 'string')
  );
}

function listOf<Item>(stored: unknown, isItem: (item: Item) => boolean): Item[] | undefined {
  return Array.isArray(stored) && stored.every((item) => item && isItem(item)) ? stored : undefined;
}
