import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Direction } from '../../../schema/kinds/slider/position.ts';
import { directionOf, type Position, sideOf } from '../../../schema/kinds/slider/position.ts';
import { openDialogs } from '../../ui/Dialog.tsx';
import { t } from '../../ui/language/messages.ts';
import { takeFocus } from '../../ui/take-focus.ts';
import { describeCell } from './describe.ts';

interface CellsProps extends Controls {
  position: Position;
  hinted?: number;
}

/**
 * A button over each cell. The buttons stand still while the tiles glide beneath them,
 * so a quick click always means the tile that is there by the rules, and reading order is the board's order.
 */
export function Cells({ position, hinted, slide, sourceFor }: CellsProps): VNode {
  const board = useRef<HTMLFieldSetElement>(null);
  useEffect(() => takeFocus(board.current), []);
  const side = sideOf(position);
  useLayoutEffect(
    () => listenForInput(board.current as HTMLElement, { slide, sourceFor }),
    [slide, sourceFor],
  );
  return (
    <fieldset ref={board} class="slider-cells" aria-label={t.slider.board({ side })} tabIndex={-1}>
      {position.tiles.map((_, cell) => (
        <button
          key={cell}
          type="button"
          value={cell}
          tabIndex={directionOf(position, cell) ? 0 : -1}
          aria-label={describeCell(position, cell, cell === hinted)}
          onClick={() => slide(cell)}
        />
      ))}
    </fieldset>
  );
}

export interface Controls {
  /** Slides the tile in `cell`, if it can move. */
  slide(cell: number): void;
  /** The cell of the tile that can go `direction` now, or -1. */
  sourceFor(direction: Direction): number;
}

const ARROWS: Record<string, Direction> = { ArrowUp: 'U', ArrowLeft: 'L', ArrowDown: 'D', ArrowRight: 'R' };

/** Pixels that a pointer travels before a tap becomes a swipe. */
const SWIPE_DISTANCE = 20;

/** Whether a key is meant for a dialog or a field. */
export function isTyping({ target }: KeyboardEvent): boolean {
  return openDialogs.peek() > 0 || (target as Element).matches('input, textarea, select');
}

/** A key with a modifier is the browser's. */
export function isForBoard(event: KeyboardEvent): boolean {
  return !(isTyping(event) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
}

/** Arrow keys anywhere in the page; taps, swipes and drags on the board. Returns the way to stop listening. */
function listenForInput(board: HTMLElement, { slide, sourceFor }: Controls): () => void {
  const presses = new Map<number, { x: number; y: number; cell: number }>();

  function onKey(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (!direction || !isForBoard(event)) return;
    event.preventDefault();
    slide(sourceFor(direction));
  }

  function onPress({ pointerId, button, clientX, clientY, target }: PointerEvent): void {
    if (button !== 0 || !(target instanceof HTMLButtonElement)) return;
    presses.set(pointerId, { x: clientX, y: clientY, cell: Number(target.value) });
  }

  function onDrag({ pointerId, pointerType, clientX, clientY }: PointerEvent): void {
    const press = presses.get(pointerId);
    if (!press) return;
    const [across, down] = [clientX - press.x, clientY - press.y];
    if (Math.hypot(across, down) < SWIPE_DISTANCE) return;
    presses.delete(pointerId);
    const source = sourceFor(
      Math.abs(across) > Math.abs(down) ? (across < 0 ? 'L' : 'R') : down < 0 ? 'U' : 'D',
    );
    // A finger may swipe anywhere. A mouse moves only the tile that it holds, so a sloppy click moves no other.
    if (pointerType !== 'mouse' || source === press.cell) slide(source);
  }

  function onRelease({ type, pointerId, pointerType }: PointerEvent): void {
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    // Browsers send no click while two thumbs overlap. When one does follow, it finds the cell empty.
    if (press && type === 'pointerup' && pointerType === 'touch') slide(press.cell);
  }

  const stop = new AbortController();
  const { signal } = stop;
  addEventListener('keydown', onKey, { signal });
  board.addEventListener('pointerdown', onPress, { signal });
  addEventListener('pointermove', onDrag, { signal });
  addEventListener('pointerup', onRelease, { signal });
  addEventListener('pointercancel', onRelease, { signal });
  return () => stop.abort();
}
