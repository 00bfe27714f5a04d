import { useRef, useState } from 'preact/hooks';

/**
 * Whether something slow is under way, for `aria-busy`, and the way to run it. Work that is asked for
 * meanwhile, as by a double tap, is dropped.
 */
export function useBusy(): [isBusy: boolean, run: (work: () => Promise<unknown>) => Promise<void>] {
  const [isBusy, setBusy] = useState(false);
  // The second tap may come before the next render.
  const isRunning = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    try {
      await work();
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  }

  return [isBusy, run];
}
