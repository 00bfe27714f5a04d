import { batch } from '@preact/signals';
import type { PastTidy } from '../../../../schema/api/rooms.ts';
import { isEdgePiece } from '../../../../schema/kinds/jigsaw/cut.ts';
import type { Point } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { piecesOf } from '../../../../schema/kinds/jigsaw/grid.ts';
import { poseOf, type Tidy } from '../../../../schema/kinds/jigsaw/state.ts';
import { clockwise, looseAmong, planRing, planTidy } from '../../../../schema/kinds/jigsaw/tidy.ts';
import { planUndo } from '../../../../schema/kinds/jigsaw/tidy-history.ts';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import { byColour, nameColour } from './colour.ts';
import type { Hand } from './hand.ts';
import type { Table } from './table.ts';

type Order = (pieces: readonly number[]) => readonly number[];

/** Tidying the loose pieces, on the table and in the trays, and finding them by colour. */
export class Sorter {
  private readonly table: Table;
  private readonly hand: Hand;

  constructor(table: Table, hand: Hand) {
    this.table = table;
    this.hand = hand;
  }

  /** Edge pieces go innermost on the table, and first in a tray. */
  tidy(): void {
    const { state, viewport } = this.table;
    const rankOf = (piece: number): number => (isEdgePiece(state.grid, piece) ? 0 : 1);
    this.arrange(planTidy(state, this.piecesToTidy(), viewport.size.value, this.table.absent()), (pieces) =>
      pieces.toSorted((a, b) => rankOf(a) - rankOf(b)),
    );
  }

  tidyByColour(): void {
    const { state, viewport, palette } = this.table;
    const order: Order = (pieces) => byColour(pieces, (piece) => palette.colourOf(piece));
    const lying = this.piecesToTidy().map((piece) => ({ piece, ...poseOf(state, piece) }));
    const pieces = order(lying.sort(clockwise).map(({ piece }) => piece));
    this.arrange(planRing(state, pieces, viewport.size.value, this.table.absent()), order);
  }

  /** The latest tidy in a room that can still be taken back, whoever played it. */
  roomTidy(): PastTidy | undefined {
    const { session, state } = this.table;
    return planUndo(session.tidies?.value ?? [], state)?.of;
  }

  takeBack(tidy: PastTidy): void {
    this.hand.putBack();
    this.table.history.takeBack(tidy);
    this.table.viewport.fit();
  }

  /** Marks the loose pieces that have the colour of a place in the picture. */
  mark(place: Point): void {
    const { palette, marks, marked, selection } = this.table;
    const colour = palette.colourAt(place);
    batch(() => {
      selection.value = [];
      marks.value = palette.piecesLike(colour);
    });
    announce(t.jigsaw.sayMarked({ colour: nameColour(...colour), count: marked.value.size }));
  }

  /** The selected loose pieces on the table, or all of them when none is selected. */
  private piecesToTidy(): number[] {
    const { state, selection, trays, multiplayer } = this.table;
    const held = new Set(multiplayer?.remotePlayers.value.flatMap((remote) => remote.hold?.pieces ?? []));
    const chosen = selection.value.length > 0 ? selection.value : piecesOf(state.grid);
    return looseAmong(state, chosen).filter((piece) => !held.has(piece) && !trays.stowed.value.has(piece));
  }

  private arrange(plan: Tidy | undefined, order: Order): void {
    this.hand.putBack();
    const { selection, trays, viewport, history, multiplayer } = this.table;
    const sortsTrays = trays.stowed.value.size > 0 && (!plan || selection.value.length === 0);
    if (!plan) announce(sortsTrays ? t.jigsaw.traysSorted : t.jigsaw.nothingToTidy);
    function work(): void {
      if (plan && !history.play(plan)) return;
      if (sortsTrays) trays.sort(order);
      if (!plan) return;
      selection.value = [];
      viewport.fit();
      // In a room only the server knows, and the session tells of it.
      if (!multiplayer) announce(t.jigsaw.tidied);
    }
    history.record(work, { isTidy: true });
  }
}
