import { openDialogs } from '../../ui/Dialog.tsx';
import { announce } from '../../ui/notices.tsx';
import { cellAt, cellBeside, cellsAlong, type Layout, type Point } from './layout.ts';
import type { Play } from './play.ts';
import { describeGame } from './speech.ts';
import { draggedOver, NO_TRACE, retyped, type Trace, tapped, typed } from './trace.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Takes typing from anywhere on the page, until the returned function is called. */
export function followKeys(surface: HTMLElement, play: Play, layout: Layout): () => void {
  const { state, clock, status } = play.session;

  let followsDeadKey = false;

  function type(next: Trace): void {
    // Otherwise Enter would press whichever button was clicked last.
    if (!surface.contains(document.activeElement)) surface.focus({ preventScroll: true });
    play.setTrace(next);
  }

  function moveFocus(from: HTMLElement, step: Point): void {
    const { cell } = from.dataset;
    const next =
      cell === undefined ? (play.trace.peek().path.at(-1) ?? 0) : cellBeside(layout, Number(cell), step);
    surface.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
  }

  /** Whether the key was one of the game's. */
  function handle({ key, repeat }: KeyboardEvent, target: HTMLElement): boolean {
    const trace = play.trace.peek();
    const { text } = trace;
    const withKey = typed(state.peek(), play.alphabet.letters, trace, key, followsDeadKey);
    if (key !== 'Shift') followsDeadKey = key === 'Dead';
    const isOnBoard = surface.contains(target) || !target.closest('a, button, summary');
    const step = ARROWS[key];

    if (key === 'Escape') {
      if (repeat) return true;
      if (text !== '' && clock.running.peek()) play.setTrace(NO_TRACE);
      else clock.setPaused(!clock.paused.peek());
    } else if (!clock.running.peek()) return false;
    else if (withKey) type(withKey);
    else if (key === 'Backspace') type(retyped(state.peek(), trace, text.slice(0, -1)));
    else if (key === 'Enter' && isOnBoard && text !== '') play.submit();
    else if (key === '?') announce(describeGame(play));
    else if (step && surface.contains(target)) moveFocus(target, step);
    else return key === ' ' && target === surface;
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    // AltGr and a Mac's Option key type letters too.
    const isShortcut =
      event.metaKey || ((event.ctrlKey || event.altKey) && /^(?!Dead)[ -~]+$/.test(event.key));
    if (isShortcut || openDialogs.peek() > 0) return;
    if (status.peek() !== 'playing' || target.closest('input, textarea, select')) return;
    if (handle(event, target)) event.preventDefault();
  }

  document.addEventListener('keydown', onKeyDown);
  return () => document.removeEventListener('keydown', onKeyDown);
}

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
