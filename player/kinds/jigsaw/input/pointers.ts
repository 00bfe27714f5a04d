import { clamp } from '../../../../schema/game/clamp.ts';
import { boxAround, centreOf, distance, type Point } from '../../../../schema/kinds/jigsaw/geometry.ts';
import { fromScreen } from '../table/camera.ts';
import type { Controls } from '../table/controls.ts';
import { pieceAt } from '../table/lookup.ts';
import { dragging, type Gesture, panning, selecting } from './gestures.ts';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const WHEEL_LINE_PIXELS = 30;

/** Mouse, pen and touch. One pointer makes a gesture; two pinch, and never move a piece. */
export function listenToPointers(controls: Controls, element: HTMLElement, signal: AbortSignal): void {
  const { table, hand } = controls;
  const { viewport, multiplayer } = table;
  const pressed = new Map<number, Point>();
  let current: { gesture: Gesture; start: Point; hasMoved: boolean } | undefined;
  let origin = element.getBoundingClientRect();
  let lastType = 'mouse';

  const pointOf = (event: MouseEvent): Point => ({
    x: event.clientX - origin.left,
    y: event.clientY - origin.top,
  });
  const onTable = (point: Point): Point => fromScreen(viewport.camera.value, point);
  const pieceUnder = (point: Point): number | undefined =>
    pieceAt(table.cut, table.resting.value, onTable(point));

  function gestureFor(event: PointerEvent, at: Point): Gesture {
    if (event.button === MIDDLE_BUTTON) return panning(table, at);
    const selects = event.shiftKey || event.ctrlKey || event.metaKey || table.isSelecting.value;
    const piece = pieceUnder(at);
    if (piece === undefined) return selects ? selecting(table, hand, at) : panning(table, at);
    return dragging(controls, element, { piece, at, selects, liftsAtOnce: event.pointerType !== 'touch' });
  }

  function press(event: PointerEvent): void {
    lastType = event.pointerType;
    if (event.button >= RIGHT_BUTTON) return;
    origin = element.getBoundingClientRect();
    element.setPointerCapture(event.pointerId);
    const at = pointOf(event);
    pressed.set(event.pointerId, at);
    current?.gesture.cancel();
    hand.putBack();
    table.cursor.value = undefined;
    current = pressed.size === 1 ? { gesture: gestureFor(event, at), start: at, hasMoved: false } : undefined;
  }

  function move(event: PointerEvent): void {
    if (pressed.size === 0) origin = element.getBoundingClientRect();
    const to = pointOf(event);
    multiplayer?.point(onTable(to));
    if (!pressed.has(event.pointerId)) {
      element.classList.toggle('over-piece', pieceUnder(to) !== undefined);
      return;
    }
    const before = [...pressed.values()];
    pressed.set(event.pointerId, to);
    if (!current) {
      pinch(before, [...pressed.values()]);
      return;
    }
    current.hasMoved ||= distance(current.start, to) > (event.pointerType === 'mouse' ? 3 : 8);
    if (current.hasMoved) current.gesture.move(to);
  }

  /** Compares the same fingers before and after one event, so a finger that lands or lifts moves nothing. */
  function pinch(before: Point[], after: Point[]): void {
    const spread = ([a, b]: Point[]): number => (a && b ? Math.max(1, distance(a, b)) : 1);
    viewport.steer(centreOf(boxAround(before)), centreOf(boxAround(after)), spread(after) / spread(before));
  }

  function release(event: PointerEvent): void {
    if (!pressed.delete(event.pointerId)) return;
    const ended = current;
    current = undefined;
    if (event.type !== 'pointerup') ended?.gesture.cancel();
    else if (ended?.hasMoved) ended.gesture.finish();
    else ended?.gesture.tap();
  }

  function zoom(event: WheelEvent): void {
    event.preventDefault();
    origin = element.getBoundingClientRect();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
    // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
    viewport.zoom(Math.exp(clamp(-pixels * (event.ctrlKey ? 0.01 : 0.002), -0.4, 0.4)), pointOf(event));
  }

  function turn(event: MouseEvent): void {
    event.preventDefault();
    // A finger that rests on a piece also asks for the menu.
    if (lastType === 'mouse') hand.turnHeldOr(pieceUnder(pointOf(event)), 1);
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', release, { signal });
  element.addEventListener('pointercancel', release, { signal });
  element.addEventListener('lostpointercapture', release, { signal });
  element.addEventListener('pointerleave', () => multiplayer?.point(undefined), { signal });
  element.addEventListener('wheel', zoom, { signal, passive: false });
  element.addEventListener('contextmenu', turn, { signal });
  signal.addEventListener('abort', () => current?.gesture.cancel());
}
