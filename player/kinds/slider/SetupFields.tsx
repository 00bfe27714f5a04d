import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { parseChallenge } from '../../../schema/kinds/slider/challenge.ts';
import {
  fitsLimit,
  levelsOf,
  MAX_LIMIT,
  MAX_OPTIMAL_SIDE,
  MIN_LIMIT,
} from '../../../schema/kinds/slider/levels.ts';
import { gridOf, levelOf } from '../../../schema/kinds/slider/rules.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { PlayerError, report } from '../../errors.ts';
import { Checkbox } from '../../ui/fields.tsx';
import { rich, t } from '../../ui/language/messages.ts';
import type { SetupFieldsProps } from '../board.ts';
import { translateName } from './names.ts';
import { parseLimit, type SliderSetup, termsOf } from './setup.ts';
import { describeResult } from './verdict.ts';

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

const REFUSALS = { damaged: 'challengeDamaged', replaced: 'challengeReplaced' } as const;

interface ChallengeFieldsProps {
  opened: OpenedPuzzle<SliderPuzzle>;
  link: string;
  /** The fields for a new deal, shown when the link cannot be played. */
  children: ComponentChildren;
}

function ChallengeFields({ opened, link, children }: ChallengeFieldsProps): ComponentChildren {
  const challenge = useMemo(() => parseChallenge(gridOf(opened.puzzle), opened.id, link), [opened, link]);
  // Reported from here, so that the alert opens over this dialog and not under it.
  useEffect(() => {
    if (challenge.ok) return;
    report(new PlayerError(coded(REFUSALS[challenge.reason]), 'challenge link'), t.sliderReview.badChallenge);
  }, [challenge]);
  if (!challenge.ok || !challenge.start.toBeat) return children;
  const { toBeat, limit } = challenge.start;
  const { name } = levelOf(challenge.start);
  const terms = { result: describeResult(toBeat), level: translateName(name) ?? name };
  return (
    <p class="slider-challenge">
      {rich(
        limit ? t.sliderReview.challenged({ ...terms, limit }) : t.sliderReview.challengedWithoutLimit(terms),
      )}
    </p>
  );
}
