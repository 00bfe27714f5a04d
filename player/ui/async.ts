import { useEffect, useRef, useState } from 'preact/hooks';
import { clearNotices, describe, isTemporary, report } from '../errors.ts';
import { onRefresh } from './refresh.ts';

export interface Loaded<Value> {
  value?: Value;
  failed: boolean;
}

/**
 * The result of `load`, run again whenever `inputs` change. The last value stays until the next arrives. After a
 * failure it is tried again at each refresh.
 */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  return useLoading(load, inputs, false);
}

/** As `useLoaded`, for what can change: it is read again at each refresh, and stays while the server is away. */
export function useCurrent<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  return useLoading(load, inputs, true);
}

function useLoading<Value>(load: () => Promise<Value>, inputs: unknown[], canChange: boolean): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({ failed: false });
  useEffect(() => {
    let latest = 0;
    let hasValue = false;
    /** The location of the failure that has been reported, which goes with it. */
    let failedAt = '';

    async function run(): Promise<void> {
      const turn = ++latest;
      try {
        const value = await load();
        if (turn !== latest) return;
        setLoaded({ value, failed: false });
        hasValue = true;
        if (failedAt) clearNotices(failedAt);
        failedAt = '';
      } catch (error) {
        if (turn !== latest) return;
        hasValue &&= isTemporary(error);
        if (!hasValue) setLoaded({ failed: true });
        const { location } = describe(error);
        if (location === failedAt) return;
        if (failedAt) clearNotices(failedAt);
        failedAt = location;
        report(error);
      }
    }

    void run();
    const stop = onRefresh(() => void ((canChange || failedAt) && run()));
    return () => {
      latest++;
      stop();
    };
  }, inputs);
  return loaded;
}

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
