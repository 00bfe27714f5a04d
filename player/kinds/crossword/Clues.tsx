import type { Ref, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clueOf, DIRECTIONS, type Word } from '../../../schema/kinds/crossword/grid.ts';
import { t } from '../../ui/language/messages.ts';
import { announce } from '../../ui/notices.tsx';
import { keepFocus, type Pen } from './pen.ts';
import { CLUE_ID, nameOf, scrollTo } from './Squares.tsx';

/** "5 letters: A, blank, blank, R, N" */
function describeProgress(pen: Pen, { squares }: Word): string {
  const letters = squares.map((square) => pen.shownIn(square) || t.crossword.blank);
  return t.crossword.soFar({ count: squares.length, letters: letters.join(', ') });
}

/** The clue of the word that is being written. `exit` takes the focus when it leaves the grid. */
export function ClueBar({ pen, exit }: { pen: Pen; exit: Ref<HTMLButtonElement> }): VNode {
  const { word } = pen;
  const { square } = pen.at.value;
  const before = useRef({ square, word });
  useLayoutEffect(() => {
    // On a turn the focus stays where it is, so a screen reader would say nothing.
    const hasTurned = before.current.square === square && before.current.word !== word;
    if (hasTurned) announce(`${nameOf(word)}. ${clueOf(word)}. ${describeProgress(pen, word)}`);
    before.current = { square, word };
  });
  const skipper = (step: 1 | -1, label: string): VNode => (
    <button
      ref={step === 1 ? exit : undefined}
      type="button"
      class={`button quiet square crossword-skip ${step === 1 ? 'next' : ''}`}
      aria-label={label}
      onMouseDown={keepFocus}
      onClick={() => pen.skip(step)}
    />
  );
  return (
    <div class="crossword-bar">
      {skipper(-1, t.crossword.previous)}
      <button
        key={pen.at.value.word}
        type="button"
        class="crossword-current"
        onMouseDown={keepFocus}
        onClick={() => pen.turn()}
      >
        <strong>{nameOf(word)}</strong>{' '}
        <bdi id={CLUE_ID} class={word.clue.length > 70 ? 'long' : undefined}>
          {clueOf(word)}
        </bdi>
      </button>
      {skipper(1, t.crossword.next)}
    </div>
  );
}

/** Every clue. Beside the grid only the current one is a tab stop, since Tab goes through them all in the grid. */
export function ClueLists({ pen, onChosen }: { pen: Pen; onChosen?(): void }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const at = pen.at.value;
  const crossing = Object.values(pen.grid.squares[at.square]?.words ?? {});
  useLayoutEffect(() => element.current?.querySelectorAll('.crossing').forEach(scrollTo), [at]);

  function item(word: Word, index: number): VNode {
    const isCurrent = index === at.word;
    return (
      <li key={index}>
        <button
          type="button"
          class={`${crossing.includes(index) ? 'crossing' : ''} ${pen.isFilled(word) ? 'filled' : ''}`}
          aria-current={isCurrent || undefined}
          tabIndex={isCurrent || onChosen ? 0 : -1}
          onClick={() => {
            onChosen?.();
            pen.goToWord(index);
          }}
        >
          <strong>{word.number}</strong> <bdi>{clueOf(word)}</bdi>
          <span class="visually-hidden">. {describeProgress(pen, word)}</span>
        </button>
      </li>
    );
  }

  return (
    <div ref={element} class="crossword-clues">
      {DIRECTIONS.map((way) => {
        const heading = way === 'across' ? t.crossword.across : t.crossword.down;
        const items = pen.grid.words.flatMap((word, index) =>
          word.direction === way ? item(word, index) : [],
        );
        return (
          items.length > 0 && (
            <div key={way}>
              <h2>{heading}</h2>
              <ol aria-label={heading}>{items}</ol>
            </div>
          )
        );
      })}
    </div>
  );
}
