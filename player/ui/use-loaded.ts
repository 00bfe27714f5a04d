import { useEffect, useState } from 'preact/hooks';
import { report } from '../errors/report.ts';

export interface Loaded<Value> {
  value?: Value;
  failed: boolean;
}

/** The result of `load`, run again whenever `inputs` change. The last value stays until the next arrives. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({ failed: false });
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setLoaded({ value, failed: false }),
      (error: unknown) => {
        if (isCurrent) setLoaded({ failed: true });
        report(error);
      },
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return loaded;
}
