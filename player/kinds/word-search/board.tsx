import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDuration } from '../../../schema/game/score.ts';
import { clueOf } from '../../../schema/kinds/word-search/grids.ts';
import {
  currentGrid,
  deal,
  HINT_MILLISECONDS,
  openWords,
  placeOf,
  timeOf,
  type WordSearchAction,
  type WordSearchState,
  wasGivenAway,
  wordSearchRules,
} from '../../../schema/kinds/word-search/rules.ts';
import { baseOf, lengthsOf } from '../../../schema/lists/alphabet.ts';
import { sideOf } from '../../../schema/lists/straight-lines.ts';
import type { WordSearchPuzzle } from '../../../schema/puz/puzzle.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { announce } from '../../ui/notices.tsx';
import type { Board, Ending, Frame, Session, Tool } from '../board.ts';
import { Stat, TimeStat } from '../Stat.tsx';
import { colourOf, Grid } from './Grid.tsx';
import './word-search.css';

type SearchSession = Session<WordSearchPuzzle, WordSearchState, WordSearchAction>;

/** Up to this many letters a side, a finger can pick one on a phone. */
const SIDE_WITHOUT_ZOOM = 13;

export const wordSearchBoard: Board<WordSearchPuzzle, WordSearchState, WordSearchAction, null> = {
  rules: wordSearchRules,
  defaultSetup: () => null,
  SetupFields: ({ opened: { puzzle } }) => (
    <ul>
      <li>{t.wordSearch.directions({ level: puzzle.level })}</li>
      {puzzle.entries.some((_, index) => clueOf(puzzle, index)) && <li>{t.wordSearch.introClues}</li>}
      <li>{t.wordSearch.howToMark}</li>
    </ul>
  ),
  deal: async ({ puzzle }) => deal(puzzle),
  View,
};

function View({ session, Frame }: { session: SearchSession; Frame: Frame }): VNode {
  const { clock } = session;
  const { puzzle } = session.opened;
  const state = session.state.value;
  const [isZoomed, setZoomed] = useState(false);
  const grid = currentGrid(state);
  const isOver = session.status.value !== 'playing';
  const isPaused = clock.paused.value;
  const marked = openWords(state).find((word) => state.hints.includes(word));

  function play(action: WordSearchAction): boolean {
    const before = session.state.peek();
    if (!clock.running.peek() || !session.play(action)) return false;
    announce(describe(puzzle, before, session.state.peek()));
    return true;
  }

  const status = (
    <>
      <TimeStat clock={clock} />
      <Stat label={t.wordSearch.found} value={`${state.found.length}/${state.words.length}`} />
      {state.grids.length > 1 && (
        <Stat label={t.wordSearch.grid} value={`${grid + 1}/${state.grids.length}`} />
      )}
      {state.hints.length > 0 && (
        <Stat
          label={t.wordSearch.hints}
          value={`+${formatDuration(state.hints.length * HINT_MILLISECONDS)}`}
        />
      )}
    </>
  );
  const zoom: Tool = {
    icon: 'zoom-in',
    label: t.wordSearch.zoom,
    isOn: isZoomed,
    onClick: () => setZoomed(!isZoomed),
  };
  const tools: Tool[] = [
    {
      icon: 'bulb',
      label: t.wordSearch.hint,
      hint: t.wordSearch.helpHints({ seconds: HINT_MILLISECONDS / 1000 }),
      isIdle: isOver || isPaused,
      onClick: () => play({ type: 'hint' }),
    },
    ...(state.grids.some((letters) => sideOf(letters) > SIDE_WITHOUT_ZOOM) ? [zoom] : []),
    {
      icon: isPaused ? 'play' : 'pause',
      label: isPaused ? t.wordSearch.resume : t.wordSearch.pause,
      isIdle: isOver,
      onClick: () => clock.setPaused(!isPaused),
    },
  ];
  const hasClues = state.words.some((_, index) => clueOf(puzzle, index));
  // The time stands still behind a dialog too, so nobody may search on meanwhile.
  const isHidden = !isOver && !clock.running.value;

  return (
    <Frame
      session={session}
      status={status}
      tools={tools}
      ending={isOver ? endingOf(state) : undefined}
      wide={hasClues}
    >
      <div class={`word-search${isHidden ? ' hidden-letters' : ''}`}>
        <div class={`search-area${isZoomed ? ' zoomed' : ''}`}>
          <Grid
            key={grid}
            letters={state.grids[grid] as string}
            language={puzzle.language}
            found={state.found.filter(({ word }) => state.words[word]?.grid === grid)}
            hinted={marked === undefined ? undefined : placeOf(state, marked)[0]}
            isActive={clock.running.value}
            onLine={(from, to) => play({ type: 'find', from, to })}
          />
          {isPaused && (
            <button type="button" class="button primary" onClick={() => clock.setPaused(false)}>
              <Icon name="play" /> {t.wordSearch.goOn}
            </button>
          )}
        </div>
        <WordList puzzle={puzzle} state={state} marked={marked} />
      </div>
    </Frame>
  );
}

interface WordListProps {
  puzzle: WordSearchPuzzle;
  state: WordSearchState;
  /** The word whose first letter a hint shows. */
  marked: number | undefined;
}

/** In the order of the printed sheet. */
function WordList({ puzzle, state, marked }: WordListProps): VNode {
  const grid = currentGrid(state);
  const items = state.words
    .map((word, index) => ({ ...word, index, clue: clueOf(puzzle, index) }))
    .filter((item) => item.grid === grid);
  const hasClues = items.some(({ clue }) => clue);
  const { compare } = new Intl.Collator(baseOf(puzzle.language));
  if (!hasClues) items.sort((a, b) => compare(a.word, b.word));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ol class={hasClues ? 'search-list clues' : 'search-list'} aria-label={t.wordSearch.list} tabIndex={0}>
      {items.map(({ word, index, clue }) => {
        const isFound = state.found.some((found) => found.word === index);
        return (
          <li
            key={index}
            class={isFound ? 'found' : undefined}
            style={{ '--colour': colourOf(index) }}
            aria-current={index === marked || undefined}
            ref={index === marked ? showItem : undefined}
          >
            {clue && (
              <span dir="auto">{isFound ? clue : `${clue}\u00a0(${lengthsOf(word, puzzle.language)})`} </span>
            )}
            {(isFound || !clue) && <b lang={puzzle.language ?? 'en'}>{word}</b>}
            {isFound && <span class="visually-hidden">, {t.wordSearch.isFound}</span>}
          </li>
        );
      })}
    </ol>
  );
}

function showItem(item: HTMLElement | null): void {
  item?.scrollIntoView({ block: 'nearest' });
}

/** What a screen reader says of a move. */
function describe(puzzle: WordSearchPuzzle, before: WordSearchState, after: WordSearchState): string {
  const words = after.found.slice(before.found.length).map(({ word }) => after.words[word]?.word);
  if (words.length === 0) {
    const word = after.hints.at(-1) as number;
    const [side, cell] = [
      sideOf(after.grids[currentGrid(after)] as string),
      placeOf(after, word)[0] as number,
    ];
    const what = clueOf(puzzle, word) ?? (after.words[word]?.word as string);
    return t.wordSearch.sayHint({ what, row: Math.floor(cell / side) + 1, column: (cell % side) + 1 });
  }
  const said = t.wordSearch.sayFound({
    word: words.join(', '),
    left: after.words.length - after.found.length,
  });
  return currentGrid(after) === currentGrid(before) ? said : `${said} ${t.wordSearch.sayNextGrid}`;
}

function endingOf(state: WordSearchState): Ending {
  const shown = state.words.filter((_, index) => wasGivenAway(state, index)).map(({ word }) => word);
  return {
    title: shown.length > 0 ? t.wordSearch.finished : t.wordSearch.allFound,
    body: (
      <>
        <p>
          {t.wordSearch.result({
            words: state.words.length - shown.length,
            time: formatDuration(timeOf(state)),
            hints: state.hints.length,
          })}
        </p>
        {shown.length > 0 && (
          <p class="muted">{t.wordSearch.shownToYou({ words: shown.slice(0, 12).join(', ') })}</p>
        )}
      </>
    ),
  };
}
