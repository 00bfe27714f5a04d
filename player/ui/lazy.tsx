import type { ComponentType, FunctionComponent, VNode } from 'preact';
import { useLoaded } from './async.ts';
import { Dialog } from './Dialog.tsx';
import { t } from './language/messages.ts';

let checkConnection: (() => Promise<unknown>) | undefined;

/** A browser never asks again for code that it has once failed to fetch, so none is asked for unless `check` passes. */
export function checkBeforeFetching(check: typeof checkConnection): void {
  checkConnection = check;
}

/** A component whose code is fetched when it is first shown. `Failed` stands in until that works. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failed?: ComponentType<Props>,
): FunctionComponent<Props> {
  let cached: ComponentType<Props> | undefined;
  async function fetchOnce(): Promise<void> {
    if (!cached) await checkConnection?.();
    cached ??= await load();
  }
  return (props) => {
    const { failed } = useLoaded(fetchOnce, []);
    const Component = cached ?? (failed ? Failed : undefined);
    return Component ? <Component {...props} /> : null;
  };
}

/** Stands in for a dialog whose code cannot be fetched, which takes its place once it can. */
export function Unavailable({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={t.shell.unavailable} onClose={onClose}>
      <p>{t.shell.opensLater}</p>
    </Dialog>
  );
}

/** As `lazy`, for a whole page, which is never left blank. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  return lazy(load, () => (
    <div class="page narrow">
      <h1>{t.shell.unavailable}</h1>
      <p>{t.shell.opensLater}</p>
    </div>
  ));
}
