import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatDuration } from '../../../schema/game/score.ts';
import { deadlineOf, secondsLeft } from '../../../schema/kinds/words/clock.ts';
import { plantedWord } from '../../../schema/kinds/words/deal.ts';
import { hasFoundAll, listedFound } from '../../../schema/kinds/words/summary.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { announce } from '../../ui/notices.tsx';
import { Stat } from '../Stat.tsx';
import { labelOf, type Play, REVEALING_SCORE, type WordsSession } from './play.ts';
import { verdictOn } from './speech.ts';

const TICK_MILLISECONDS = 100;
/** In real time, which at higher levels is less than the clock shows. */
const URGENT_MILLISECONDS = 10_000;
const FULL_BAR_MILLISECONDS = 90_000;

/** The clock, the word being made and the score: above the board, where a finger never hides them. */
export function Hud({ play }: { play: Play }): VNode {
  const state = play.session.state.value;
  const { score, untimed } = state;
  return (
    <div class="words-hud">
      {untimed ? (
        <dl class="words-time">
          <Stat label={t.words.toFind} value={state.list.length - listedFound(state)} />
        </dl>
      ) : (
        <Countdown session={play.session} />
      )}
      <Readout play={play} />
      <dl key={score} class="words-score">
        <Stat label={t.words.score} value={score} />
      </dl>
    </div>
  );
}

/** Shows the clock, and ends the game when it reaches zero. */
function Countdown({ session }: { session: WordsSession }): VNode {
  const { clock } = session;
  const state = session.state.value;
  const deadline = deadlineOf(state);
  const isDraining = clock.running.value && Number.isFinite(deadline);
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!isDraining) return undefined;
    const timer = setInterval(() => {
      if (clock.elapsed() >= deadlineOf(session.state.peek())) session.play({ type: 'end' });
      else setTick(clock.elapsed());
    }, TICK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [session, clock, isDraining]);

  const now = state.ended ? state.at : clock.elapsed();
  const seconds = secondsLeft(state, now);
  const remaining = Number.isFinite(deadline) ? deadline - now : seconds * 1000;
  const isUrgent = isDraining && remaining <= URGENT_MILLISECONDS;
  useEffect(() => {
    if (isUrgent) announce(t.words.tenSeconds);
  }, [isUrgent]);

  return (
    <>
      <dl class={isUrgent ? 'words-time urgent' : 'words-time'}>
        {/* Before the first points there is no limit, and "0:00" would read as time being up. */}
        <Stat
          label={t.shell.time}
          value={state.score === 0 ? '∞' : formatDuration(Math.ceil(seconds) * 1000)}
        />
      </dl>

      <div class={isUrgent ? 'words-bar urgent' : 'words-bar'}>
        <div style={{ scale: `${Math.min(1, Math.max(0, remaining / FULL_BAR_MILLISECONDS))} 1` }} />
      </div>
    </>
  );
}

function Readout({ play }: { play: Play }): VNode {
  const reading = play.reading.value;
  const { shown, match, points } = reading;
  const { clock, state } = play.session;
  if (shown !== '' && clock.running.value) {
    return (
      <button
        type="button"
        class={`words-readout ${match}`}
        style={{ '--length': shown.length + (match === 'word' ? String(points).length + 2 : 1) }}
        aria-label={
          match === 'word'
            ? t.words.playWord({ word: shown, points })
            : t.words.clearWord({ word: shown, verdict: verdictOn(reading) })
        }
        onClick={play.submit}
      >
        {match !== 'beginning' && <Icon name={match === 'word' ? 'check' : 'close'} />}
        <span>{match === 'beginning' ? `${shown}…` : shown}</span>
        {match === 'word' && <b>+{points}</b>}
      </button>
    );
  }

  const refusal = play.refusal.value;
  if (refusal && clock.running.value) {
    return (
      <p key={refusal} class="words-note refused">
        {refusal.reason}
      </p>
    );
  }
  const last = state.value.played.at(-1);
  return (
    <p class="words-note">{last ? `${labelOf(state.value, last.word)} +${last.points}` : t.words.prompt}</p>
  );
}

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
