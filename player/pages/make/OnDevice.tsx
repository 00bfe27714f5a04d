// What the Make page adds when there is no server.

import type { VNode } from 'preact';
import type { OpenedPuzzle, Step } from '../../backend/backend.ts';
import { isStoring } from '../../storage/store.ts';
import { Icon } from '../../ui/Icon.tsx';
import { t } from '../../ui/language/messages.ts';
import { PuzzleWays } from '../share/Ways.tsx';

/** In the order of the work. */

export function PrivacyNote(): VNode {
  return <p class="muted make-privacy">{t.make.privacy}</p>;
}

export function Steps({ step }: { step: Step }): VNode {
  const labels: Record<Step, string> = {
    opening: t.make.openingStep,
    making: t.make.makingStep,
    checking: t.make.checkingStep,
    keeping: t.make.keepingStep,
  };
  const steps = Object.keys(labels);
  return (
    <>
      <p class="make-place" role="status">
        {labels[step]}
      </p>
      <progress aria-label={t.make.progress} value={steps.indexOf(step) + 0.5} max={steps.length} />
    </>
  );
}

/** The files are the only way to give such a puzzle away, and its only copy that is sure to last. */
export function TakeAway({ opened }: { opened: OpenedPuzzle }): VNode {
  return (
    <div class="stack make-take-away">
      {isStoring.value ? (
        <p class="muted">{t.make.inGallery}</p>
      ) : (
        <p class="make-note" role="alert">
          <Icon name="alert" /> {t.make.notKept}
        </p>
      )}
      <PuzzleWays opened={opened} />
    </div>
  );
}
