import type { VNode } from 'preact';
import { plantedWord } from '../../../schema/kinds/words/deal.ts';
import { hasFoundAll } from '../../../schema/kinds/words/summary.ts';
import { t } from '../../ui/language/messages.ts';
import { labelOf, type Play, REVEALING_SCORE } from './play.ts';

/** Below the board: the Search Word, and the puzzle's own word to find. */
export function Targets({ play }: { play: Play }): VNode {
  const state = play.session.state.value;
  const isHidden = !play.session.clock.running.value && !state.ended;
  const best = play.searchWord.value;
  const listed = state.ended && hasFoundAll(state) ? undefined : plantedWord(state);
  const isRevealed = state.score >= REVEALING_SCORE || state.ended;
  return (
    <dl class="words-targets">
      <div class="search">
        <dt>{t.words.searchWord}</dt>
        {!isRevealed ? (
          <dd class="muted">{t.words.showsAt({ points: REVEALING_SCORE })}</dd>
        ) : (
          <Target
            language={state.language}
            word={isHidden || !best ? undefined : labelOf(state, best.word)}
            bonus={best && `${best.points}×2`}
          />
        )}
      </div>
      {listed && (
        <div class="listed">
          <dt>{t.words.find}</dt>
          <Target language={state.language} word={isHidden ? undefined : labelOf(state, listed)} />
        </div>
      )}
    </dl>
  );
}

function Target({
  word,
  bonus,
  language,
}: {
  word: string | undefined;
  bonus?: string;
  language?: string;
}): VNode {
  if (!word) return <dd class="muted">…</dd>;
  return (
    <dd key={word}>
      <strong lang={language}>{word}</strong> {bonus && <small>{bonus}</small>}
    </dd>
  );
}
