import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { makeChallenge } from '../../../schema/kinds/slider/challenge.ts';
import { cellsAlong, type Position } from '../../../schema/kinds/slider/position.ts';
import { levelOf, type SliderAction } from '../../../schema/kinds/slider/rules.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { isLoopback } from '../../ui/route.ts';
import { Replay } from './Replay.tsx';
import type { SliderSession } from './session.ts';
import { describeResult, verdictOn } from './verdict.ts';

interface ReviewProps {
  session: SliderSession;
  show(position: Position): void;
}

/** How a game went, its replays, and the link that challenges a friend. */
export function Review({ session, show }: ReviewProps): VNode {
  const state = session.state.value;
  const game = useMemo(() => session.game(), [session]);
  const { start, moves } = game;
  const [watched, setWatched] = useState<{ title: string; actions: SliderAction[]; key: number }>();
  const [isChallenging, setChallenging] = useState(false);
  const { summary, note, canChallenge } = verdictOn(game, state);
  // Nobody else can follow a link to a file on this device.
  const isLinkable = !session.opened.fromDisk && location.protocol !== 'file:';
  const isSecret = session.opened.puzzle.mystery && state.status === 'lost';
  const solutionTitle = levelOf(state).par ? t.sliderReview.optimal : t.sliderReview.solution;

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
        {summary.join(' ')} {note && <span class="muted">{note}</span>}
      </p>
      <div class="slider-review">
        {watchButton(
          t.sliderReview.yourMoves,
          moves.filter(({ type }) => type !== 'hint'),
        )}
        {!isSecret &&
          watchButton(
            solutionTitle,
            cellsAlong(start, start.solution).map((cell) => ({ type: 'slide', cell })),
          )}
        {canChallenge && isLinkable && (
          <button type="button" class="button" onClick={() => setChallenging(true)}>
            <Icon name="link" />
            {t.sliderReview.challengeFriend}
          </button>
        )}
      </div>
      {isChallenging && (
        <Dialog title={t.sliderReview.challengeFriend} onClose={() => setChallenging(false)}>
          <div class="stack">
            <CopyLink
              label={t.sliderReview.challengeLink}
              url={session.link({ challenge: makeChallenge(state, session.opened.id) })}
            />
            <p>
              {t.sliderReview.challengeNote({ result: describeResult(state) })} {whoCanOpen()}
            </p>
          </div>
        </Dialog>
      )}
    </>
  );
}

function whoCanOpen(): string {
  return isLoopback() ? t.sliderReview.onlyHere : '';
}
