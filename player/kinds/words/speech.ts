import { effect, untracked } from '@preact/signals';
import { levelOf, secondsLeft } from '../../../schema/kinds/words/clock.ts';
import { plantedWord } from '../../../schema/kinds/words/deal.ts';
import { graphOf } from '../../../schema/kinds/words/graph.ts';
import type { WordsState } from '../../../schema/kinds/words/rules.ts';
import { spellingOf } from '../../../schema/kinds/words/summary.ts';
import { capitals } from '../../../schema/lists/alphabet.ts';
import { t } from '../../ui/language/messages.ts';
import { announce } from '../../ui/notices.tsx';
import { type Play, REVEALING_SCORE, type Reading, type Turn } from './play.ts';

/** Which case of a message fits letters that are not a word. */
export function verdictOn({ match, isOnBoard }: Reading): string {
  return isOnBoard ? match : 'absent';
}

/** Everything that a sighted player sees around the board. */
export function describeGame({ session, searchWord }: Play): string {
  const state = session.state.peek();
  const seconds = Math.ceil(secondsLeft(state, session.clock.elapsed()));
  const best = state.score >= REVEALING_SCORE && searchWord.peek()?.word;
  const listed = plantedWord(state);
  return sentences(
    state.untimed ? t.words.sayScore(state) : t.words.sayScoreAndClock({ score: state.score, seconds }),
    best && t.words.saySearchWord({ word: spellingOf(state, best), letters: spelled(best, state) }),
    listed && t.words.sayFind({ word: spellingOf(state, listed) }),
  );
}

/** Tells a screen reader of each letter, word and refusal, until the returned function is called. */
export function narrate(play: Play): () => void {
  let told: Turn | undefined;
  return effect(() => {
    const { path, text } = play.trace.value;
    const turn = play.turn.value;
    const refusal = play.refusal.value;
    untracked(() => {
      if (turn && turn !== told) announce(`${describeTurn(turn)} ${describeGame(play)}`);
      else if (refusal) announce(`${refusal.reason}.`);
      else if (text !== '') announce(describeTrace(play, path));
      told = turn;
    });
  });
}

function describeTrace({ session, reading }: Play, path: readonly number[]): string {
  const state = session.state.peek();
  const { shown, match, points } = reading.peek();
  const traced = spelled(shown, state);
  const next = graphOf(state)[path.at(-1) ?? -1]?.filter((cell) => !path.includes(cell)) ?? [];
  const letters = next.map((cell) => state.letters[cell]).join('');
  return sentences(
    match === 'word'
      ? t.words.sayWord({ letters: traced, points })
      : t.words.sayNoWord({ letters: traced, verdict: verdictOn(reading.peek()) }),
    match !== 'none' && letters && t.words.sayTouching({ letters: spelled(letters, state) }),
  );
}

function describeTurn({ before, after, played }: Turn): string {
  const level = levelOf(after.score);
  return sentences(
    played && t.words.sayPlayed({ word: spellingOf(after, played.word), points: played.points }),
    played?.wasSearchWord && t.words.sayWasSearchWord,
    level > levelOf(before.score) && !after.untimed && t.words.sayLevel({ level }),
    after.deals > before.deals && t.words.sayNewLetters,
  );
}

function spelled(text: string, { language }: WordsState): string {
  return [...capitals(text, language)].join(' ');
}

function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
