import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { parseChallenge } from '../../../schema/kinds/slider/challenge.ts';
import { gridOf, levelOf } from '../../../schema/kinds/slider/rules.ts';
import { coded } from '../../../schema/messages/coded.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { PlayerError, report } from '../../ui/errors.ts';
import { rich, t } from '../../ui/language/messages.ts';
import { translateName } from './names.ts';
import { describeResult } from './verdict.ts';

const REFUSALS = { damaged: 'challengeDamaged', replaced: 'challengeReplaced' } as const;

interface ChallengeFieldsProps {
  opened: OpenedPuzzle<SliderPuzzle>;
  link: string;
  /** The fields for a new deal, shown when the link cannot be played. */
  children: ComponentChildren;
}

export function ChallengeFields({ opened, link, children }: ChallengeFieldsProps): ComponentChildren {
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
