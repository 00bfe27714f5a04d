import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { makeChallenge } from '../../../schema/kinds/slider/challenge.ts';
import {
  cellsAlong,
  type Position,
  sideOf,
  slide,
  solvedPosition,
} from '../../../schema/kinds/slider/position.ts';
import type { SliderAction } from '../../../schema/kinds/slider/rules.ts';
import { levelOf } from '../../../schema/kinds/slider/rules.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { isLoopback } from '../../ui/route.ts';
import { slideOf } from './describe.ts';
import type { SliderSession } from './setup.ts';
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

interface ReplayProps {
  title: string;
  start: Position;
  /** Slides, undos and resets. */
  actions: readonly SliderAction[];
  show(position: Position): void;
}

/** Milliseconds a move. A long game speeds up, towards half a minute in all. */
function paceFor(moves: number): number {
  return Math.max(70, Math.min(420, 30_000 / moves));
}

/** Long enough to take in the deal before anything moves. */
const FIRST_PAUSE = 900;

/** Plays moves on the board, with a pause button and a slider to step through them. */
function Replay({ title, start, actions, show }: ReplayProps): VNode {
  const positions = useMemo(() => positionsAlong(start, actions), [start, actions]);
  const [step, setStep] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const isRunning = !isPaused && step < actions.length;

  useLayoutEffect(() => show(positions[step] as Position), [show, positions, step]);

  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setTimeout(() => setStep(step + 1), step === 0 ? FIRST_PAUSE : paceFor(actions.length));
    return () => clearTimeout(timer);
  }, [isRunning, step, actions]);

  function playOrPause(): void {
    if (step === actions.length) setStep(0);
    setPaused(isRunning);
  }

  function describeStep(): string {
    const action = actions[step - 1];
    if (!action) return t.sliderReview.dealStep({ step });
    return 'cell' in action
      ? t.sliderReview.slideStep({ step, ...slideOf(positions[step - 1] as Position, action.cell) })
      : t.sliderReview.resetStep({ step });
  }
  return (
    <div class="slider-replay">
      <button
        type="button"
        class="button square"
        aria-label={isRunning ? t.sliderReview.pause : t.sliderReview.resume}
        onClick={playOrPause}
      >
        <Icon name={isRunning ? 'pause' : 'play'} />
      </button>
      <label>
        {t.sliderReview.progress({ title, step, steps: actions.length })}
        <input
          type="range"
          max={actions.length}
          value={step}
          aria-valuetext={describeStep()}
          onInput={({ currentTarget }) => {
            setPaused(true);
            setStep(currentTarget.valueAsNumber);
          }}
        />
      </label>
    </div>
  );
}

function positionsAlong(start: Position, actions: readonly SliderAction[]): Position[] {
  let position = start;
  return [
    start,
    ...actions.map((action) => {
      position = 'cell' in action ? slide(position, action.cell) : solvedPosition(sideOf(start), start.blank);
      return position;
    }),
  ];
}
