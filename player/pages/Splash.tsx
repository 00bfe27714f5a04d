import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../ui/language/messages.ts';

const SPLASH_MILLISECONDS = 3200;
/** A second tap this soon and this near is part of a double tap. */
const DOUBLE_TAP = { milliseconds: 600, pixels: 60 };

export function Splash({ canSkip, onDone }: { canSkip: boolean; onDone(): void }): VNode {
  useLayoutEffect(() => {
    function skipByKey(event: KeyboardEvent): void {
      // Otherwise the same key press would type into, or submit, the dialog that follows.
      if (!event.ctrlKey && !event.metaKey && (event.key.length === 1 || event.key === 'Enter'))
        event.preventDefault();
      onDone();
    }
    const timer = setTimeout(onDone, SPLASH_MILLISECONDS);
    addEventListener('keydown', skipByKey);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', skipByKey);
    };
  }, []);

  function skipByTap(event: MouseEvent): void {
    // A click without a count came from a keyboard or a screen reader.
    if (event.detail > 0) ignoreSecondTap(event);
    onDone();
  }

  return (
    <main class="splash">
      <div class="splash-art" />
      <h1>Puzzle Tools</h1>
      {canSkip && (
        <button type="button" class="splash-skip" onClick={skipByTap}>
          {t.shell.pressAnyKey}
        </button>
      )}
    </main>
  );
}

/** It would press whatever has appeared under the finger. */
function ignoreSecondTap(first: MouseEvent): void {
  function ignore(event: MouseEvent): void {
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (event.timeStamp - first.timeStamp > DOUBLE_TAP.milliseconds || distance > DOUBLE_TAP.pixels) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of ['pointerdown', 'click'] as const) addEventListener(type, ignore, true);
}
