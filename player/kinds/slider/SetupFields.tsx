import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import {
  fitsLimit,
  levelsOf,
  MAX_LIMIT,
  MAX_OPTIMAL_SIDE,
  MIN_LIMIT,
} from '../../../schema/kinds/slider/levels.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { rich, t } from '../../ui/language/messages.ts';
import type { SetupFieldsProps } from '../board.ts';
import { ChallengeFields } from './ChallengeFields.tsx';
import { translateName } from './names.ts';
import { parseLimit, type SliderSetup, termsOf } from './setup.ts';

const RANGE = { least: MIN_LIMIT, most: MAX_LIMIT };

type Props = SetupFieldsProps<SliderPuzzle, SliderSetup>;

export function SetupFields(props: Props): VNode {
  const { challenge } = props.setup;
  if (challenge === undefined) return <DealFields {...props} />;
  return (
    <ChallengeFields opened={props.opened} link={challenge}>
      <DealFields {...props} />
    </ChallengeFields>
  );
}

function DealFields({ opened, setup, onChange }: Props): VNode {
  const hasPickedLevel = useRef(false);
  const { side, limit, level } = termsOf(opened.puzzle, setup);
  const { isSpeed } = setup;
  const fault = isSpeed || limit === null || parseLimit(setup.limit) ? '' : t.slider.badLimit(RANGE);
  // A new limit preselects a level, unless the player has just picked one.
  const changeLimit = (change: Partial<SliderSetup>): void =>
    onChange({ ...setup, ...change, level: hasPickedLevel.current ? setup.level : undefined });

  return (
    <>
      <div class="slider-limit">
        <label class="field">
          {t.slider.moveLimit}
          <input
            ref={(input) => input?.setCustomValidity(fault)}
            inputMode="numeric"
            autoComplete="off"
            value={setup.limit}
            disabled={isSpeed || limit === null}
            aria-invalid={fault !== ''}
            aria-describedby="slider-limit-note"
            onInput={({ currentTarget }) => changeLimit({ limit: currentTarget.value })}
          />
        </label>
        {side > MAX_OPTIMAL_SIDE && !isSpeed && (
          <Checkbox checked={limit === null} onChange={(noLimit) => changeLimit({ noLimit })}>
            {t.slider.noLimit}
          </Checkbox>
        )}
        <small id="slider-limit-note" class={fault ? 'fault' : 'muted'} aria-live="polite">
          {fault ||
            (isSpeed && t.slider.speedNote) ||
            [t.slider.limitRange(RANGE), side > MAX_OPTIMAL_SIDE ? t.slider.shuffleNote : '']
              .join(' ')
              .trim()}
        </small>
      </div>
      <fieldset class="choices slider-levels">
        <legend>{rich(t.slider.levelLegend)}</legend>
        {levelsOf(side)
          .filter((offered) => fitsLimit(offered, limit))
          .map(({ id, name, par }) => (
            <label key={id}>
              <input
                type="radio"
                name="level"
                checked={id === level && !isSpeed}
                onChange={() => {
                  hasPickedLevel.current = true;
                  onChange({ ...setup, level: id, isSpeed: false });
                }}
              />
              {translateName(name)} <small>{par ? t.slider.parOf({ par }) : t.slider.everyTile}</small>
            </label>
          ))}
        {!setup.isCasual && (
          <label>
            <input
              type="radio"
              name="level"
              checked={isSpeed}
              onChange={() => onChange({ ...setup, isSpeed: true })}
            />
            {t.slider.speed} <small>{t.slider.byTheClock}</small>
          </label>
        )}
      </fieldset>
    </>
  );
}
