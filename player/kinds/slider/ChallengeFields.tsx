import type { ComponentChildren } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { parseChallenge } from '../../../schema/kinds/slider/challenge.ts';
import { gridOf, levelOf } from '../../../schema/kinds/slider/rules.ts';
import type { SliderPuzzle } from '../../../schema/puz/puzzle.ts';
import type { OpenedPuzzle } from '../../backend/backend.ts';
import { PlayerError } from '../../errors/player-error.ts';
import { report } from '../../errors/report.ts';
import { t } from '../../ui/language/messages.ts';
import { rich } from '../../ui/language/rich.ts';
import { translate } from '../../ui/language/translate.ts';
import { describeResult } from './verdict.ts';

const REFUSALS = {
  damaged:
    'The link is damaged or cut short, or it is for another puzzle. Ask for it again, or play a new deal.',
  replaced:
    'This puzzle’s picture has been replaced since the challenge was set. Ask for a new link, or play a new deal.',
};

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
    report(new PlayerError(REFUSALS[challenge.reason], 'challenge link'), t.sliderReview.badChallenge);
  }, [challenge]);
  if (!challenge.ok || !challenge.start.toBeat) return children;
  const { toBeat, limit } = challenge.start;
  const terms = { result: describeResult(toBeat), level: translate(levelOf(challenge.start).name) };
  return (
    <p class="slider-challenge">
      {rich(
        limit ? t.sliderReview.challenged({ ...terms, limit }) : t.sliderReview.challengedWithoutLimit(terms),
      )}
    </p>
  );
}
