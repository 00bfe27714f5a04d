import type { VNode } from 'preact';
import { plantedWord } from '../../../schema/kinds/words/deal.ts';
import { hasFoundAll } from '../../../schema/kinds/words/summary.ts';
import { t } from '../../ui/language/messages.ts';
import { labelOf, type Play, REVEALING_SCORE } from './play.ts';

/** In letters: what a box takes for its label alone, and what two words may take together. */
const SHORTEST_BOX = 6;
const MOST_LETTERS = 28;

/** Below the board: the Search Word, and the puzzle's own word to find. */
export function Targets({ play }: { play: Play }): VNode {
  const state = play.session.state.value;
  const isHidden = !play.session.clock.running.value && !state.ended;
  const best = play.searchWord.value;
  const listed = state.ended && hasFoundAll(state) ? undefined : plantedWord(state);
  const isRevealed = state.score >= REVEALING_SCORE || state.ended;
  const toFind = listed && labelOf(state, listed);
  const named = isRevealed && best ? labelOf(state, best.word) : undefined;
  const bonus = best && `${best.points}×2`;
  const isSame = named !== undefined && named === toFind;
  // The word to find comes first, so a very long one has the line to itself.
  const showsSearch = !isSame && (!toFind || (named?.length ?? SHORTEST_BOX) + toFind.length <= MOST_LETTERS);
  const letters =
    (toFind ? Math.max(toFind.length, SHORTEST_BOX) : 0) +
    (showsSearch ? Math.max((named?.length ?? 0) + 4, 11) : isSame ? 4 : 0);
  return (
    <dl
      class="words-targets"
      style={{ '--letters': letters, '--margins': toFind && showsSearch ? '4rem' : '2rem' }}
    >
      {showsSearch && (
        <div class="search">
          <dt>{t.words.searchWord}</dt>
          {isRevealed ? (
            <Target language={state.language} word={isHidden ? undefined : named} bonus={bonus} />
          ) : (
            <dd class="muted">{t.words.showsAt({ points: REVEALING_SCORE })}</dd>
          )}
        </div>
      )}
      {toFind && (
        <div class="listed">
          <dt>{t.words.find}</dt>
          <Target
            language={state.language}
            word={isHidden ? undefined : toFind}
            bonus={isSame ? bonus : undefined}
          />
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
