import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { WordsAction, WordsRules, WordsState } from '../../../schema/kinds/words/rules.ts';
import type { ScoredWord } from '../../../schema/kinds/words/search.ts';
import { spellingOf } from '../../../schema/kinds/words/summary.ts';
import { capitals, SHORTEST_WORD } from '../../../schema/lists/alphabet.ts';
import { type Alphabet, scoreWord } from '../../../schema/lists/letters.ts';
import type { Match } from '../../../schema/lists/trie.ts';
import type { WordsPuzzle } from '../../../schema/puz/puzzle.ts';
import { t } from '../../ui/language/messages.ts';
import type { Session } from '../board.ts';
import { NO_TRACE, type Trace, tapped } from './trace.ts';

export type WordsSession = Session<WordsPuzzle, WordsState, WordsAction>;

/** The score from which the Search Word is shown. */
export const REVEALING_SCORE = 15;

/** A whole word as it is shown: in capitals, unless it has a true spelling of its own. */
export function labelOf(state: WordsState, word: string): string {
  return spellingOf(state, word) !== word || (state.language && state.list.includes(word))
    ? spellingOf(state, word)
    : capitals(word, state.language);
}

/** How the trace stands. */
export interface Reading {
  /** The text, in capitals; dots where it would spell a blocked word. */
  shown: string;
  match: Match;
  isOnBoard: boolean;
  /** Zero unless it is a word. */
  points: number;
}

/** The latest change of the board, for drawing and announcing. */
export interface Turn {
  before: WordsState;
  after: WordsState;
  /** Absent when the player asked for new letters. */
  played?: ScoredWord & { path: readonly number[]; wasSearchWord: boolean };
}

/** A game as its player handles it: the word being made, and what came of the last one. */
export interface Play {
  readonly session: WordsSession;
  readonly alphabet: Alphabet;
  readonly trace: ReadonlySignal<Trace>;
  readonly reading: ReadonlySignal<Reading>;
  readonly turn: ReadonlySignal<Turn | undefined>;
  /** Why the last try was no word. A new object each time, until the next trace begins. */
  readonly refusal: ReadonlySignal<{ reason: string } | undefined>;
  readonly searchWord: ReadonlySignal<ScoredWord | undefined>;
  setTrace(trace: Trace): void;
  /** A second tap on the last tile submits. */
  tap(cell: number): void;
  submit(): void;
  dealAgain(): void;
}

export function createPlay(session: WordsSession, rules: WordsRules): Play {
  const { state, clock } = session;
  const trace = signal(NO_TRACE);
  const turn = signal<Turn>();
  const refusal = signal<{ reason: string }>();
  const searchWord = computed(() => rules.lexiconOf(state.value).searchWord(state.value));

  const reading = computed((): Reading => {
    const { text, path } = trace.value;
    const inLexicon = rules.lexiconOf(state.value).match(text);
    const isOnBoard = path.length === text.length;
    const match = isOnBoard ? inLexicon : 'none';
    const isMasked = inLexicon === 'none' && rules.isBlocked(text);
    return {
      shown: isMasked ? '•'.repeat(text.length) : capitals(text, state.value.language),
      match,
      isOnBoard,
      points: match === 'word' ? rules.pointsFor(state.value, text) : 0,
    };
  });

  function setTrace(next: Trace): void {
    if (!clock.running.peek()) return;
    batch(() => {
      trace.value = next;
      refusal.value = undefined;
    });
  }

  function act(action: WordsAction, played?: Turn['played']): void {
    const before = state.peek();
    batch(() => {
      setTrace(NO_TRACE);
      if (session.play(action)) turn.value = { before, after: state.peek(), played };
    });
  }

  function submit(): void {
    const { text, path } = trace.peek();
    if (!clock.running.peek() || text === '') return;
    const { match, points, isOnBoard } = reading.peek();
    if (match === 'word') {
      const wasSearchWord = points > scoreWord(text, rules.lexiconOf(state.peek()).alphabet);
      act({ type: 'word', path: [...path] }, { word: text, points, path, wasSearchWord });
      return;
    }
    batch(() => {
      setTrace(NO_TRACE);
      if (text.length > 1) refusal.value = { reason: reasonAgainst(text, isOnBoard) };
    });
  }

  return {
    session,
    alphabet: rules.lexiconOf(state.peek()).alphabet,
    trace,
    reading,
    turn,
    refusal,
    searchWord,
    setTrace,
    submit,
    tap(cell): void {
      if (trace.peek().path.at(-1) === cell) submit();
      else setTrace(tapped(state.peek(), trace.peek(), cell));
    },
    dealAgain(): void {
      if (clock.running.peek()) act({ type: 'deal' });
    },
  };
}

function reasonAgainst(text: string, isOnBoard: boolean): string {
  if (!isOnBoard) return t.words.notOnBoard;
  return text.length < SHORTEST_WORD ? t.words.tooShort : t.words.notInList;
}
