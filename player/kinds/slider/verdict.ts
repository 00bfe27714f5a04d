import { formatDuration } from '../../../schema/game/score.ts';
import { compareWithChallenge } from '../../../schema/kinds/slider/challenge.ts';
import { levelOf, type SliderGame, type SliderState } from '../../../schema/kinds/slider/rules.ts';
import { t } from '../../ui/language/messages.ts';

/** What makes a win no measure of the player. Before a retry, they could watch the solution. */
type Aid = 'reset' | 'hint' | 'undo' | 'retry';

/** What an ended game comes to. */
export interface Verdict {
  /** Whole sentences. */
  summary: string[];
  /** Why the game is on no leaderboard. */
  note?: string;
  /** Only a win without aid is set as a score to beat. */
  canChallenge: boolean;
}

export function verdictOn(game: SliderGame, end: SliderState): Verdict {
  if (end.status === 'lost') {
    return { summary: [t.sliderReview.lost({ moves: end.moves })], canChallenge: false };
  }
  const aid = aidIn(game);
  const reason = aid ?? end.unranked;
  const hints = game.moves.filter(({ type }) => type === 'hint').length;
  const summary = [describeWin(end, aid)];
  if (hints > 0) summary.push(t.sliderReview.hints({ hints }));
  if (end.toBeat) summary.push(describeChallenge(end, end.toBeat, aid));
  return { summary, note: reason && t.sliderReview.unranked({ reason }), canChallenge: !aid };
}

/** Reads the moves, because a state keeps only the first thing that unranked it. */
function aidIn({ start, moves }: SliderGame): Aid | undefined {
  const used = (['reset', 'hint', 'undo'] as const).find((aid) => moves.some(({ type }) => type === aid));
  return used ?? (start.unranked === 'retry' ? 'retry' : undefined);
}

export function describeResult({ moves, milliseconds }: Pick<SliderState, 'moves' | 'milliseconds'>): string {
  return t.shell.movesAndTime({ moves, time: formatDuration(milliseconds) });
}

function describeWin(end: SliderState, aid: Aid | undefined): string {
  const result = { moves: end.moves, time: formatDuration(end.milliseconds) };
  const { par } = levelOf(end);
  if (!par || (aid && aid !== 'retry')) return t.sliderReview.solved(result);
  if (end.moves > par) return t.sliderReview.solvedOverPar({ ...result, over: end.moves - par });
  return aid ? t.sliderReview.solvedAtPar(result) : t.sliderReview.solvedPerfectly(result);
}

function describeChallenge(end: SliderState, toBeat: NonNullable<SliderState['toBeat']>, aid?: Aid): string {
  const target = describeResult(toBeat);
  if (aid === 'reset') return t.sliderReview.resetDoesNotCount({ target });
  if (aid === 'hint') return t.sliderReview.hintDoesNotCount({ target });
  if (aid === 'undo') return t.sliderReview.undoDoesNotCount({ target });
  switch (compareWithChallenge(end, toBeat)) {
    case 'better':
      return aid ? t.sliderReview.beatOnRetry({ target }) : t.sliderReview.beat({ target });
    case 'tied':
      return aid ? t.sliderReview.tiedOnRetry({ target }) : t.sliderReview.tied({ target });
    case 'worse':
      return t.sliderReview.notBeaten({ target });
  }
}
