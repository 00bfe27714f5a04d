import { backend } from '../backend/connect.ts';
import { currentGame } from '../game/current-game.ts';
import { whenIdle } from '../ui/when-idle.ts';

/** An export has its files at hand, or copies them by itself, and a page without a game is in no hurry. */
const DELAY_MS = 5000;

/**
 * Fetches the code that ends a game and sends its score. No move waits for it, but it is needed just when the
 * server may have gone, and a browser never asks again for a module that has once failed to load.
 */
export function preloadEndings(): void {
  let timer: ReturnType<typeof setTimeout>;
  currentGame.subscribe((current) => {
    function preload(): void {
      void Promise.allSettled([
        import('../game/EndingCard.tsx'),
        import('../game/undo.ts'),
        import('../game/outbox/sending.ts'),
        import('./CreditsPage.tsx'),
        import('../ui/Confirm.tsx'),
        current?.board.preload?.(),
      ]);
    }
    clearTimeout(timer);
    timer = setTimeout(whenIdle, current && backend.hasServer ? 0 : DELAY_MS, preload);
  });
}
