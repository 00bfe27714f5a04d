// The grid. Each square is a text field, so that dead keys compose, and a screen reader reads and fills it like a form.
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Grid, hasBlocks, type Square, type Word } from '../../../schema/kinds/crossword/grid.ts';
import { openDialogs } from '../../ui/Dialog.tsx';
import { t } from '../../ui/language/messages.ts';
import { takeFocus } from '../../ui/take-focus.ts';
import { keepFocus, type Pen } from './pen.ts';

/** The id of the clue on show, which describes every square. */
export const CLUE_ID = 'crossword-clue';

export function Squares({ pen, onLeave }: { pen: Pen; onLeave(): void }): VNode {
  const { grid, session } = pen;
  const element = useRef<HTMLFieldSetElement>(null);
  const at = pen.at.value;
  const isRunning = session.clock.running.value;
  const fieldOf = (square: number): HTMLInputElement | undefined =>
    element.current?.querySelectorAll('input')[square];

  useLayoutEffect(() => {
    if (!isRunning) return;
    takeFocus(fieldOf(at.square));
    for (const square of [pen.word.squares.at(-1) as number, at.square]) scrollTo(fieldOf(square));
  }, [at, isRunning]);

  useLayoutEffect(() => {
    function catchTyping({ target, key, ctrlKey, metaKey }: KeyboardEvent): void {
      const isAstray = (target as Element).matches('body, main') && openDialogs.peek() === 0;
      if (isAstray && !ctrlKey && !metaKey && /^(.|Dead|Arrow.+)$/u.test(key))
        fieldOf(pen.at.peek().square)?.focus();
    }
    document.addEventListener('keydown', catchTyping);
    return () => document.removeEventListener('keydown', catchTyping);
  }, [pen]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') onLeave();
    else if (session.status.peek() === 'playing' && pen.press(event)) event.preventDefault();
  }

  // The same nodes each time, so that a square is drawn again only when it changes.
  const squares = useMemo(
    () => grid.squares.map((_, index) => <Field key={index} pen={pen} index={index} />),
    [pen],
  );
  return (
    <div class="crossword-pane">
      <fieldset
        ref={element}
        class={hasBlocks(grid) ? 'crossword-grid blocks' : 'crossword-grid'}
        style={{ '--rows': grid.rows, '--columns': grid.columns }}
        aria-label={t.crossword.grid}
        onKeyDown={onKeyDown}
      >
        {squares}
      </fieldset>
    </div>
  );
}

/** Scrolls the nearest pane alone. `scrollIntoView` would also move the page around an embedded board. */
export function scrollTo(element: Element | null | undefined): void {
  const pane = element?.closest('.crossword-pane, .crossword-clues ol');
  if (!element || !pane) return;
  const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  const margin = Math.min(inner.height, 24);
  const overhang = (before: number, after: number): number =>
    Math.min(0, before - margin) + Math.max(0, after + margin);
  pane.scrollLeft += overhang(inner.left - outer.left, inner.right - outer.right);
  pane.scrollTop += overhang(inner.top - outer.top, inner.bottom - outer.bottom);
}

export function nameOf({ number, direction }: Word): string {
  return t.crossword.word({ number, direction });
}

function Field({ pen, index }: { pen: Pen; index: number }): VNode {
  const { grid, session } = pen;
  const { row, column, number, isCircled, words } = grid.squares[index] as Square;
  const text = useComputed(() => pen.shownIn(index)).value;
  const word = useComputed(
    () => grid.words[(words[pen.word.direction] ?? words.across ?? words.down) as number] as Word,
  ).value;
  const isOver = session.status.value !== 'playing';
  const light = useComputed(() =>
    pen.at.value.square === index ? 'pen' : pen.word.squares.includes(index) ? 'lit' : '',
  ).value;
  const mark = useComputed(() =>
    (['wrong', 'revealed'] as const).find((one) => session.state.value[one].includes(index)),
  ).value;
  const label = [
    t.crossword.square({
      word: nameOf(word),
      place: word.squares.indexOf(index) + 1,
      count: word.squares.length,
    }),
    isCircled && t.crossword.circled,
    mark === 'revealed' && t.crossword.revealed,
  ];

  function take(field: HTMLInputElement, typed: string | null): void {
    if (typed) pen.type(typed);
    else pen.write('');
    field.value = pen.shownIn(index);
  }

  return (
    <div
      class={['crossword-square', !isOver && light, mark, isCircled && 'circled'].filter(Boolean).join(' ')}
      style={{ gridArea: `${row + 1}/${column + 1}`, '--letters': text.length || 1 }}
    >
      <small aria-hidden="true">{number}</small>
      <span aria-hidden="true">{text}</span>
      <input
        value={text}
        tabIndex={light === 'pen' ? 0 : -1}
        readOnly={isOver}
        aria-label={label.filter(Boolean).join(', ')}
        aria-describedby={CLUE_ID}
        aria-invalid={mark === 'wrong' || undefined}
        // A phone gets the board's own keys, which leave room for the clue and have the puzzle's letters.
        inputMode="none"
        autocomplete="off"
        spellcheck={false}
        onMouseDown={keepFocus}
        onClick={() => pen.choose(index)}
        // A screen reader moves the focus itself. A dialog that closes only hands it back to where the pen was.
        onFocus={() => openDialogs.peek() === 0 && pen.at.peek().square !== index && pen.goTo(index)}
        onInput={(event) => {
          const { isComposing, inputType = '', data } = event as InputEvent;
          if (!isComposing && !/Composition/.test(inputType))
            take(
              event.currentTarget,
              data ?? (inputType.startsWith('delete') ? null : event.currentTarget.value),
            );
        }}
        // An accent that is given up composes nothing, and must not empty the square.
        onCompositionEnd={(event) => take(event.currentTarget, event.data || ' ')}
      />
    </div>
  );
}

/** The grid as a picture, with `letters` in its squares. */
export function GridPicture({
  grid,
  letters,
  label,
}: {
  grid: Grid;
  letters: string[];
  label: string;
}): VNode {
  const { rows, columns, squares } = grid;
  return (
    <svg
      class="crossword-picture"
      viewBox={`-0.1 -0.1 ${columns + 0.2} ${rows + 0.2}`}
      role="img"
      aria-label={label}
    >
      {hasBlocks(grid) && <rect class="blocks" width={columns} height={rows} />}
      {squares.map(({ row, column, isCircled }, index) => (
        <g key={index} transform={`translate(${column} ${row})`}>
          <rect width="1" height="1" />
          {isCircled && <circle cx="0.5" cy="0.5" r="0.47" />}
          <text x="0.5" y="0.5" font-size={Math.min(0.62, 1.2 / (letters[index]?.length ?? 1))}>
            {letters[index]}
          </text>
        </g>
      ))}
    </svg>
  );
}
