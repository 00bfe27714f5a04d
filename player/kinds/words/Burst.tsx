import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { levelOf } from '../../../schema/kinds/words/clock.ts';
import { capitals } from '../../../schema/lists/alphabet.ts';
import { t } from '../../ui/language/messages.ts';
import { centreOf, type Layout } from './layout.ts';
import type { Turn } from './play.ts';

const SPARKS_A_TILE = 5;
/** Room for the score, so that it stays over the board. */
const POP_MARGIN = 80;

/** What a word leaves behind for a moment: sparks, its points, and news of a level. It is all said elsewhere too. */
export function Burst({ turn, layout }: { turn: Turn; layout: Layout }): VNode | null {
  const [isSpent, setSpent] = useState(false);
  const { before, after, played } = turn;
  if (!played || isSpent) return null;

  const { path, points, word, wasSearchWord } = played;
  const middle = centreOf(layout, path[path.length >> 1] as number);
  const left = Math.max(POP_MARGIN, Math.min(layout.width - POP_MARGIN, middle.x));
  const praise = wasSearchWord ? t.words.doubled : before.list.includes(word) && t.words.foundIt;
  const level = levelOf(after.score);
  return (
    <div
      class={wasSearchWord ? 'words-burst golden' : 'words-burst'}
      aria-hidden="true"
      onAnimationEnd={(event) => event.target === event.currentTarget && setSpent(true)}
    >
      {path.map((cell, index) => {
        const { x, y } = centreOf(layout, cell);
        return (
          <div key={cell} class="words-ghost" style={{ left: `${x}px`, top: `${y}px`, '--order': index }}>
            <span>{capitals(word.charAt(index), before.language)}</span>
            {Array.from({ length: SPARKS_A_TILE }, (_, spark) => (
              <i key={spark} style={{ '--angle': `${(spark * 360) / SPARKS_A_TILE + cell * 37}deg` }} />
            ))}
          </div>
        );
      })}
      <div class="words-pop" style={{ left: `${left}px`, top: `${Math.max(1.5 * POP_MARGIN, middle.y)}px` }}>
        +{points}
        {praise && <small>{praise}</small>}
      </div>
      {level > levelOf(before.score) && !after.untimed ? (
        <Banner
          title={t.words.levelBanner({ level })}
          note={levelOf(before.score) === 0 ? t.words.clockRuns : t.words.clockSpeedsUp}
        />
      ) : (
        after.deals > before.deals && <Banner title={t.words.lettersAreNew} note={t.words.noWordsLeft} />
      )}
    </div>
  );
}

function Banner({ title, note }: { title: string; note: string }): VNode {
  return (
    <div class="words-banner">
      {title}
      <small>{note}</small>
    </div>
  );
}
