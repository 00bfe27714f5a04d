import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../ui/language/messages.ts';
import { theme } from '../ui/theme.ts';

const SPLASH_MILLISECONDS = 3200;

interface SplashProps {
  /** Absent until the backend has said whose site this is. */
  name?: string;
  canSkip: boolean;
  onDone(): void;
}

export function Splash({ name, canSkip, onDone }: SplashProps): VNode {
  const logo = theme.value?.logo;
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
      {name && (
        <>
          {logo ? <img class="splash-logo" src={logo} alt="" /> : <div class="splash-art" />}
          <h1 dir="auto">{name}</h1>
        </>
      )}
      {canSkip && (
        <button type="button" class="splash-skip" onClick={onDone}>
          {t.shell.pressAnyKey}
        </button>
      )}
    </main>
  );
}
