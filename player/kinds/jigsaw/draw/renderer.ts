import { effect } from '@preact/signals';
import { OVERHANG } from '../../../../schema/kinds/jigsaw/cut.ts';
import { type Box, grown } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { boundsOf, groupOf, type JigsawState } from '../../../../schema/kinds/jigsaw/state.ts';
import type { RemotePlayer } from '../game.ts';
import { showsGuide } from '../preferences.ts';
import { boxToScreen, type Camera, onDevice, pixelRatio, toScreen } from '../table/camera.ts';
import type { Table } from '../table/table.ts';
import { SELECTED } from '../table/table.ts';
import { glintOver, Lift, snappedBetween, type View } from './lift.ts';
import { Surface } from './surface.ts';

/** Draws the table in `element`, and held pieces over all of `stage`, until the returned function is called. */
export function render(table: Table, element: HTMLElement, stage: HTMLElement): () => void {
  const { viewport } = table;
  const surface = new Surface();
  const overlay = new Overlay();
  overlay.element.ariaHidden = 'true';
  element.append(surface.canvas, overlay.element);
  overlay.hand.ariaHidden = 'true';
  stage.append(overlay.hand);
  let room = { width: 0, height: 0 };
  let request: number | undefined;

  function schedule(): void {
    request ??= requestAnimationFrame(draw);
  }

  function draw(): void {
    request = undefined;
    const { width, height } = viewport.size.value;
    if (width < 1 || height < 1) return;
    const ratio = pixelRatio();
    const camera = onDevice(viewport.camera.value, ratio);
    const size = { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) };
    const scene = {
      cut: table.cut,
      picture: table.picture,
      bounds: table.bounds,
      finish: table.finish.value,
      showsGuide: showsGuide.value && !table.isMystery,
      resting: table.resting.value,
      halos: table.halos.value,
    };
    const hasMore = surface.draw(scene, camera, size, table.hold.value !== undefined);
    surface.canvas.style.width = `${size.width / ratio}px`;
    overlay.draw(table, { camera, ratio, room });
    if (hasMore) schedule();
    table.isDrawn = !hasMore;
  }

  const inputs = [
    ...[viewport.size, viewport.camera, table.finish, showsGuide, table.multiplayer?.remotePlayers],
    ...[table.resting, table.halos, table.hold, table.cursor, table.marquee],
  ];
  const stopWatching = effect(() => {
    for (const input of inputs) void input?.value;
    table.isDrawn = false;
    schedule();
  });
  function measure(): void {
    room = { width: stage.clientWidth, height: stage.clientHeight };
    viewport.resize({ width: element.clientWidth, height: element.clientHeight });
  }
  measure();
  const resizes = new ResizeObserver(measure);
  resizes.observe(element);
  surface.canvas.addEventListener('contextrestored', () => {
    surface.forget();
    schedule();
  });

  return () => {
    stopWatching();
    resizes.disconnect();
    if (request !== undefined) cancelAnimationFrame(request);
    surface.canvas.remove();
    overlay.element.remove();
    overlay.hand.remove();
  };
}

interface Seat {
  element: HTMLElement;
  pointer: HTMLElement;
  lift?: Lift;
}

/** What floats above the table: held pieces, others' pointers, the keyboard's ring, the selection box and glints. */
class Overlay {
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
