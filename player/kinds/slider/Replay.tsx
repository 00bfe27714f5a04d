import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Position, sideOf, slide, solvedPosition } from '../../../schema/kinds/slider/position.ts';
import type { SliderAction } from '../../../schema/kinds/slider/rules.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { slideOf } from './describe.ts';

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
export function Replay({ title, start, actions, show }: ReplayProps): VNode {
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
