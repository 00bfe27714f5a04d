import { describeScore, formatDuration } from '../../../schema/game/score.ts';
import { compareWithChallenge } from '../../../schema/kinds/slider/challenge.ts';
import { levelOf, type SliderGame, type SliderState } from '../../../schema/kinds/slider/rules.ts';
import { counted } from '../../../schema/text/wording.ts';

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

const WHY_UNRANKED: Record<Aid | 'challenge', string> = {
  hint: 'A game with a hint is not ranked, and cannot be sent as a challenge.',
  reset: 'A game with a reset is not ranked, and cannot be sent as a challenge.',
  undo: 'A game with an undo is not ranked, and cannot be sent as a challenge.',
  retry: 'A retry is not ranked, and cannot be sent as a challenge.',
  challenge: 'A challenge is not ranked.',
};

export function verdictOn(game: SliderGame, end: SliderState): Verdict {
  if (end.status === 'lost') {
    return { summary: [`You lose this one: all ${end.moves} moves are used.`], canChallenge: false };
  }
  const aid = aidIn(game);
  const reason = aid ?? end.unranked;
  const hints = game.moves.filter(({ type }) => type === 'hint').length;
  const summary = [describeWin(end, aid)];
  if (hints > 0) summary.push(`You took ${counted(hints, 'hint')}.`);
  if (end.toBeat) summary.push(describeChallenge(end, end.toBeat, aid));
  return { summary, note: reason && WHY_UNRANKED[reason], canChallenge: !aid };
}

/** Reads the moves, because a state keeps only the first thing that unranked it. */
function aidIn({ start, moves }: SliderGame): Aid | undefined {
  const used = (['reset', 'hint', 'undo'] as const).find((aid) => moves.some(({ type }) => type === aid));
  return used ?? (start.unranked === 'retry' ? 'retry' : undefined);
}

export function describeResult({ moves, milliseconds }: Pick<SliderState, 'moves' | 'milliseconds'>): string {
  return describeScore({ unit: 'moves', value: moves, milliseconds });
}

function describeWin(end: SliderState, aid: Aid | undefined): string {
  const moves = counted(end.moves, 'move');
  const time = formatDuration(end.milliseconds);
  const { par } = levelOf(end);
  if (!par || (aid && aid !== 'retry')) return `Solved in ${moves} and ${time}.`;
  if (end.moves > par) return `Solved in ${moves} and ${time}, ${end.moves - par} over par.`;
  return aid
    ? `Solved in ${moves} and ${time}: par.`
    : `Solved in ${moves} and ${time}: par, a perfect game!`;
}

function describeChallenge(end: SliderState, toBeat: NonNullable<SliderState['toBeat']>, aid?: Aid): string {
  const target = describeResult(toBeat);
  if (aid === 'reset') return `A game with a reset does not count against the challenge of ${target}.`;
  if (aid === 'hint') return `A game with a hint does not count against the challenge of ${target}.`;
  if (aid === 'undo') return `A game with an undo does not count against the challenge of ${target}.`;
  switch (compareWithChallenge(end, toBeat)) {
    case 'better':
      return aid
        ? `On a retry, you beat the challenge of ${target}.`
        : `You beat the challenge of ${target}.`;
    case 'tied':
      return aid
        ? `On a retry, you tied with the challenge of ${target}.`
        : `You tied with the challenge of ${target}.`;
    case 'worse':
      return `You did not beat the challenge of ${target}.`;
  }
}
