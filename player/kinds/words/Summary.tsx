import type { VNode } from 'preact';
import { levelOf } from '../../../schema/kinds/words/clock.ts';
import type { WordsRules, WordsState } from '../../../schema/kinds/words/rules.ts';
import type { ScoredWord } from '../../../schema/kinds/words/search.ts';
import { listedFound, spellingOf, wordsMissed, wordsPlayed } from '../../../schema/kinds/words/summary.ts';
import { rich, t } from '../../ui/language/messages.ts';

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
