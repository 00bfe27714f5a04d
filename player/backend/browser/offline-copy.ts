import { type ReadonlySignal, signal } from '@preact/signals';
import { coded } from '../../../schema/messages/coded.ts';
import { PlayerError, report } from '../../ui/errors.ts';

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

  report(new PlayerError(coded('pictureMissingOffline'), target.src));
}
