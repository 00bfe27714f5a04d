import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { levelOf } from '../../../schema/kinds/words/clock.ts';
import type { WordsRules, WordsState } from '../../../schema/kinds/words/rules.ts';
import type { ScoredWord } from '../../../schema/kinds/words/search.ts';
import {
  hasFoundAll,
  listedFound,
  spellingOf,
  wordsMissed,
  wordsPlayed,
} from '../../../schema/kinds/words/summary.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { rich, t } from '../../ui/language/messages.ts';
import { PuzzleMessage } from '../../ui/PuzzleMessage.tsx';
import type { WordsSession } from './play.ts';

const WORDS_SHOWN = 5;

export function Summary({ state, rules }: { state: WordsState; rules: WordsRules }): VNode {
  // A save may be older than the block list.
  const best = (words: ScoredWord[]): ScoredWord[] =>
    words
      .filter(({ word }) => !rules.isBlocked(word))
      .slice(0, WORDS_SHOWN)
      .map(({ word, points }) => ({ word: spellingOf(state, word), points }));
  const { score, played, list } = state;
  const result = { points: score, words: played.length };
  return (
    <>
      <p>
        {rich(
          state.untimed
            ? t.words.result(result)
            : t.words.resultAtLevel({ ...result, level: levelOf(score) }),
        )}
        {list.length > 0 && ` ${t.words.foundOfList({ found: listedFound(state), words: list.length })}`}
      </p>
      <div class="words-summary">
        <WordList title={t.words.bestPlayed} words={best(wordsPlayed(state))} />
        <WordList
          title={t.words.bestMissed}
          words={best(wordsMissed(state, rules.lexiconOf(state).alphabet))}
        />
      </div>
    </>
  );
}

function WordList({ title, words }: { title: string; words: ScoredWord[] }): VNode | null {
  if (words.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ol aria-label={title}>
        {words.map(({ word, points }) => (
          <li key={word}>
            {word} <span class="muted">{points}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Celebrates the word that completes the puzzle's list. As a dialog, it stops the clock meanwhile. */
export function AllFound({ session }: { session: WordsSession }): VNode | null {
  const state = session.state.value;
  const [isDismissed, setDismissed] = useState(false);
  // Read from the state, so that a reload just then does not lose the moment.
  const isJustComplete = hasFoundAll(state) && !hasFoundAll({ ...state, played: state.played.slice(0, -1) });
  if (!isJustComplete || isDismissed || state.ended) return null;
  const dismiss = (): void => setDismissed(true);
  return (
    <Dialog title={t.words.foundEvery} onClose={dismiss}>
      <div class="stack">
        <PuzzleMessage puzzle={session.opened.puzzle} />
        <p>{t.words.clockStopped}</p>
        <button type="button" class="button primary" onClick={dismiss}>
          <Icon name="play" />
          {t.words.keepPlaying}
        </button>
        <button type="button" class="button" onClick={() => session.play({ type: 'end' })}>
          <Icon name="trophy" />
          {t.words.end}
        </button>
      </div>
      <Confetti />
    </Dialog>
  );
}
