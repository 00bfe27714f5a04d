import { OVERHANG } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Box, grown } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { boundsOf, groupOf, type JigsawState } from '../../../../schema/kinds/jigsaw/state.ts';
import type { RemotePlayer } from '../multiplayer.ts';
import { boxToScreen, type Camera, toScreen } from '../table/camera.ts';
import { SELECTED, type Table } from '../table/table.ts';
import { glintOver, snappedBetween } from './glint.ts';
import { Lift, type View } from './lift.ts';

interface Seat {
  element: HTMLElement;
  pointer: HTMLElement;
  lift?: Lift;
}

/** What floats above the table: held pieces, others' pointers, the keyboard's ring, the selection box and glints. */
export class Overlay {
  readonly element: HTMLElement = div('jigsaw-overlay');
  /** Apart from the rest, since this player's pieces also pass over the trays. */
  readonly hand: HTMLElement = div('jigsaw-hand');
  private readonly ring = this.element.appendChild(div('jigsaw-ring'));
  private readonly marquee = this.element.appendChild(div('jigsaw-marquee'));
  private readonly seats = new Map<string, Seat>();
  private lift: Lift | undefined;
  private state: JigsawState | undefined;

  draw(table: Table, onDevice: View): void {
    this.showJoin(table, onDevice);
    const hold = table.hold.value;
    this.lift = liftIn(this.hand, this.lift, hold !== undefined);
    if (hold) this.lift?.draw(table, hold, onDevice, hold.pieces.length > 1 ? SELECTED : undefined);

    const view = table.viewport.camera.value;
    frame(this.marquee, view, table.marquee.value);
    frame(this.ring, view, hold ? undefined : ringOf(table));

    const remotePlayers = table.multiplayer?.remotePlayers.value ?? [];
    const present = new Set(remotePlayers.map(({ id }) => id));
    for (const [id, seat] of this.seats) {
      if (present.has(id)) continue;
      seat.element.remove();
      this.seats.delete(id);
    }
    for (const remote of remotePlayers) {
      const seat = this.seatOf(remote);
      seat.lift = liftIn(seat.element, seat.lift, remote.hold !== undefined);
      if (remote.hold) seat.lift?.draw(table, remote.hold, onDevice, remote.colour);
      drawPointer(seat.pointer, remote, view);
    }
  }

  private showJoin(table: Table, view: View): void {
    const snapped = this.state && snappedBetween(this.state, table.state);
    this.state = table.state;
    if (!snapped || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const glint = glintOver(table, snapped, view);
    if (glint) this.element.append(glint);
  }

  private seatOf({ id }: RemotePlayer): Seat {
    let seat = this.seats.get(id);
    if (!seat) {
      const element = this.element.appendChild(div('jigsaw-remote'));
      seat = { element, pointer: element.appendChild(div('jigsaw-pointer')) };
      this.seats.set(id, seat);
    }
    return seat;
  }
}

function div(className: string): HTMLElement {
  return Object.assign(document.createElement('div'), { className });
}

function liftIn(parent: HTMLElement, lift: Lift | undefined, isWanted: boolean): Lift | undefined {
  if (!isWanted) {
    lift?.element.remove();
    return undefined;
  }
  if (lift) return lift;
  const made = new Lift();
  parent.append(made.element);
  return made;
}

function ringOf({ state, cursor }: Table): Box | undefined {
  if (cursor.value === undefined) return undefined;
  return grown(boundsOf(state.grid, groupOf(state, cursor.value)), OVERHANG);
}

function frame(element: HTMLElement, camera: Camera, box: Box | undefined): void {
  if (element.hidden !== !box) element.hidden = !box;
  if (!box) return;
  const { left, top, right, bottom } = boxToScreen(camera, box);
  element.style.transform = `translate(${left}px, ${top}px)`;
  element.style.width = `${right - left}px`;
  element.style.height = `${bottom - top}px`;
}

function drawPointer(
  element: HTMLElement,
  { name, colour, pointer, hold }: RemotePlayer,
  camera: Camera,
): void {
  // A finger or a keyboard has no pointer of its own, so the name follows the piece.
  const at = pointer ?? hold?.pose;
  element.hidden = !at;
  if (!at) return;
  const { x, y } = toScreen(camera, at);
  if (element.textContent !== name) element.textContent = name;
  element.style.backgroundColor = colour;
  element.style.transform = `translate(${x}px, ${y}px)`;
}
