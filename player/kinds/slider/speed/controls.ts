import {
  type Direction,
  gapOf,
  opposite,
  sideOf,
  sourceOf,
} from '../../../../schema/kinds/slider/position.ts';
import { dealSpeed } from '../../../../schema/kinds/slider/speed/deal.ts';
import type { SpeedState } from '../../../../schema/kinds/slider/speed/rules.ts';
import type { Grid } from '../../../../schema/kinds/slider/start.ts';
import { showHundredths, t } from '../../../ui/language/messages.ts';
import { announce } from '../../../ui/notices.tsx';
import { randomSeed } from '../../random-seed.ts';
import { isForBoard } from '../Cells.tsx';
import { placeOf } from '../describe.ts';
import type { SpeedSession } from '../setup.ts';
import type { GridTimes } from './stored.ts';
import { keysMoveBlank, slidesOnHover } from './stored.ts';

export function nextDeal(grid: Grid): SpeedState {
  return dealSpeed(grid, randomSeed());
}

/** Reads the session, not the last render, so that no input has to wait for one. */
export function createControls(session: SpeedSession, { record }: GridTimes): SpeedControls {
  const peek = (): SpeedState => session.state.peek();
  const isWon = (): boolean => session.status.peek() === 'won';
  /** The next deal takes a moment to store, in which this one must take no more input. */
  let isLeaving = false;

  return {
    peek,

    slide(cell): void {
      if (isLeaving || !session.play({ cell })) return;
      const { seed, progress } = peek();
      if (progress && isWon()) {
        const { moves, milliseconds } = progress;
        void record({ seed, moves, milliseconds });
        announce(t.speed.solved({ time: showHundredths(milliseconds), moves }));
      } else announce(t.slider.blankAt(placeOf(peek(), cell)));
    },

    dealNext(): void {
      if (isLeaving) return;
      isLeaving = true;
      session.restart(nextDeal({ side: sideOf(peek()), blank: peek().blank }));
      announce(t.speed.shuffled);
    },
  };
}

export interface SpeedControls {
  /** The state now, which may be ahead of what is drawn. */
  peek(): SpeedState;
  /** Slides the tiles from `cell` to the blank, if they are in line. */
  slide(cell: number): void;
  dealNext(): void;
}

/** Letters go by their place on the keyboard, whatever its layout. */
const KEYS: Record<Direction, string[]> = {
  U: ['ArrowUp', 'KeyW', 'KeyI'],
  L: ['ArrowLeft', 'KeyA', 'KeyJ'],
  D: ['ArrowDown', 'KeyS', 'KeyK'],
  R: ['ArrowRight', 'KeyD', 'KeyL'],
};

/** Keys anywhere in the page; presses and hovering on the board. Returns the way to stop listening. */
export function listenForSpeedInput(
  board: HTMLElement,
  { peek, slide, dealNext }: SpeedControls,
): () => void {
  let hovered = -1;
  /** Hovering waits until the pointer has met the blank, so that reaching for it does not start the clock. */
  let hasMetBlank = false;

  function onKey(event: KeyboardEvent): void {
    if (!isForBoard(event)) return;
    const target = event.target as Element;
    if (event.key === ' ') {
      if (target.matches('button, summary') && !board.contains(target)) return;
      event.preventDefault();
      if (!event.repeat) dealNext();
      return;
    }
    const way = (Object.keys(KEYS) as Direction[]).find((direction) =>
      KEYS[direction].some((name) => name === event.key || name === event.code),
    );
    if (!way) return;
    event.preventDefault();
    takeFocus();
    slide(sourceOf(sideOf(peek()), gapOf(peek()), keysMoveBlank.peek() ? opposite(way) : way));
  }

  /** Space would otherwise press whichever button was used last. */
  function takeFocus(): void {
    if (document.activeElement !== board) board.focus({ preventScroll: true });
  }

  function cellAt({ clientX, clientY }: PointerEvent): number {
    const { left, top, width, height } = board.getBoundingClientRect();
    const side = sideOf(peek());
    const row = Math.floor(((clientY - top) / height) * side);
    const column = Math.floor(((clientX - left) / width) * side);
    return Math.min(row, column) >= 0 && Math.max(row, column) < side ? row * side + column : -1;
  }

  function onPress(event: PointerEvent): void {
    if (event.button !== 0) return;
    hovered = cellAt(event);
    slide(hovered);
    hasMetBlank ||= hovered === gapOf(peek());
  }

  function onMove(event: PointerEvent): void {
    if (!slidesOnHover.peek()) return;
    // A browser sends one event a frame, in which a quick hand can turn a corner.
    for (const point of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const cell = cellAt(point);
      if (cell === hovered) continue;
      hovered = cell;
      if (hasMetBlank) slide(cell);
      hasMetBlank ||= cell === gapOf(peek());
    }
    if (hasMetBlank) takeFocus();
  }

  /** In mid-solve a hand that overshoots the edge goes straight on. */
  function onLeave(): void {
    hovered = -1;
    if (!peek().progress) hasMetBlank = false;
  }

  const stop = new AbortController();
  const { signal } = stop;
  addEventListener('keydown', onKey, { signal });
  board.addEventListener('pointerdown', onPress, { signal });
  board.addEventListener('pointermove', onMove, { signal });
  board.addEventListener('pointerleave', onLeave, { signal });
  return () => stop.abort();
}
