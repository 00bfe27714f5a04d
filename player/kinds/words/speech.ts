import { effect, untracked } from '@preact/signals';
import { levelOf, secondsLeft } from '../../../schema/kinds/words/clock.ts';
import { plantedWord } from '../../../schema/kinds/words/deal.ts';
import { graphOf } from '../../../schema/kinds/words/graph.ts';
import { capitals } from '../../../schema/kinds/words/language.ts';
import type { WordsState } from '../../../schema/kinds/words/rules.ts';
import { spellingOf } from '../../../schema/kinds/words/summary.ts';
import { counted } from '../../../schema/text/wording.ts';
import { announce } from '../../ui/announce.ts';
import { type Play, REVEALING_SCORE, type Reading, type Turn } from './play.ts';

export function describeReading({ match, isOnBoard, points }: Reading): string {
  if (match === 'word') return `a word, ${counted(points, 'point')}`;
  if (match === 'beginning') return 'begins a word';
  return isOnBoard ? 'begins no word' : 'not on the board';
}

/** Everything that a sighted player sees around the board. */
export function describeGame({ session, searchWord }: Play): string {
  const state = session.state.peek();
  const seconds = Math.ceil(secondsLeft(state, session.clock.elapsed()));
  const best = state.score >= REVEALING_SCORE && searchWord.peek()?.word;
  const listed = plantedWord(state);
  return sentences(
    state.untimed
      ? `Score ${state.score}`
      : `Score ${state.score}, ${counted(seconds, 'second')} on the clock`,
    best && `Search Word: ${spellingOf(state, best)}, ${spelled(best, state)}`,
    listed && `Find: ${spellingOf(state, listed)}`,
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
  const { shown, match } = reading.peek();
  const next = graphOf(state)[path.at(-1) ?? -1]?.filter((cell) => !path.includes(cell)) ?? [];
  const letters = next.map((cell) => state.letters[cell]).join('');
  return sentences(
    `${spelled(shown, state)}: ${describeReading(reading.peek())}`,
    match !== 'none' && letters && `Touching ${spelled(letters, state)}`,
  );
}

function describeTurn({ before, after, played }: Turn): string {
  const level = levelOf(after.score);
  return sentences(
    played && `${spellingOf(after, played.word)}, ${counted(played.points, 'point')}`,
    played?.wasSearchWord && 'That was the Search Word',
    level > levelOf(before.score) && !after.untimed && `Level ${level}`,
    after.deals > before.deals && 'New letters',
  );
}

function spelled(text: string, { language }: WordsState): string {
  return [...capitals(text, language)].join(' ');
}

function sentences(...parts: (string | false | undefined)[]): string {
  return `${parts.filter(Boolean).join('. ')}.`;
}
