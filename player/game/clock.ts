import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Clock } from '../kinds/board.ts';
import { openDialogs } from '../ui/Dialog.tsx';

const isPageHidden = signal(document.hidden);
document.addEventListener('visibilitychange', () => {
  isPageHidden.value = document.hidden;
});

export interface GameClock extends Clock {
  /** Counts time while the game is on screen, calling `onStop` at each halt. Returns the way to leave the screen. */
  runWhileShown(onStop: () => void): () => void;
}

export function createClock(startAt: number, isPlaying: ReadonlySignal<boolean>): GameClock {
  const paused = signal(false);
  const isOnScreen = signal(false);
  const running = computed(
    () =>
      isOnScreen.value && isPlaying.value && !paused.value && !isPageHidden.value && openDialogs.value === 0,
  );
  let banked = startAt;
  let runningSince: number | undefined;
  const elapsed = (): number =>
    Math.floor(banked + (runningSince === undefined ? 0 : performance.now() - runningSince));

  return {
    elapsed,
    running,
    paused,
    setPaused(value): void {
      paused.value = value;
    },
    runWhileShown(onStop): () => void {
      function settle(isRunning: boolean): void {
        const hasStopped = runningSince !== undefined && !isRunning;
        banked = elapsed();
        runningSince = isRunning ? performance.now() : undefined;
        if (hasStopped) onStop();
      }
      isOnScreen.value = true;
      const unsubscribe = running.subscribe(settle);
      return () => {
        unsubscribe();
        settle(false);
        isOnScreen.value = false;
      };
    },
  };
}
