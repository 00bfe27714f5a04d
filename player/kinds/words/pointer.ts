import { cellAt, cellsAlong, type Layout, type Point } from './layout.ts';
import type { Play } from './play.ts';
import { draggedOver, type Trace, tapped } from './trace.ts';

interface Gesture {
  pointerId: number;
  point: Point;
  /** What a cancelled gesture goes back to. */
  before: Trace;
  /** True once it has changed the path by moving, and for a second tap on the last tile. */
  submits: boolean;
}

/** A click this soon after a finger or mouse let go is that same tap again. */
const ECHO_MILLISECONDS = 500;

/** Traces by drag and by tap on `surface`, until the returned function is called. */
export function followPointer(surface: HTMLElement, play: Play, layout: Layout): () => void {
  const { state } = play.session;
  let gesture: Gesture | undefined;
  let releasedAt = Number.NEGATIVE_INFINITY;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const point = pointOf(event);
    const cell = cellAt(layout, point);
    if (cell === undefined) return;
    surface.setPointerCapture(event.pointerId);
    const before = play.trace.peek();
    gesture = { pointerId: event.pointerId, point, before, submits: before.path.at(-1) === cell };
    play.setTrace({ ...tapped(state.peek(), before, cell), isPointed: true });
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== gesture?.pointerId) return;
    // The samples between two frames keep a quick curve from being read as a straight line.
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const point = pointOf(sample);
      for (const cell of cellsAlong(layout, gesture.point, point)) {
        const trace = draggedOver(state.peek(), play.trace.peek(), cell);
        if (trace === play.trace.peek()) continue;
        gesture.submits = true;
        play.setTrace({ ...trace, isPointed: true });
      }
      gesture.point = point;
    }
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== gesture?.pointerId) return;
    if (event.type === 'pointercancel') play.setTrace(gesture.before);
    else if (gesture.submits) play.submit();
    gesture = undefined;
    releasedAt = event.timeStamp;
  }

  /** The keyboard and screen readers click a tile with no pointer. */
  function click(event: MouseEvent): void {
    const cell = (event.target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
    const isEcho = event.detail > 0 && event.timeStamp - releasedAt < ECHO_MILLISECONDS;
    if (cell !== undefined && !isEcho) play.tap(Number(cell));
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  surface.addEventListener('pointerdown', press, options);
  surface.addEventListener('pointermove', move, options);
  surface.addEventListener('pointerup', release, options);
  surface.addEventListener('pointercancel', release, options);
  surface.addEventListener('click', click, options);
  surface.addEventListener('contextmenu', (event) => gesture && event.preventDefault(), options);
  return () => listening.abort();
}
