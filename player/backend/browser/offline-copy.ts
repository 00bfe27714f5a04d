import { type ReadonlySignal, signal } from '@preact/signals';
import { PlayerError } from '../../errors/player-error.ts';
import { report } from '../../errors/report.ts';

/** Has a static site's service worker copy it. The result turns true once the browser holds every file. */
export function keepOfflineCopy(): ReadonlySignal<boolean> {
  const isReady = signal(false);

  async function register(): Promise<void> {
    // Without HTTPS, or with site data blocked, there is no service worker and the site only works online.
    const registration = await navigator.serviceWorker?.register('service-worker.js').catch(() => undefined);
    // Not `serviceWorker.ready`, which the worker of a site in a folder above would satisfy.
    const check = (): void => {
      isReady.value = Boolean(registration?.active);
    };
    registration?.installing?.addEventListener('statechange', check);
    check();
  }

  // The copy waits its turn behind the first screen.
  if (document.readyState === 'complete') void register();
  else addEventListener('load', register);
  addEventListener('error', explainMissingPicture, true);
  return isReady;
}

/** With no offline copy, a tab that is older than the export asks for pictures that have gone. */
function explainMissingPicture({ target }: Event): void {
  if (!(target instanceof HTMLImageElement)) return;
  const cause =
    'A picture did not load. You may be offline, or the site may have been updated: reload the page.';
  report(new PlayerError(cause, target.src));
}
