import { distance, type Point } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import type { Controls } from '../table/controls.ts';
import { dragging, type Gesture } from './gestures.ts';
import { type Commands, digitCommands } from './keys.ts';

const DRAG_PIXELS = 6;

function pieceUnder({ target }: Event): number | undefined {
  const slot = (target as Element).closest<HTMLElement>('[data-piece]');
  return slot ? Number(slot.dataset.piece) : undefined;
}

/** Pointers on the open tray, which is `strip`. `host` is the table's element. */
export function listenToTray(
  controls: Controls,
  strip: HTMLElement,
  host: HTMLElement,
  signal: AbortSignal,
): void {
  const { table, hand, trayHand } = controls;
  let current: { id: number; piece: number; start: Point; origin: Point; gesture?: Gesture } | undefined;
  let hasDragged = false;

  function press(event: PointerEvent): void {
    const piece = pieceUnder(event);
    if (event.button !== 0) return;
    current?.gesture?.cancel();
    hasDragged = false;
    const [start, origin] = [{ x: event.clientX, y: event.clientY }, host.getBoundingClientRect()];
    current =
      piece === undefined || !event.isPrimary ? undefined : { id: event.pointerId, piece, start, origin };
  }

  function move(event: PointerEvent): void {
    if (current?.id !== event.pointerId || event.buttons === 0) return;
    const { piece, start, origin } = current;
    const to = { x: event.clientX, y: event.clientY };
    if (!current.gesture) {
      // A finger that goes along the tray scrolls it.
      const isAlong =
        event.pointerType !== 'mouse' && Math.abs(to.x - start.x) > 2 * Math.abs(to.y - start.y);
      if (isAlong || distance(start, to) < DRAG_PIXELS) return;
      hasDragged = true;
      table.cursor.value = undefined;
      strip.setPointerCapture(event.pointerId);
      current.gesture = dragging(controls, host, { piece, selects: false, liftsAtOnce: true });
    }
    current.gesture.move({ x: to.x - origin.x, y: to.y - origin.y });
  }

  function release(event: PointerEvent): void {
    if (current?.id !== event.pointerId) return;
    if (event.type === 'pointerup') current.gesture?.finish();
    else current.gesture?.cancel();
    current = undefined;
  }

  /** Taps are taken from clicks, since the touch that stops a scroll makes none. */
  function tap(event: MouseEvent): void {
    const piece = pieceUnder(event);
    if (piece === undefined || hasDragged) return;
    if (event.shiftKey || event.ctrlKey || event.metaKey || table.isSelecting.value) hand.toggle(piece);
    else if (table.state.rotation) hand.turnHeldOr(piece, 1);
    // The second click of two would take whichever piece had moved up.
    else if (event.detail < 2 && trayHand.pull(piece) && !hand.drop()) announce(t.jigsaw.onTable);
  }

  function keepFromScrolling(event: TouchEvent): void {
    if (current?.gesture && event.cancelable) event.preventDefault();
  }

  function scroll(event: WheelEvent): void {
    if (event.ctrlKey || Math.abs(event.deltaY) <= Math.abs(event.deltaX)) return;
    event.preventDefault();
    strip.scrollLeft += event.deltaY;
  }

  function turn(event: MouseEvent): void {
    event.preventDefault();
    if (event.button === 2) hand.turnHeldOr(pieceUnder(event), 1);
  }

  strip.addEventListener('pointerdown', press, { signal });
  // A quick mouse has left the tray by its first move.
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
  strip.addEventListener('click', tap, { signal });
  strip.addEventListener('touchmove', keepFromScrolling, { signal, passive: false });
  strip.addEventListener('wheel', scroll, { signal, passive: false });
  strip.addEventListener('contextmenu', turn, { signal });
  signal.addEventListener('abort', () => current?.gesture?.cancel());
}

/** What each key does to the piece that it is on in a tray. Keys that are not here are the table's. */
export function trayCommands(controls: Controls, piece: number, host: HTMLElement): Commands {
  const { table, hand, trayHand } = controls;
  function pull(): void {
    host.focus({ preventScroll: true });
    table.cursor.value = piece;
    if (trayHand.pull(piece)) announce(t.jigsaw.pickedUp);
    else announce(t.jigsaw.cannotPickUp);
  }
  return {
    ...digitCommands(controls, () => piece),
    enter: pull,
    ' ': pull,
    s: () => hand.toggle(piece),
    r: (shift) => hand.turnHeldOr(piece, shift ? -1 : 1),
  };
}
