import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { describeScore } from '../../../schema/game/score.ts';
import {
  fitsLimit,
  levelsOf,
  MAX_LIMIT,
  MAX_OPTIMAL_SIDE,
  MIN_LIMIT,
} from '../../../schema/kinds/slider/levels.ts';
import { levelOf } from '../../../schema/kinds/slider/rules.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import { PlayerError } from '../../errors/player-error.ts';
import { report } from '../../errors/report.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';
import type { SetupFieldsProps } from '../board.ts';
import { parseLimit, type SliderSetup, termsOf } from './setup.ts';

const RANGE = `a whole number from ${MIN_LIMIT} to ${MAX_LIMIT}`;
const DAMAGED_LINK =
  'The link is damaged or cut short, or it is for another puzzle. Ask for it again, or play a new deal.';

export function SetupFields({ opened, setup, onChange }: SetupFieldsProps<SliderPuzzle, SliderSetup>): VNode {
  const hasPickedLevel = useRef(false);
  const { challenge, isLinkDamaged } = setup;
  // Reported from here, so that the alert opens over this dialog and not under it.
  useEffect(() => {
    if (isLinkDamaged)
      report(new PlayerError(DAMAGED_LINK, 'challenge link'), 'This challenge cannot be played');
  }, [isLinkDamaged]);
  if (challenge?.toBeat) {
    const { moves, milliseconds } = challenge.toBeat;
    return (
      <p class="slider-challenge">
        You are challenged to beat{' '}
        <strong>{describeScore({ unit: 'moves', value: moves, milliseconds })}</strong>
        on the same deal: {levelOf(challenge).name},{' '}
        {challenge.limit ? `limit ${challenge.limit}` : 'no limit'}.
      </p>
    );
  }

  const { side, limit, level } = termsOf(opened.puzzle, setup);
  const fault = limit === null || parseLimit(setup.limit) ? '' : `The move limit must be ${RANGE}.`;
  // A new limit preselects a level, unless the player has just picked one.
  const changeLimit = (change: Partial<SliderSetup>): void =>
    onChange({ ...setup, ...change, level: hasPickedLevel.current ? setup.level : undefined });

  return (
    <>
      <div class="slider-limit">
        <label class="field">
          Move limit
          <input
            ref={(input) => input?.setCustomValidity(fault)}
            inputMode="numeric"
            autoComplete="off"
            value={setup.limit}
            disabled={limit === null}
            aria-invalid={fault !== ''}
            aria-describedby="slider-limit-note"
            onInput={({ currentTarget }) => changeLimit({ limit: currentTarget.value })}
          />
        </label>
        {side > MAX_OPTIMAL_SIDE && (
          <Checkbox checked={limit === null} onChange={(noLimit) => changeLimit({ noLimit })}>
            No limit
          </Checkbox>
        )}
        <small id="slider-limit-note" class={fault ? 'fault' : 'muted'} aria-live="polite">
          {fault ||
            `From ${MIN_LIMIT} to ${MAX_LIMIT}.${side > MAX_OPTIMAL_SIDE ? ' “No limit” adds a full shuffle.' : ''}`}
        </small>
      </div>
      <fieldset class="choices slider-levels">
        <legend>
          Level <small>(par is the fewest moves that win)</small>
        </legend>
        {levelsOf(side)
          .filter((offered) => fitsLimit(offered, limit))
          .map(({ id, name, par }) => (
            <label key={id}>
              <input
                type="radio"
                name="level"
                checked={id === level}
                onChange={() => {
                  hasPickedLevel.current = true;
                  onChange({ ...setup, level: id });
                }}
              />
              {name} <small>{par ? `par ${par}` : 'every tile'}</small>
            </label>
          ))}
      </fieldset>
    </>
  );
}
