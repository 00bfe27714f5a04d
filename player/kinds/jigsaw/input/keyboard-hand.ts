import { minus, type Point, plus } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { UNIT } from '../../../../schema/kinds/jigsaw/grid.ts';
import { firstOf, type Group, groupOf, poseOf } from '../../../../schema/kinds/jigsaw/state.ts';
import { formatList, t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import { nameColour } from '../table/colour.ts';
import type { Hand } from '../table/hand.ts';
import type { Table } from '../table/table.ts';
import { hasOpenSide, type Place, placesFor, turnedSides } from './places.ts';

/** Small enough that some step always lands within snapping distance. */
const STEP = UNIT / 4;
const LONG_STEP = 2 * UNIT;

/** Play without a pointer: a cursor goes from piece to piece, and says what it finds. */
export class KeyboardHand {
  private readonly table: Table;
  private readonly hand: Hand;
  /** Where the cursor last was. When its piece goes into a tray, it goes on from there. */
  private spot: Point | undefined;

  constructor(table: Table, hand: Hand) {
    this.table = table;
    this.hand = hand;
  }

  /** Carries the held piece in a direction, or else goes to the nearest piece that way. */
  go(direction: Point, isFar: boolean): void {
    const { state, hold, cursor, resting } = this.table;
    if (hold.value) {
      const step = isFar ? LONG_STEP : STEP;
      this.carryTo(plus(hold.value.pose, { x: direction.x * step, y: direction.y * step }));
      return;
    }
    const from = cursor.value === undefined ? (this.spot ?? { x: 0, y: 0 }) : poseOf(state, cursor.value);
    const current = this.groupAtCursor();
    let nearest: { group: Group; cost: number } | undefined;
    for (const group of resting.value) {
      const { x, y } = minus(poseOf(state, firstOf(group)), from);
      const [ahead, aside] = [x * direction.x + y * direction.y, Math.abs(x * direction.y - y * direction.x)];
      const cost = ahead + 3 * aside;
      if (group !== current && ahead > STEP && cost < (nearest?.cost ?? Infinity)) nearest = { group, cost };
    }
    if (nearest) this.visit(nearest.group);
    else this.announceNone();
  }

  /** Goes forwards or backwards through the places to try the held piece, or else through the marked pieces, or all. */
  next(step: 1 | -1): void {
    if (this.table.hold.value) this.nextPlace(step);
    else {
      const { state, resting, marked } = this.table;
      const wanted = resting.value.filter((group) => marked.value.has(firstOf(group)));
      const lying = (wanted.length > 0 ? wanted : resting.value).map((group) => ({
        group,
        ...poseOf(state, firstOf(group)),
      }));
      lying.sort(inRows);
      const [current, { spot }] = [this.groupAtCursor(), this];
      const at = lying.findIndex(({ group }) => group === current);
      const passed = spot ? lying.filter((place) => inRows(place, spot) < 0).length : 0;
      const found =
        at < 0
          ? lying.at(step > 0 ? passed % lying.length : passed - 1)
          : lying[stepped(at, step, lying.length)];
      if (found) this.visit(found.group);
      else this.announceNone();
    }
  }

  pickUpOrDrop(): void {
    const { hold, cursor } = this.table;
    if (hold.value) {
      if (!this.hand.drop()) announce(t.jigsaw.putDown);
    } else if (cursor.value === undefined) this.next(1);
    else if (this.hand.pickUp(cursor.value)) announce(t.jigsaw.pickedUp);
    else announce(t.jigsaw.cannotPickUp);
  }

  turn(quarters: number): void {
    const { state, hold, cursor } = this.table;
    this.hand.turnHeldOr(cursor.value, quarters);
    if (!state.rotation) announce(t.jigsaw.noTurning);
    else if (cursor.value !== undefined && this.table.state.joins === state.joins) {
      announce(t.jigsaw.turned({ piece: describePiece(this.table, cursor.value, hold.value?.pose.turn) }));
    }
  }

  private nextPlace(step: 1 | -1): void {
    const { state, cut, hold, resting } = this.table;
    if (!hold.value) return;
    const { pieces, pose } = hold.value;
    const places = placesFor(state, cut, pieces[0] as number, pose.turn, resting.value);
    const index = stepped(
      places.findIndex(({ x, y }) => x === pose.x && y === pose.y),
      step,
      places.length,
    );
    const place = places[index];
    if (!place) {
      announce(t.jigsaw.noPlace);
      return;
    }
    this.carryTo(place);
    announce(
      t.jigsaw.place({
        place: index + 1,
        places: places.length,
        description: describePlace(this.table, place),
      }),
    );
  }

  private groupAtCursor(): Group | undefined {
    const { state, cursor } = this.table;
    return cursor.value === undefined ? undefined : groupOf(state, cursor.value);
  }

  /** The cursor takes a piece with a free side, by which its group can be tried against others. */
  private visit(group: Group): void {
    const { state, cursor } = this.table;
    const piece = group.pieces.find((each) => hasOpenSide(state, each)) ?? firstOf(group);
    cursor.value = piece;
    this.spot = poseOf(state, firstOf(group));
    this.hand.reveal(piece);
    announce(describePiece(this.table, piece));
  }

  private carryTo(middle: Point): void {
    this.hand.moveTo(middle);
    this.hand.reveal(this.table.hold.value?.pieces[0] as number);
  }

  private announceNone(): void {
    const hasTray = this.table.trays.stowed.value.size > 0;
    announce(hasTray ? t.jigsaw.noPieceButTray : t.jigsaw.noPiece);
  }
}

function inRows(a: Point, b: Point): number {
  return Math.round(a.y / UNIT) - Math.round(b.y / UNIT) || a.x - b.x;
}

/** The next index round a list; from nowhere (-1), its first or last. */
function stepped(index: number, step: number, length: number): number {
  return (Math.max(index, step > 0 ? -1 : 0) + step + length) % length;
}

/** A piece in words: "Corner piece, dark green: top flat, right tab, bottom socket, left flat". */
export function describePiece(table: Table, piece: number, turn = groupOf(table.state, piece).turn): string {
  const sides = turnedSides(table.cut, piece, turn);
  return t.jigsaw.piece({
    flats: sides.filter(({ shape }) => shape === 'flat').length,
    group: groupOf(table.state, piece).pieces.length,
    colour: nameColour(...table.palette.colourOf(piece)),
    isMarked: table.marked.value.has(piece),
    sides: formatList(sides.map(t.jigsaw.side), 'unit'),
  });
}

function describePlace(table: Table, { beside, direction }: Place): string {
  return t.jigsaw.beside({ direction, piece: describePiece(table, beside) });
}
