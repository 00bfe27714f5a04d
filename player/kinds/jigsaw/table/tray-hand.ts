import type { Tidy } from '../../../../schema/kinds/jigsaw/state.ts';
import {
  asPlace,
  heapedAmong,
  looseAmong,
  planNear,
  planRing,
} from '../../../../schema/kinds/jigsaw/tidy.ts';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import type { Hand } from './hand.ts';
import type { Table } from './table.ts';
import type { TrayPlace } from './trays.ts';

/** Moves pieces between the table and the trays, whether by pointer or by keyboard. */
export class TrayHand {
  private readonly table: Table;
  private readonly hand: Hand;

  constructor(table: Table, hand: Hand) {
    this.table = table;
    this.hand = hand;
  }

  /** Puts the loose ones among these pieces in a tray. */
  stow(pieces: readonly number[], place: TrayPlace): void {
    const { state, trays, cursor, history } = this.table;
    const loose = looseAmong(state, pieces);
    history.record(() => {
      this.hand.putBack();
      if (!trays.accepts(place.tray)) return announce(t.jigsaw.noSuchTray);
      if (pieces.length === 0) return announce(t.jigsaw.chooseFirst);
      if (loose.length === 0) return announce(t.jigsaw.onlyLoose);
      trays.put(loose, place);
      this.finishWith(loose);
      cursor.value = undefined;
      announce(
        t.jigsaw.stowed({
          tray: trays.nameOf(place.tray),
          count: trays.all.value[place.tray]?.pieces.length ?? 0,
        }),
      );
    });
  }

  /** Ends a drag, over a tray or else on the table. The rest of a selection follows a piece out of its tray. */
  drop(place: TrayPlace | undefined): void {
    const { hold, selection, trays, history } = this.table;
    if (!hold.value) return;
    const { pieces, pose } = hold.value;
    if (place) {
      this.stow([...pieces, ...selection.value], place);
      return;
    }
    const rest = selection.value.filter((piece) => piece !== pieces[0] && trays.stowed.value.has(piece));
    history.record(() => {
      this.hand.drop();
      if (rest.length === 0) return;
      if (this.layOut(planNear(this.table.state, rest, pose, this.table.absent()))) selection.value = [];
    });
  }

  /** Lifts a piece out of its tray, to a free place near the middle of the view. False if someone else has it. */
  pull(piece: number): boolean {
    const { state, viewport } = this.table;
    if (!this.hand.pickUp(piece)) return false;
    const middle = viewport.middleOnTable();
    this.hand.moveTo(planNear(state, [piece], middle, this.table.absent())?.spots[0] ?? middle);
    this.hand.reveal(piece);
    return true;
  }

  /** Lays pieces out around the work area. In a room they keep the places that the others know, if those are free. */
  unstow(pieces: readonly number[]): void {
    this.hand.putBack();
    const { state, trays, viewport, multiplayer, history } = this.table;
    const stowed = pieces.filter((piece) => trays.stowed.value.has(piece));
    if (stowed.length === 0) return;
    const moving = multiplayer ? heapedAmong(state, stowed, []) : stowed;
    history.record(() => {
      if (
        moving.length > 0 &&
        !this.layOut(planRing(state, moving, viewport.size.value, this.table.absent()))
      )
        return;
      trays.takeOut(stowed);
      this.finishWith(pieces);
      viewport.fit();
      announce(t.jigsaw.unstowed({ count: stowed.length }));
    });
  }

  addTray(): void {
    const { trays, history } = this.table;
    history.record(() => trays.put([], { tray: trays.all.value.length }));
  }

  renameTray(tray: number, name: string): void {
    const { trays, history } = this.table;
    history.record(() => trays.rename(tray, name), { name: `rename ${tray}` });
  }

  /** A tray stays if its pieces cannot be put on the table. */
  removeTray(tray: number): void {
    const { trays, history } = this.table;
    history.record(() => {
      this.unstow(trays.all.value[tray]?.pieces ?? []);
      if (trays.all.value[tray]?.pieces.length === 0) trays.remove(tray);
    });
  }

  private layOut(plan: Tidy | undefined): boolean {
    const { state, trays, history } = this.table;
    if (!plan || !history.play(asPlace(state, plan))) return false;
    trays.takeOut(plan.pieces);
    return true;
  }

  /** Marks have done their job once all of their pieces are moved, but not when only some are. */
  private finishWith(moved: readonly number[]): void {
    const { selection, marks, marked } = this.table;
    const done = new Set(moved);
    selection.value = [];
    if (marks.value.length > 0 && [...marked.value].every((piece) => done.has(piece))) marks.value = [];
  }
}
