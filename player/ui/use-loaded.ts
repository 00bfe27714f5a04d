import { useEffect, useRef, useState } from 'preact/hooks';
import { clearNotices, describe, report } from './errors.ts';

export interface Loaded<Value> {
  value?: Value;
  failed: boolean;
}

/** The result of `load`, run again whenever `inputs` change. The last value stays until the next arrives. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({ failed: false });
  const failedAt = useRef('');
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => {
        if (isCurrent) setLoaded({ value, failed: false });
        if (failedAt.current) clearNotices(failedAt.current);
        failedAt.current = '';
      },
      (error: unknown) => {
        if (isCurrent) setLoaded({ failed: true });
        failedAt.current = describe(error).location;
        report(error);
      },
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return loaded;
}
