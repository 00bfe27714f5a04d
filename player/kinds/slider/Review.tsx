import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeScore, formatDuration } from '../../../schema/game/score.ts';
import { makeChallenge } from '../../../schema/kinds/slider/challenge.ts';
import { cellsAlong, type Position } from '../../../schema/kinds/slider/position.ts';
import { levelOf, type SliderAction, type SliderState } from '../../../schema/kinds/slider/rules.ts';
import { counted } from '../../../schema/text/wording.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { isLoopback } from '../../ui/route.ts';
import { Replay } from './Replay.tsx';
import type { SliderSession } from './session.ts';

const WHY_UNRANKED: Record<NonNullable<SliderState['unranked']>, string> = {
  hint: 'A game with a hint is not ranked.',
  reset: 'A game with a reset is not ranked.',
  retry: 'A retry is not ranked.',
  challenge: 'A challenge is not ranked.',
};

interface ReviewProps {
  session: SliderSession;
  show(position: Position): void;
}

/** How a game went, its replays, and the link that challenges a friend. */
export function Review({ session, show }: ReviewProps): VNode {
  const state = session.state.value;
  const { start, moves } = useMemo(() => session.game(), [session]);
  const [watched, setWatched] = useState<{ title: string; actions: SliderAction[]; key: number }>();
  const [isChallenging, setChallenging] = useState(false);
  const isEarned = state.status === 'won' && !moves.some(({ type }) => type === 'reset');
  // Nobody else can follow a link to a file on this device.
  const isLinkable = !session.opened.fromDisk && location.protocol !== 'file:';
  const solutionTitle = levelOf(state).par ? 'Optimal solution' : 'A solution, not optimal';

  function watchButton(title: string, actions: SliderAction[]): VNode {
    return (
      <button
        type="button"
        class="button"
        onClick={() => setWatched({ title, actions, key: (watched?.key ?? 0) + 1 })}
      >
        <Icon name="play" />
        {title}
      </button>
    );
  }

  return (
    <>
      {watched && (
        <Replay key={watched.key} title={watched.title} start={start} actions={watched.actions} show={show} />
      )}
      <p>
        {summarize(state, isEarned)} {isEarned && compareWithChallenge(state)}{' '}
        {state.status === 'won' && state.unranked && (
          <span class="muted">{WHY_UNRANKED[state.unranked]}</span>
        )}
      </p>
      <div class="slider-review">
        {watchButton(
          'Your moves',
          moves.filter(({ type }) => type !== 'hint'),
        )}
        {watchButton(
          solutionTitle,
          cellsAlong(start, start.solution).map((cell) => ({ type: 'slide', cell })),
        )}
        {isEarned && isLinkable && (
          <button type="button" class="button" onClick={() => setChallenging(true)}>
            <Icon name="link" />
            Challenge a friend
          </button>
        )}
      </div>
      {isChallenging && (
        <Dialog title="Challenge a friend" onClose={() => setChallenging(false)}>
          <div class="stack">
            <CopyLink label="Challenge link" url={session.link({ challenge: makeChallenge(state) })} />
            <p>
              It opens this very deal, with your {describeResult(state)} to beat. {whoCanOpen()}
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}

function describeResult({ moves, milliseconds }: Pick<SliderState, 'moves' | 'milliseconds'>): string {
  return describeScore({ unit: 'moves', value: moves, milliseconds });
}

function summarize(state: SliderState, isEarned: boolean): string {
  const { moves, milliseconds, status } = state;
  if (status === 'lost') return `You lose this one: all ${moves} moves are used.`;
  const solved = `Solved in ${counted(moves, 'move')} and ${formatDuration(milliseconds)}`;
  const { par } = levelOf(state);
  if (!par || !isEarned) return `${solved}.`;
  return moves === par ? `${solved}: par, a perfect game!` : `${solved}, ${moves - par} over par.`;
}

function compareWithChallenge({ toBeat, moves, milliseconds }: SliderState): string {
  if (!toBeat) return '';
  const lead = toBeat.moves - moves || toBeat.milliseconds - milliseconds;
  return `${lead > 0 ? 'You beat' : 'You did not beat'} the challenge of ${describeResult(toBeat)}.`;
}

function whoCanOpen(): string {
  return isLoopback()
    ? 'This page comes from your own computer, so the link works only there. Export it as a site to go further.'
    : '';
}
