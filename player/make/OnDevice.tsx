// What the Make page adds when there is no server.
import type { VNode } from 'preact';
import type { OpenedPuzzle, Step } from '../backend/backend.ts';
import { GiftFiles } from '../share/GiftFiles.tsx';
import { hasLink, ShareLink } from '../share/ShareLink.tsx';
import { isStoring } from '../storage/store.ts';
import { Icon } from '../ui/Icon.tsx';

/** In the order of the work. */
const STEPS: Record<Step, string> = {
  opening: 'Opening the file…',
  making: 'Cutting it up…',
  checking: 'Checking the puzzle…',
  keeping: 'Putting it in your gallery…',
};

export function PrivacyNote(): VNode {
  return (
    <p class="muted make-privacy">
      Your picture or word list never leaves this device. The puzzle is made right here, without a photo’s
      location or other hidden details.
    </p>
  );
}

export function Steps({ step }: { step: Step }): VNode {
  const steps = Object.keys(STEPS);
  return (
    <>
      <p class="make-place" role="status">
        {STEPS[step]}
      </p>
      <progress aria-label="Progress" value={steps.indexOf(step) + 0.5} max={steps.length} />
    </>
  );
}

/** The files are the only way to give such a puzzle away, and its only copy that is sure to last. */
export function TakeAway({ opened }: { opened: OpenedPuzzle }): VNode {
  return (
    <div class="stack make-take-away">
      {isStoring.value ? (
        <p class="muted">It is in your gallery, in this browser only. To give it away, send the gift file.</p>
      ) : (
        <p class="make-note" role="alert">
          <Icon name="alert" /> This puzzle is not kept, because this browser’s storage is full or blocked.
          Download it before you close the page.
        </p>
      )}
      <GiftFiles opened={opened} />
      {hasLink(opened) && (
        <div class="stack make-link">
          <ShareLink opened={opened} />
        </div>
      )}
    </div>
  );
}
