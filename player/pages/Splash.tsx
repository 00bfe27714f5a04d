import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../ui/language/messages.ts';

const SPLASH_MILLISECONDS = 3200;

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

  return (
    <main class="splash">
      <div class="splash-art" />
      <h1>Puzzle Tools</h1>
      {canSkip && (
        <button type="button" class="splash-skip" onClick={onDone}>
          {t.shell.pressAnyKey}
        </button>
      )}
    </main>
  );
}
