import { announce } from '../../ui/announce.ts';
import { openDialogs } from '../../ui/Dialog.tsx';
import { cellBeside, type Layout, type Point } from './layout.ts';
import type { Play } from './play.ts';
import { describeGame } from './speech.ts';
import { NO_TRACE, retyped, type Trace } from './trace.ts';
import { typed } from './typing.ts';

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
