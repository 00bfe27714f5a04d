import { OVERHANG } from '../../../../schema/kinds/jigsaw/cut.ts';
import {
  type Box,
  boxAround,
  cornersOf,
  grown,
  mapBox,
  minus,
  type Point,
  plus,
  turned,
} from '../../../../schema/kinds/jigsaw/geometry.ts';
import { countOf, UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import { sparing } from '../../../../schema/kinds/jigsaw/rules.ts';
import {
  boundsOf,
  type Drop,
  firstOf,
  groupOf,
  type Pose,
  poseOf,
} from '../../../../schema/kinds/jigsaw/state.ts';
import { shiftOnto } from '../../../../schema/kinds/jigsaw/table.ts';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import { playClick } from '../preferences.ts';
import { groupsIn, piecesIn } from './lookup.ts';
import type { Step } from './notes.ts';
import type { Table } from './table.ts';

/** What a player does with pieces, whether by pointer or by keyboard. */
export class Hand {
  private readonly table: Table;
  /** The cells of the held pieces, from the middle of the first. */
  private extent: Box = boxAround([]);
  /** A piece that is only turned stays in its tray. */
  private hasMoved = false;
  private stopWatching: (() => void) | undefined;

  constructor(table: Table) {
    this.table = table;
  }

  /** Lifts a piece's group, and the rest of a selection on the table with it. False if someone else has it. */
  pickUp(piece: number): boolean {
    this.putBack();
    const { state, hold, selection, selected, resting, lifted, trays, multiplayer } = this.table;
    const group = groupOf(state, piece);
    const isStowed = trays.stowed.value.has(piece);
    if (isStowed ? lifted.value.has(group) : !resting.value.includes(group)) return false;
    if (!selected.value.has(group) && selection.value.length > 0) selection.value = [];
    const others = isStowed
      ? []
      : resting.value.filter((other) => other !== group && selected.value.has(other));

    const taken = { pieces: [piece, ...others.map(firstOf)], pose: poseOf(state, piece) };
    const corners = [group, ...others].flatMap((each) => cornersOf(boundsOf(state.grid, each)));
    this.extent = boxAround(corners.map((corner) => minus(corner, taken.pose)));
    this.hasMoved = false;
    hold.value = taken;
    this.letGoIfJoined(taken.pieces);
    multiplayer?.grab(taken, () => {
      if (hold.value?.pieces !== taken.pieces) return;
      this.stopWatching?.();
      hold.value = undefined;
      announce(t.jigsaw.wentBack);
    });
    return hold.value !== undefined;
  }

  moveTo(middle: Point): void {
    const pose = this.table.hold.value?.pose;
    this.hasMoved = true;
    if (pose) this.carry({ x: Math.round(middle.x), y: Math.round(middle.y), turn: pose.turn });
  }

  /** Turns what is held by quarter turns clockwise. */
  turn(quarters: number): void {
    const pose = this.table.hold.value?.pose;
    if (!pose || !this.table.state.rotation) return;
    this.extent = mapBox(this.extent, (corner) => turned(corner, quarters));
    this.carry({ ...pose, turn: (pose.turn + quarters) & 3 });
  }

  /** Turns what is held, or else the given piece where it lies. */
  turnHeldOr(piece: number | undefined, quarters: number): void {
    if (this.table.hold.value) this.turn(quarters);
    else if (piece !== undefined && this.table.state.rotation && this.pickUp(piece)) {
      this.turn(quarters);
      this.drop();
    }
  }

  /** Puts down what is held, and returns whether it joined anything. */
  drop(): boolean {
    const { state: before, hold, selection, trays, history } = this.table;
    if (!hold.value) return false;
    const { pieces, pose } = hold.value;
    this.stopWatching?.();
    const lay = poseOf(before, pieces[0] as number);
    const liesThere = pose.x === lay.x && pose.y === lay.y && pose.turn === lay.turn;
    const leaving = new Set(this.hasMoved ? pieces : []);
    const staying = [...trays.stowed.value].filter((piece) => !leaving.has(piece));
    history.record(() => {
      const drop: Drop = { type: 'drop', pieces: [...pieces], ...pose };
      if (liesThere || history.play(sparing(before, drop, staying))) trays.takeOut([...leaving]);
    });
    this.putBack();

    const { state } = this.table;
    if (state.joins <= before.joins) return false;
    // Otherwise the next drag of the selection would take the assembled picture along.
    selection.value = [];
    playClick();
    const together = groupOf(state, pieces[0] as number).pieces.length;
    announce(t.jigsaw.joined({ together, pieces: countOf(state.grid) }));
    return true;
  }

  putBack(): void {
    const { hold, cursor, trays, multiplayer } = this.table;
    if (!hold.value) return;
    this.stopWatching?.();
    hold.value = undefined;
    if (cursor.value !== undefined && trays.stowed.value.has(cursor.value)) cursor.value = undefined;
    multiplayer?.release();
  }

  /** Adds a piece's group to the selection, or takes it out. */
  toggle(piece: number): void {
    const { state, selection, selected } = this.table;
    const group = groupOf(state, piece);
    selection.value = selected.value.has(group)
      ? selection.value.filter((other) => groupOf(state, other) !== group)
      : [...selection.value, piece];
    this.announceSelection();
  }

  selectWithin(box: Box): void {
    const { cut, resting, selection } = this.table;
    const touched = groupsIn(cut.grid, resting.value, box).filter(
      (group) => piecesIn(cut.grid, group, box).length > 0,
    );
    selection.value = [...new Set([...selection.value, ...touched.map(firstOf)])];
    this.announceSelection();
  }

  undo(): void {
    // Picking something up was the last thing done.
    if (this.table.hold.value) this.putBack();
    else this.show(this.table.history.undo(), t.jigsaw.undone);
  }

  redo(): void {
    this.putBack();
    this.show(this.table.history.redo(), t.jigsaw.redone);
  }

  /** Pans to show what is held, or else the given piece. */
  reveal(piece: number): void {
    const { state, hold, viewport } = this.table;
    viewport.reveal(grown(boxAround([hold.value?.pose ?? poseOf(state, piece)]), UNIT / 2 + OVERHANG));
  }

  /** Brings what a step has moved into view, and says so. */
  private show(step: Step | undefined, news: string): void {
    const { history, trays, selection, cursor, viewport } = this.table;
    if (!step || history.isAtJoin.value) return;
    const stowed = trays.stowed.value;
    const [first, ...others] = [...step.moves, ...step.homes]
      .map(([piece]) => piece)
      .filter((piece) => !stowed.has(piece));
    selection.value = [];
    if (cursor.value !== undefined && stowed.has(cursor.value)) cursor.value = undefined;
    if (step.isTidy && others.length > 0) viewport.fit();
    else if (first !== undefined) this.reveal(first);
    announce(news);
  }

  /** Someone else's drop can join a held piece where it lay. The assembled picture must not jump into this hand. */
  private letGoIfJoined(pieces: readonly number[]): void {
    const { session, state: before } = this.table;
    this.stopWatching = session.state.subscribe((now) => {
      const hasGrown = (piece: number): boolean =>
        groupOf(now, piece).pieces.length !== groupOf(before, piece).pieces.length;
      if (pieces.some(hasGrown)) this.putBack();
    });
  }

  private carry(wanted: Pose): void {
    const { hold, bounds, multiplayer } = this.table;
    const covered = mapBox(this.extent, (corner) => plus(corner, wanted));
    const pose = { ...plus(wanted, shiftOnto(bounds, covered)), turn: wanted.turn };
    hold.value = hold.value && { pieces: hold.value.pieces, pose };
    multiplayer?.drag(pose);
  }

  private announceSelection(): void {
    announce(t.jigsaw.saySelected({ count: this.table.selected.value.size }));
  }
}
