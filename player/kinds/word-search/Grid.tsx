// The letters, and the three ways to mark a line of them: a drag, a tap on each end, or the keys.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../schema/game/clamp.ts';
import type { WordSearchState } from '../../../schema/kinds/word-search/rules.ts';
import { capitals } from '../../../schema/lists/alphabet.ts';
import { lineBetween, sideOf } from '../../../schema/lists/straight-lines.ts';
import { t } from '../../ui/language/messages.ts';
import { announce } from '../../ui/notices.tsx';
import { takeFocus } from '../../ui/take-focus.ts';

const COLOURS = [
  'var(--gold)',
  'var(--teal)',
  'var(--coral)',
  'var(--violet)',
  '#7cc4ff',
  '#b5e05a',
  '#ff9ad0',
];
const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

export function colourOf(word: number): string {
  return COLOURS[word % COLOURS.length] as string;
}

interface GridProps {
  letters: string;
  language: string | undefined;
  found: WordSearchState['found'];
  /** The cell that a hint points to. */
  hinted: number | undefined;
  isActive: boolean;
  /** Returns whether the line was a word. */
  onLine(from: number, to: number): boolean;
}

export function Grid({ letters, language, found, hinted, isActive, onLine }: GridProps): VNode {
  const side = sideOf(letters);
  const element = useRef<HTMLDivElement>(null);
  /** The first end, while the second is awaited. */
  const [anchor, setAnchor] = useState<number>();
  const [cursor, setCursor] = useState(0);
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  /** As `drag`, but at once: a quick tap ends before the next drawing. */
  const press = useRef<{ pointer: number; from: number; to: number }>(undefined);
  const isLatin1 = [...letters].every((letter) => letter <= 'ÿ');
  const cellAt = (cell: number): HTMLElement | null | undefined =>
    element.current?.querySelector(`[data-cell="${cell}"]`);

  useEffect(() => {
    if (isActive && document.activeElement === document.body) takeFocus(cellAt(cursor));
  }, [isActive]);
  useEffect(() => {
    if (hinted !== undefined) cellAt(hinted)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [hinted]);

  function submit(from: number, to: number): boolean {
    const isWord = onLine(from, to);
    if (!isWord) announce(t.wordSearch.sayNoWord);
    return isWord;
  }

  /** After a line that is no word, its second end starts the next. */
  function choose(cell: number): void {
    if (anchor === undefined) announce(t.wordSearch.sayStart);
    setAnchor(anchor === cell || (anchor !== undefined && submit(anchor, cell)) ? undefined : cell);
  }

  /** In cells from the middle of the first. */
  function pointOf({ clientX, clientY }: PointerEvent): [x: number, y: number] {
    const { left, top, width } = (element.current as HTMLElement).getBoundingClientRect();
    return [((clientX - left) / width) * side - 0.5, ((clientY - top) / width) * side - 0.5];
  }

  function onPointerDown(event: PointerEvent): void {
    const cell = Number((event.target as HTMLElement).dataset.cell);
    if (!isActive || event.button !== 0 || press.current || Number.isNaN(cell)) return;
    press.current = { pointer: event.pointerId, from: cell, to: cell };
    element.current?.setPointerCapture(event.pointerId);
    setDrag(press.current);
    setCursor(cell);
  }

  function onPointerMove(event: PointerEvent): void {
    const { current } = press;
    if (current?.pointer !== event.pointerId) return;
    const to = snap(side, current.from, ...pointOf(event));
    if (to === current.to) return;
    press.current = { ...current, to };
    setDrag(press.current);
  }

  function onPointerEnd(event: PointerEvent): void {
    if (press.current?.pointer !== event.pointerId) return;
    const { from, to } = press.current;
    press.current = undefined;
    setDrag(undefined);
    if (event.type !== 'pointerup') return;
    // No word has two letters, so that is a tap that slipped.
    if (lineBetween(side, from, to).length < 3) choose(from);
    else {
      submit(from, to);
      setAnchor(undefined);
    }
  }

  /** A screen reader clicks with no pointer. */
  function onClick({ detail, target }: MouseEvent): void {
    if (detail === 0 && isActive) choose(Number((target as HTMLElement).dataset.cell));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const cell = Number((event.target as HTMLElement).dataset.cell);
    const arrow = ARROWS[event.key];
    if (!isActive || event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow) {
      const [x, y] = [(cell % side) + arrow[0], Math.floor(cell / side) + arrow[1]];
      cellAt(clamp(y, 0, side - 1) * side + clamp(x, 0, side - 1))?.focus();
    } else if (event.key === ' ' || event.key === 'Enter') choose(cell);
    else if (event.key === 'Escape' && anchor !== undefined) setAnchor(undefined);
    else return;
    event.preventDefault();
  }

  const inWords = new Set(found.flatMap(({ from, to }) => lineBetween(side, from, to)));
  const reach = anchor !== undefined && lineBetween(side, anchor, cursor).length > 0 ? cursor : anchor;
  const line = drag ?? (anchor === undefined ? undefined : { from: anchor, to: reach as number });
  const ends = (from: number, to: number): Record<string, number> => ({
    x1: (from % side) + 0.5,
    y1: Math.floor(from / side) + 0.5,
    x2: (to % side) + 0.5,
    y2: Math.floor(to / side) + 0.5,
  });
  const places = Array.from({ length: side }, (_, place) => place);

  return (
    <div
      ref={element}
      class={isLatin1 ? 'search-grid' : 'search-grid system-font'}
      style={{ '--side': side }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
    >
      <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        {found.map(({ word, from, to }) => (
          <line key={word} class="found" stroke={colourOf(word)} {...ends(from, to)} />
        ))}
        {line && <line class="marking" {...ends(line.from, line.to)} />}
      </svg>
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is ARIA's own pattern for a grid
        role="grid"
        aria-label={t.wordSearch.letters}
        lang={language ?? 'en'}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <tbody>
          {places.map((row) => (
            <tr key={row}>
              {places.map((column) => {
                const cell = row * side + column;
                return (
                  // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid it is a gridcell
                  <td
                    key={column}
                    data-cell={cell}
                    class={`${inWords.has(cell) ? 'in-word' : ''}${cell === hinted ? ' hinted' : ''}`}
                    tabIndex={cell === cursor ? 0 : -1}
                    aria-selected={cell === anchor}
                    onFocus={() => setCursor(cell)}
                  >
                    {capitals(letters.charAt(cell), language)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The cell nearest to a point, on whichever of the eight lines from `from` comes closest. A finger is never straight. */
function snap(side: number, from: number, x: number, y: number): number {
  const [column, row] = [from % side, Math.floor(from / side)];
  const angle = (Math.round(Math.atan2(y - row, x - column) / (Math.PI / 4)) * Math.PI) / 4;
  const [across, down] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  const room = (at: number, step: number): number => (step === 0 ? side : step > 0 ? side - 1 - at : at);
  const wanted = Math.round(((x - column) * across + (y - row) * down) / (across ** 2 + down ** 2));
  return from + Math.min(wanted, room(column, across), room(row, down)) * (down * side + across);
}
